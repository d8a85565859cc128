package schedule

import (
	"errors"
	"fmt"
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/money"
	"tuppence/models/report"
)

// staleDays is how long after its end a trip's total is still news.
const staleDays = 31

// endTrips gives the total of each trip that has run out. The trip's own dates have already ended its effect.
func (r *round) endTrips() error {
	var failures []error
	for _, trip := range models.Live(r.House.Trips) {
		if trip.Ends >= r.today || r.today.Since(trip.Ends) > staleDays {
			continue
		}
		failures = append(failures, r.announce(marks.TripSummary(r.House.ID, trip.ID, trip.Ends), func() (view.Page, error) {
			spent, err := report.New(r.Conn, r.House, report.Audience{Member: r.House.Member(trip.MemberID)}).TripSpending(trip)
			page := view.Say(view.Dots(r.View.Say("trip.over", r.View.Tag(trip.TagID)).Bold(), r.View.Member(trip.MemberID)))
			page.Add(r.View.TripTotal(spent)...)
			return page, err
		}))
	}
	return errors.Join(failures...)
}

// alertBudgets says what no receipt could: a threshold that a child's entry or the operator's import crossed.
func (r *round) alertBudgets() error {
	month := r.House.Payday.MonthOf(r.today)
	standings, err := r.Reader().Budgets(month)
	if err != nil {
		return fmt.Errorf("read the budgets: %w", err)
	}
	standings = slices.DeleteFunc(standings, func(s report.BudgetStanding) bool { return !s.Reached(session.FirstAlertPercent) })
	if len(standings) == 0 {
		return nil
	}
	return r.Commit(func(out *session.Responder) error {
		var lines []chat.Line
		for _, s := range standings {
			alert, err := out.BudgetAlert(r.View, s)
			if err != nil {
				return err
			}
			if alert != nil {
				lines = append(lines, r.View.Budget(s), alert)
			}
		}
		if len(lines) > 0 {
			out.Say(lines...)
		}
		return nil
	})
}

// remindOfDebts mentions an overdue debt the day after it is due, a week later, and then every 30 days.
func (r *round) remindOfDebts() error {
	overdue := slices.DeleteFunc(models.Live(r.House.Debts), func(d models.Debt) bool { return d.Due == "" || d.Due >= r.today })
	if len(overdue) == 0 || !r.House.Reminders {
		return nil
	}
	balances, err := r.Reader().Balances(models.DebtLedger)
	if err != nil {
		return fmt.Errorf("read the debts: %w", err)
	}
	for _, debt := range overdue {
		stage, key := 0, "schedule.overdue.lent"
		open := money.Amount{Minor: report.MinorOf(balances, debt.ID), Currency: debt.Currency}
		if open.Minor == 0 {
			continue
		}
		if open.Minor < 0 {
			key = "schedule.overdue.borrowed"
		}
		if late := r.today.Since(debt.Due); late > 7 {
			stage = 1 + (late-8)/30
		}
		notice := r.View.Say(key, chat.Quote(debt.Person), r.View.Amount(open.Abs()), r.View.Date(debt.Due))
		if err := r.once(marks.OverdueNotice(r.House.ID, debt.ID, debt.Due, stage), session.Say(notice)); err != nil {
			return err
		}
	}
	return nil
}
