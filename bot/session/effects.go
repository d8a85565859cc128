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
	loans, err := loanLines(card, reader, v)
	if err != nil {
		return nil, err
	}
	lines = append(lines, loans...)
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
		standings, err := reader.Budgets(touched.month, touched.targets...)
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

// touched is the budgets of one month that a card has changed or spent from.
type touched struct {
	month   models.Month
	targets []models.BudgetTarget
}

// maxMonths is how many of a batch's months, the latest first, have their budgets read.
const maxMonths = 3

func touchedBudgets(card gate.Card, today models.Day) (all []touched) {
	house := card.House
	touch := func(month models.Month, target models.BudgetTarget) {
		i := slices.IndexFunc(all, func(t touched) bool { return t.month == month })
		if i < 0 {
			i = len(all)
			all = append(all, touched{month: month})
		}
		if !slices.Contains(all[i].targets, target) {
			all[i].targets = append(all[i].targets, target)
		}
	}
	trips := house.BudgetedTags()
	for _, change := range card.Plan.Entries {
		for _, e := range []*models.Entry{change.After, change.Before} {
			if e == nil || !e.CountsInSpending() || e.Private {
				continue
			}
			for _, target := range budgetsOf(house, trips, e) {
				month := house.Payday.MonthOf(e.Day)
				if target.TagID != 0 {
					month = house.Payday.MonthOf(today) // A trip's budget stands the same in every month.
				}
				touch(month, target)
			}
		}
	}
	for _, change := range card.Plan.Budgets {
		touch(max(change.After.Since, house.Payday.MonthOf(today)), house.TargetOf(*change.After))
	}
	slices.SortFunc(all, func(a, b touched) int { return cmp.Compare(b.month, a.month) })
	return all[:min(len(all), maxMonths)]
}

// budgetsOf lists the targets that an entry's spending counts under. Trips are the tags that have a budget.
func budgetsOf(house *models.Household, trips []models.TagID, e *models.Entry) (targets []models.BudgetTarget) {
	for _, tag := range e.Tags {
		if slices.Contains(trips, tag) {
			targets = append(targets, models.BudgetTarget{TagID: tag})
		}
	}
	if len(targets) > 0 {
		return targets
	}
	targets = append(targets, models.Overall, models.BudgetTarget{CategoryID: house.Category(e.Category).ID})
	for _, part := range e.Parts {
		targets = append(targets, models.BudgetTarget{CategoryID: house.Category(part.Category).ID})
	}
	return targets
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
		key, expires := marks.BudgetAlert(v.House.ID, s.CategoryID, s.FirstMonth(), s.LimitMinor+s.MovedMinor, percent), s.Month.Add(4).Time()
		if s.TagID != 0 {
			key, expires = marks.TripBudgetAlert(v.House.ID, s.TagID, s.Days.From, s.AvailableMinor(), percent), marks.Never
		} else if s.Yearly {
			expires = s.Month.Add(16).Time()
		}
		first, err := marks.Once(r.Tx, key, expires)
		if err != nil {
			return nil, fmt.Errorf("remember a budget's alert: %w", err)
		}
		if first {
			alert = v.Say("budget.alert."+strconv.FormatInt(percent, 10), v.BudgetName(s.BudgetTarget)).Bold()
		}
	}
	return alert, nil
}
