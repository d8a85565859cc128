package report

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// Occurrence is one date of a recurring rule.
type Occurrence struct {
	Day  models.Day
	Rule *models.Rule
}

// Upcoming lists what the rules will bring in some days, soonest first. A child is shown nothing.
func (r Reader) Upcoming(days models.Days) (all []Occurrence) {
	for i, rule := range r.House.Rules {
		if rule.Retired || r.audience.only() != 0 {
			continue
		}
		for _, day := range rule.Due(days, days.To.Since(days.From)+1) {
			all = append(all, Occurrence{day, &r.House.Rules[i]})
		}
	}
	slices.SortStableFunc(all, func(a, b Occurrence) int { return cmp.Compare(a.Day, b.Day) })
	return all
}
