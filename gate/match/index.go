package match

import (
	"cmp"
	"slices"
)

// maxCompared bounds the work on one payment: it is compared with this many of a day's payments on each side of its amount.
const maxCompared = 16

// index finds the held payments that are worth comparing with a new one.
type index struct {
	// byDay holds each day's payments in the order of their amounts. A foreign one is there under its price too.
	byDay map[int][]indexed
}

type indexed struct {
	minor int64
	*group
}

func newIndex(groups []*group) index {
	x := index{byDay: map[int][]indexed{}}
	for _, g := range groups {
		x.byDay[g.Day] = append(x.byDay[g.Day], indexed{g.size().Minor, g})
		if g.Price.Currency != g.size().Currency {
			x.byDay[g.Day] = append(x.byDay[g.Day], indexed{g.Price.Minor, g})
		}
	}
	for _, day := range x.byDay {
		slices.SortStableFunc(day, func(a, b indexed) int { return cmp.Compare(a.minor, b.minor) })
	}
	return x
}

// near gives, once each, the payments that are close to one in date and amount, or have the opposite amount.
func (x index) near(p *Payment) []*group {
	var found []*group
	for day := p.Day - MaxDaysApart; day <= p.Day+MaxDaysApart; day++ {
		listed := x.byDay[day]
		if len(listed) == 0 {
			continue
		}
		first := len(found)
		collect := func(minor int64, band Band) {
			at, _ := slices.BinarySearchFunc(listed, minor, func(i indexed, minor int64) int { return cmp.Compare(i.minor, minor) })
			for _, i := range listed[max(0, at-maxCompared):min(len(listed), at+maxCompared)] {
				if band.Low <= i.minor && i.minor <= band.High && !slices.Contains(found[first:], i.group) {
					found = append(found, i.group)
				}
			}
		}
		size := p.size().Minor
		collect(size, bandAround(size))
		if p.Price.Minor != size {
			collect(p.Price.Minor, bandAround(p.Price.Minor))
		}
		if p.Lone {
			collect(-size, Band{-size, -size})
		}
	}
	return found
}
