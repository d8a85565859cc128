package report

import (
	"fmt"
	"slices"

	"tuppence/models"
)

// WorthPoint is the net worth at the end of one of the household's months.
type WorthPoint struct {
	Month      models.Month
	TotalMinor int64
}

// WorthHistory gives the net worth at the end of each of some months, oldest first, leaving out those before the
// books began. It works back from the present total through each month's income, spending and stated balances, all at
// their frozen worth, so it needs no past rates. Someone who sees only their own entries gets no history.
func (r Reader) WorthHistory(now NetWorth, first, last models.Month) ([]WorthPoint, error) {
	if r.audience.only() != 0 {
		return nil, nil
	}
	changes, err := r.worthChanges()
	if err != nil {
		return nil, fmt.Errorf("read how net worth changed: %w", err)
	}
	total, began := now.TotalMinor, last
	for month, change := range changes {
		began = min(began, month)
		if month > last {
			total -= change
		}
	}
	var points []WorthPoint
	for month := last; month >= max(first, began); month = month.Add(-1) {
		points = append(points, WorthPoint{month, total})
		total -= changes[month]
	}
	slices.Reverse(points)
	return points, nil
}

// worthChanges gives what each month added to net worth.
func (r Reader) worthChanges() (map[models.Month]int64, error) {
	payday, changes := r.House.Payday, map[models.Month]int64{}
	income, err := r.Sum(Query{Kinds: []models.Kind{models.Income}, By: ByMonth})
	if err != nil {
		return nil, err
	}
	for _, slice := range income.Slices {
		changes[slice.Month] += slice.WorthMinor
	}
	spending, err := r.Sum(Query{By: ByMonth})
	if err != nil {
		return nil, err
	}
	for _, slice := range spending.Slices {
		changes[slice.Month] -= slice.WorthMinor
	}
	adjustments, err := r.Adjustments(models.FirstDay)
	if err != nil {
		return nil, err
	}
	for _, e := range adjustments {
		changes[payday.MonthOf(e.Day)] += e.Worth.Minor
	}
	return changes, r.leaveOutGuests(changes)
}

// leaveOutGuests takes out of each month's change what happened in guests' accounts, which net worth does not count.
func (r Reader) leaveOutGuests(changes map[models.Month]int64) error {
	for _, account := range r.House.Accounts {
		if !r.House.IsGuests(account.ID) {
			continue
		}
		err := r.scan(r.picker(Query{Account: account.ID}), models.AllDays, func(e *models.Entry) {
			month := r.House.Payday.MonthOf(e.Day)
			if e.Account == account.ID {
				changes[month] -= e.Worth.Minor
			}
			if e.To == account.ID {
				changes[month] += e.Worth.Minor
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
