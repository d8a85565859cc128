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
	// ByDay is for charts. Nobody can ask for it.
	ByDay Grouping = "day"
)

// Groupings lists those that people can ask for.
var Groupings = []Grouping{ByCategory, ByTag, ByMember, ByAccount, ByMonth, ByWeek, ByPayee}

// Slice is one line of a breakdown. By category, ID zero is "Private".
type Slice struct {
	ID    int64
	Month models.Month
	// Week is the week's Monday or, by day, the day. Payee is a payee's key.
	Week       models.Day
	Payee      string
	WorthMinor int64
	// Description is that of one of the payee's entries. It has the spelling that the key has lost.
	Description string
}

func (s Slice) compareTime(other Slice) int {
	return cmp.Or(cmp.Compare(s.Month, other.Month), cmp.Compare(s.Week, other.Week))
}

// key is the slice without its worth and spelling.
func (s Slice) key() Slice {
	s.WorthMinor, s.Description = 0, ""
	return s
}

// Breakdown is a total and its slices: weeks and months in order, and anything else largest first.
type Breakdown struct {
	By         Grouping
	Slices     []Slice
	TotalMinor int64
	// Count is how many entries it adds up, or zero if running totals spared reading them.
	Count int64
}

// Of is the worth of one slice, or zero.
func (b Breakdown) Of(id int64, month models.Month) int64 { return b.Like(Slice{ID: id, Month: month}) }

// Like is the worth of the slice that stands for the same thing as one of another breakdown, or zero.
func (b Breakdown) Like(other Slice) int64 {
	for _, s := range b.Slices {
		if s.key() == other.key() {
			return s.WorthMinor
		}
	}
	return 0
}

// Beside lists the breakdown's slices and then, at zero, those that only an earlier one has.
func (b Breakdown) Beside(earlier Breakdown) []Slice {
	if len(earlier.Slices) == 0 {
		return b.Slices
	}
	all, listed := slices.Clip(b.Slices), make(map[Slice]bool, len(b.Slices))
	for _, s := range b.Slices {
		listed[s.key()] = true
	}
	for _, s := range earlier.Slices {
		if !listed[s.key()] {
			s.WorthMinor = 0
			all = append(all, s)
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
		if by.InTime() {
			return a.compareTime(b)
		}
		if a.WorthMinor != b.WorthMinor {
			return cmp.Compare(b.WorthMinor, a.WorthMinor)
		}
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Payee, b.Payee))
	})
	return b
}
