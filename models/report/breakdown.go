package report

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// Grouping is what a total is broken down by.
type Grouping string

// The groupings.
const (
	ByCategory Grouping = "category"
	ByTag      Grouping = "tag"
	ByMember   Grouping = "member"
	ByAccount  Grouping = "account"
	ByMonth    Grouping = "month"
	ByWeek     Grouping = "week"
	ByPayee    Grouping = "payee"
)

// Groupings lists them all.
var Groupings = []Grouping{ByCategory, ByTag, ByMember, ByAccount, ByMonth}

// Slice is one line of a breakdown. By category, ID zero is "Private".
type Slice struct {
	ID         int64
	Month      models.Month
	WorthMinor int64
}

// Breakdown is a total and its slices: months in order, and anything else largest first.
type Breakdown struct {
	By         Grouping
	Slices     []Slice
	TotalMinor int64
}

// Of is the worth of one slice, or zero.
func (b Breakdown) Of(id int64, month models.Month) int64 {
	for _, s := range b.Slices {
		if s.ID == id && s.Month == month {
			return s.WorthMinor
		}
	}
	return 0
}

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

func sorted(by Grouping, sums map[Slice]int64) Breakdown {
	b := Breakdown{By: by}
	for slice, worth := range sums {
		if worth != 0 {
			slice.WorthMinor = worth
			b.Slices = append(b.Slices, slice)
			b.TotalMinor += worth
		}
	}
	slices.SortFunc(b.Slices, func(a, b Slice) int {
		return cmp.Or(cmp.Compare(a.Month, b.Month), cmp.Compare(b.WorthMinor, a.WorthMinor), cmp.Compare(a.ID, b.ID))
	})
	return b
}
