package match

import (
	"maps"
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
	// Fixed is set for an earlier line whose entry cannot take another amount.
	Fixed bool
}

// Relisting is what a line is among those of earlier statements.
type Relisting struct {
	Outcome Outcome
	// Earlier is the index of the line that it is, or may be.
	Earlier int
}

// Two statements of one account may differ on a line's date: one gives the day of purchase, and one of booking.
const (
	maxDaysShifted = maxDaysLate
	// Past usualDaysShifted, an equal amount says nothing unless the words agree too.
	usualDaysShifted = 4
)

// Coverage is what a statement shows of the days that it holds.
type Coverage struct {
	// From and To are its first and last day, which it may hold only in part.
	From, To int
	// Known counts, for each account, the earlier lines that it lists again unchanged.
	Known map[models.AccountID]int
}

// Relisted finds the lines of a statement that an earlier one, perhaps of another format, wrote differently or gave other IDs.
// Absent are the earlier lines that this one lacks. Each earlier line is taken once, so that two equal payments stay two.
func Relisted(lines, absent []Listed, file Coverage) []Relisting {
	r := &relister{absent: absent, free: map[slot][]int{}, Coverage: file, found: make([]Relisting, len(lines))}
	for i, earlier := range absent {
		at := slot{earlier.Account, earlier.Day, earlier.Minor}
		r.free[at] = append(r.free[at], i)
	}
	// The second round on the same day makes use of what the first has shown about IDs.
	for _, shift := range []int{0, 0} {
		r.take(lines, shift, Same, r.isSame)
	}
	// The second round makes use of what the first has shown about dates.
	for range 2 {
		for shift := 1; shift <= maxDaysShifted; shift++ {
			r.take(lines, -shift, Same, r.isSame)
			r.take(lines, shift, Same, r.isSame)
		}
	}
	for shift := range maxDaysShifted + 1 {
		r.take(lines, -shift, Unsure, r.mayBeSame)
		r.take(lines, shift, Unsure, r.mayBeSame)
	}
	repeats := r.repeatedAccounts()
	r.doubtShifted(lines, repeats)
	r.findRepriced(lines, repeats)
	return r.found
}

type slot struct {
	account models.AccountID
	day     int
	minor   int64
}

type relister struct {
	Coverage
	absent []Listed
	free   map[slot][]int
	// idsChange is set once the statement has given a known line a new ID.
	idsChange bool
	// shifted is the most days by which it has dated a known line differently.
	shifted int
	found   []Relisting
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
		if outcome == Same && r.covers(at.day) {
			r.shifted = max(r.shifted, abs(shift))
		}
		free[place] = free[0]
		r.free[at] = free[1:]
	}
}

// covers reports whether the statement holds the whole of a day, and so must list an earlier line of that day.
func (r *relister) covers(day int) bool { return r.From < day && day < r.To }

// mayCover also takes in the days at the statement's edges, once it has been seen to date lines differently.
func (r *relister) mayCover(day int) bool {
	return r.covers(day) || r.shifted > 0 && r.From-r.shifted <= day && day <= r.To+r.shifted
}

func (r *relister) isSame(line, earlier *Listed) bool {
	if line.Day != earlier.Day {
		return r.mayCover(earlier.Day) && sameText(line.Text, earlier.Text)
	}
	if r.covers(line.Day) {
		return earlier.Reworded || sameText(line.Text, earlier.Text)
	}
	twoIDs := line.HasID && earlier.HasID && !r.idsChange
	return !twoIDs && sameText(line.Text, earlier.Text)
}

func (r *relister) mayBeSame(line, earlier *Listed) bool {
	if r.covers(earlier.Day) {
		return abs(line.Day-earlier.Day) <= usualDaysShifted
	}
	if r.shifted > 0 && line.Day != earlier.Day {
		// A line at the edge may have taken longer to be booked than any other in the statement.
		return sameText(line.Text, earlier.Text)
	}
	// At the statement's edge, two IDs are two payments.
	twoIDs := line.HasID && earlier.HasID
	return line.Day == earlier.Day && !twoIDs
}

// missing lists the earlier lines of the statement's days for which it has no line.
func (r *relister) missing() (missing []int) {
	for at, free := range r.free {
		if r.covers(at.day) {
			missing = append(missing, free...)
		}
	}
	slices.Sort(missing)
	return missing
}

// repeatedAccounts finds the accounts for which the statement lists again most of the earlier lines of its days.
// Many a card's statement does not: it is cut by the day of booking, and dates its first lines before the last one's end.
func (r *relister) repeatedAccounts() map[models.AccountID]bool {
	found, missing := map[models.AccountID]int{}, map[models.AccountID]int{}
	maps.Copy(found, r.Known)
	for _, relisting := range r.found {
		if relisting.Outcome != New {
			found[r.absent[relisting.Earlier].Account]++
		}
	}
	for _, earlier := range r.missing() {
		missing[r.absent[earlier].Account]++
	}
	repeats := map[models.AccountID]bool{}
	for account, count := range found {
		repeats[account] = count > 2*missing[account]
	}
	return repeats
}

// doubtShifted weakens by one step what rests on the statement having to list an earlier line, where it need not.
func (r *relister) doubtShifted(lines []Listed, repeats map[models.AccountID]bool) {
	for i := range lines {
		found := &r.found[i]
		if found.Outcome != New && !repeats[lines[i].Account] && lines[i].Day != r.absent[found.Earlier].Day {
			found.Outcome--
		}
	}
}

// findRepriced asks about a line that follows one which the bank no longer lists. Not every bank
// marks its pending lines, and a tip or a final bill changes their amount.
func (r *relister) findRepriced(lines []Listed, repeats map[models.AccountID]bool) {
	gone := map[int][]int{}
	for _, earlier := range r.missing() {
		if at := &r.absent[earlier]; repeats[at.Account] && len(gone[at.Day]) < maxCompared {
			gone[at.Day] = append(gone[at.Day], earlier)
		}
	}
	for i := 0; i < len(lines) && len(gone) > 0; i++ {
		line, band := &lines[i], bandAround(lines[i].Minor)
		for day := line.Day; day >= line.Day-usualDaysLate && r.found[i].Outcome == New; day-- {
			place := slices.IndexFunc(gone[day], func(index int) bool {
				earlier := &r.absent[index]
				isNear := earlier.Account == line.Account && band.Low <= earlier.Minor && earlier.Minor <= band.High
				return isNear && !earlier.Fixed && sameText(line.Text, earlier.Text)
			})
			if place >= 0 {
				r.found[i] = Relisting{Unsure, gone[day][place]}
				gone[day] = slices.Delete(gone[day], place, place+1)
			}
		}
	}
}

// sameText reports whether two texts name one payee, though one may be cut short or say more.
func sameText(a, b string) bool {
	first, second := payee.Key(a), payee.Key(b)
	return first == second || payee.Alike(firstWord(first), payee.Words(b)) || payee.Alike(firstWord(second), payee.Words(a))
}
