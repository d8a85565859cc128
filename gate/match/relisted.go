package match

import (
	"slices"

	"tuppence/models"
	"tuppence/models/payee"
)

// Listed is a booked line, as a statement lists it.
type Listed struct {
	Account models.AccountID
	Day     int
	Minor   int64
	Text    string
	// HasID is set if the bank gave it an ID, and Reworded if its own text may be lost.
	HasID, Reworded bool
}

// Relisting is what a line is among those of earlier statements.
type Relisting struct {
	Outcome Outcome
	// Earlier is the index of the line that it is, or may be.
	Earlier int
}

// maxDaysShifted is how far two statements of one account may differ on a line's date: one gives the day of purchase, and one of booking.
const maxDaysShifted = 4

// Relisted finds the lines of a statement that an earlier one, perhaps of another format, wrote differently or gave other IDs.
// Absent are the earlier lines that this one lacks, and from and to its first and last day, which it may hold only in part.
// Each earlier line is taken once, so that two equal payments stay two.
func Relisted(lines, absent []Listed, from, to int) []Relisting {
	r := &relister{absent: absent, free: map[slot][]int{}, from: from, to: to, found: make([]Relisting, len(lines))}
	for i, earlier := range absent {
		at := slot{earlier.Account, earlier.Day, earlier.Minor}
		r.free[at] = append(r.free[at], i)
	}
	// The second round on the same day makes use of what the first has shown about IDs.
	for _, shift := range []int{0, 0} {
		r.take(lines, shift, Same, r.isSame)
	}
	for shift := 1; shift <= maxDaysShifted; shift++ {
		r.take(lines, -shift, Same, r.isSame)
		r.take(lines, shift, Same, r.isSame)
	}
	for shift := range maxDaysShifted + 1 {
		r.take(lines, -shift, Unsure, r.mayBeSame)
		r.take(lines, shift, Unsure, r.mayBeSame)
	}
	return r.found
}

type slot struct {
	account models.AccountID
	day     int
	minor   int64
}

type relister struct {
	absent   []Listed
	free     map[slot][]int
	from, to int
	// idsChange is set once the statement has given a known line a new ID.
	idsChange bool
	found     []Relisting
}

func (r *relister) take(lines []Listed, shift int, outcome Outcome, fits func(line, earlier *Listed) bool) {
	for i := range lines {
		line := &lines[i]
		at := slot{line.Account, line.Day + shift, line.Minor}
		free := r.free[at]
		if r.found[i].Outcome != New || len(free) == 0 {
			continue
		}
		place := slices.IndexFunc(free[:min(len(free), 2*maxCompared)], func(earlier int) bool { return fits(line, &r.absent[earlier]) })
		if place < 0 {
			continue
		}
		r.found[i] = Relisting{outcome, free[place]}
		r.idsChange = r.idsChange || line.HasID && r.absent[free[place]].HasID
		free[place] = free[0]
		r.free[at] = free[1:]
	}
}

// covers reports whether the statement holds the whole of a day, and so must list an earlier line of that day.
func (r *relister) covers(day int) bool { return r.from < day && day < r.to }

func (r *relister) isSame(line, earlier *Listed) bool {
	if line.Day != earlier.Day {
		return r.covers(earlier.Day) && sameText(line.Text, earlier.Text)
	}
	if r.covers(line.Day) {
		return earlier.Reworded || sameText(line.Text, earlier.Text)
	}
	twoIDs := line.HasID && earlier.HasID && !r.idsChange
	return !twoIDs && sameText(line.Text, earlier.Text)
}

func (r *relister) mayBeSame(line, earlier *Listed) bool {
	if r.covers(earlier.Day) {
		return true
	}
	// At the statement's edge, two IDs are two payments.
	twoIDs := line.HasID && earlier.HasID
	return line.Day == earlier.Day && !twoIDs
}

// sameText reports whether two texts name one payee, though one may be cut short or say more.
func sameText(a, b string) bool {
	first, second := payee.Key(a), payee.Key(b)
	return first == second || payee.Alike(firstWord(first), payee.Words(b)) || payee.Alike(firstWord(second), payee.Words(a))
}
