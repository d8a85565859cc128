package report

import "slices"

// Beside lists the breakdown's slices and then, at zero, those that only an earlier one has.
func (b Breakdown) Beside(earlier Breakdown) []Slice {
	all := slices.Clip(b.Slices)
	for _, s := range earlier.Slices {
		if b.Of(s.ID, s.Month) == 0 {
			all = append(all, Slice{ID: s.ID, Month: s.Month})
		}
	}
	return all
}
