package schedule

import (
	"errors"
	"fmt"
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// staleDays is how long after its end a trip's total is still news.
const staleDays = 31

// endTrips gives the total of each trip that has run out. The trip's own dates have already ended its effect.
func (r *round) endTrips() error {
	var failures []error
	for _, trip := range models.Live(r.house.Trips) {
		if trip.Ends >= r.today || r.today.Since(trip.Ends) > staleDays {
			continue
		}
		failures = append(failures, r.announce(fmt.Sprintf("trip/%d/%s", trip.ID, trip.Ends), func() (view.Page, error) {
			spent, err := report.New(r.conn, r.house, report.Audience{Member: r.house.Member(trip.MemberID)}).TripSpending(trip)
			page := view.Say(view.Dots(r.view.Say("trip.over", r.view.Tag(trip.TagID)).Bold(), r.view.Member(trip.MemberID)))
			page.Add(r.view.TripTotal(spent)...)
			return page, err
		}))
	}
	return errors.Join(failures...)
}

// alertBudgets says what no receipt could: a threshold that a child's entry or the operator's import crossed.
func (r *round) alertBudgets() error {
	month := r.house.Payday.MonthOf(r.today)
	standings, err := r.reader.Budgets(month)
	standings = slices.DeleteFunc(standings, func(s report.BudgetStanding) bool { return !s.Reached(session.FirstAlertPercent) })
	if len(standings) == 0 || err != nil {
		return err
	}
	return r.write(func(out *session.Responder) error {
		var lines []chat.Line
		for _, s := range standings {
			if alert, err := out.BudgetAlert(r.view, s); err != nil {
				return err
			} else if alert != nil {
				lines = append(lines, r.view.Budget(s), alert)
			}
		}
		if len(lines) > 0 {
			out.Say(lines...)
		}
		return nil
	})
}

// chaseDebts mentions an overdue debt the day after it is due, a week later, and then every 30 days.
func (r *round) chaseDebts() error {
	overdue := slices.DeleteFunc(models.Live(r.house.Debts), func(d models.Debt) bool { return d.Due == "" || d.Due >= r.today })
	if len(overdue) == 0 || !r.house.Reminders {
		return nil
	}
	balances, err := r.reader.Balances(models.DebtLedger)
	for i := 0; i < len(overdue) && err == nil; i++ {
		debt, stage, key := overdue[i], 0, "schedule.overdue.lent"
		open := money.Amount{Minor: report.MinorOf(balances, debt.ID), Currency: debt.Currency}
		if open.Minor == 0 {
			continue
		} else if open.Minor < 0 {
			key = "schedule.overdue.borrowed"
		}
		if late := r.today.Since(debt.Due); late > 7 {
			stage = 1 + (late-8)/30
		}
		err = r.once(fmt.Sprintf("overdue/%d/%s/%d", debt.ID, debt.Due, stage), func(out *session.Responder) error {
			out.Say(r.view.Say(key, chat.Quote(debt.Person), r.view.Amount(open.Abs()), r.view.Date(debt.Due)))
			return nil
		})
	}
	return err
}
