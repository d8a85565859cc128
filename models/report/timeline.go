package report

import "slices"

// InTime reports whether a grouping's slices are stretches of time.
func (g Grouping) InTime() bool { return g == ByMonth || g == ByWeek || g == ByDay }

// Timeline lists every day, week or month from the first that any of some breakdowns has to the last, without worths.
// If there are more than limit, it lists the latest and sets cut. The breakdowns share one grouping in time.
func Timeline(limit int, breakdowns ...Breakdown) (times []Slice, cut bool) {
	var ends []Slice
	for _, b := range breakdowns {
		if len(b.Slices) > 0 {
			ends = append(ends, b.Slices[0].key(), b.Slices[len(b.Slices)-1].key())
		}
	}
	if len(ends) == 0 {
		return nil, false
	}
	first, at := slices.MinFunc(ends, Slice.compareTime), slices.MaxFunc(ends, Slice.compareTime)
	for at.compareTime(first) >= 0 && len(times) < limit {
		times, at = append(times, at), at.before(breakdowns[0].By)
	}
	slices.Reverse(times)
	return times, at.compareTime(first) >= 0
}

// before is the day, week or month before the slice's.
func (s Slice) before(by Grouping) Slice {
	const week = 7
	switch by {
	case ByMonth:
		return Slice{Month: s.Month.Add(-1)}
	case ByWeek:
		return Slice{Week: s.Week.Add(-week)}
	}
	return Slice{Week: s.Week.Add(-1)}
}
