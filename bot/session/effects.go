package session

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
)

// maxStandings keeps a large batch's budgets from crowding its receipt.
const maxStandings = 6

// effects words what a saved card did to budgets, goals and trips. A card that touched none costs no query.
func (r *Responder) effects(card gate.Card) ([]chat.Line, error) {
	v := r.View.For(card)
	reader := report.New(r.Tx.Conn, card.House, report.Audience{Member: card.House.Member(card.AskerID), Direct: card.Direct})
	lines, err := r.budgetLines(card, reader, v)
	if err != nil {
		return nil, err
	}
	if len(card.Plan.Goals) > 0 {
		goals, err := reader.Goals(v.Today)
		if err != nil {
			return nil, err
		}
		for _, goal := range goals {
			if slices.ContainsFunc(card.Plan.Goals, func(c models.Change[models.Goal]) bool { return c.After.ID == goal.ID }) {
				lines = append(lines, v.Goal(goal))
			}
		}
	}
	for _, change := range card.Plan.Trips {
		if view.EndsTrip(change) {
			spent, err := reader.TripSpending(*change.After)
			if err != nil {
				return nil, err
			}
			lines = append(lines, v.TripTotal(spent)...)
		}
	}
	return lines, nil
}

// budgetLines writes how the budgets that a card touched now stand, those with an alert first.
func (r *Responder) budgetLines(card gate.Card, reader report.Reader, v view.View) ([]chat.Line, error) {
	if len(card.House.Budgets) == 0 {
		return nil, nil
	}
	var alerts, quiet []chat.Line
	for _, touched := range touchedBudgets(card, v.Today) {
		standings, err := reader.Budgets(touched.month, touched.categories...)
		if err != nil {
			return nil, err
		}
		for _, s := range standings {
			alert, err := r.BudgetAlert(v, s)
			if err != nil {
				return nil, err
			}
			if alert == nil {
				quiet = append(quiet, v.Budget(s))
			} else {
				alerts = append(alerts, v.Budget(s), alert)
			}
		}
	}
	return append(alerts, quiet[:min(len(quiet), maxStandings)]...), nil
}

// touched is the categories of one month whose budgets a card has changed or spent from.
type touched struct {
	month      models.Month
	categories []models.CategoryID
}

// maxMonths is how many of a batch's months, the latest first, have their budgets read.
const maxMonths = 3

func touchedBudgets(card gate.Card, today models.Day) (all []touched) {
	house := card.House
	touch := func(month models.Month, id models.CategoryID) {
		i := slices.IndexFunc(all, func(t touched) bool { return t.month == month })
		if i < 0 {
			i = len(all)
			all = append(all, touched{month: month})
		}
		id = house.Category(id).ID // A merged category counts under the one that it went into.
		if !slices.Contains(all[i].categories, id) {
			all[i].categories = append(all[i].categories, id)
		}
	}
	for _, change := range card.Plan.Entries {
		for _, e := range []*models.Entry{change.After, change.Before} {
			if e != nil && e.Spends() && !e.Private {
				touch(house.Payday.MonthOf(e.Day), e.Category)
				for _, part := range e.Parts {
					touch(house.Payday.MonthOf(e.Day), part.Category)
				}
			}
		}
	}
	for _, change := range card.Plan.Budgets {
		touch(max(change.After.Since, house.Payday.MonthOf(today)), change.After.CategoryID)
	}
	slices.SortFunc(all, func(a, b touched) int { return cmp.Compare(b.month, a.month) })
	return all[:min(len(all), maxMonths)]
}

// FirstAlertPercent is how full a budget is when it is first remarked on.
const FirstAlertPercent = 80

// BudgetAlert words the highest threshold that a budget has reached, the first
// time that it is asked, and otherwise gives nil. A new limit starts afresh.
// Months before the last are history, and raise none.
func (r *Responder) BudgetAlert(v view.View, s report.BudgetStanding) (alert chat.Line, err error) {
	if s.Month < v.House.Payday.MonthOf(v.Today).Add(-1) {
		return nil, nil
	}
	for _, percent := range []int64{FirstAlertPercent, 100} {
		if !s.Reached(percent) {
			break
		}
		key := marks.BudgetAlert(v.House.ID, s.Category, s.Month, s.LimitMinor, percent)
		first, err := marks.Once(r.Tx, key, s.Month.Add(4).Time())
		if err != nil {
			return nil, fmt.Errorf("remember a budget's alert: %w", err)
		}
		if first {
			alert = v.Say("budget.alert."+strconv.FormatInt(percent, 10), v.Category(s.Category)).Bold()
		}
	}
	return alert, nil
}
