package report

import (
	"slices"

	"tuppence/models"
)

// Progress is a goal, with SavedMinor filled in from its account if it has one.
type Progress struct {
	models.Goal
	// MonthlyMinor, put aside each month, reaches the target in time. It is zero with no deadline ahead.
	MonthlyMinor int64
}

// Goals reads the savings goals that the audience may see.
func (r Reader) Goals(today models.Day) ([]Progress, error) {
	goals := r.House.GoalsFor(r.audience.Member)
	var balances []Balance
	var err error
	if slices.ContainsFunc(goals, func(g models.Goal) bool { return g.AccountID != 0 }) {
		balances, err = r.Balances(models.AccountLedger)
	}
	all := make([]Progress, len(goals))
	for i, goal := range goals {
		if goal.AccountID != 0 {
			goal.SavedMinor = MinorOf(balances, goal.AccountID)
		}
		all[i].Goal = goal
		if goal.Deadline >= today && goal.SavedMinor < goal.TargetMinor {
			months := paymentsLeft(today, goal.Deadline)
			all[i].MonthlyMinor = (goal.TargetMinor - goal.SavedMinor + months - 1) / months
		}
	}
	return all, err
}

// paymentsLeft counts the months up to a deadline, a part of one included.
func paymentsLeft(today, deadline models.Day) int64 {
	const calendar = models.Payday(1)
	months := calendar.MonthOf(deadline).Since(calendar.MonthOf(today))
	if deadline.Time().Day() > today.Time().Day() {
		months++
	}
	return int64(max(months, 1))
}
