package report

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// charge is one expense of a payee. Its day counts from models.FirstDay.
type charge struct {
	number models.Number
	day    int
	minor  int64
}

// rhythm is how often a subscription charges.
type rhythm struct {
	period  models.Period
	every   int
	perYear int64
	// days is the usual gap between two charges, and slack how far weekends and short months move it.
	days, slack int
	// fewest is how many charges make a subscription.
	fewest int
}

var rhythms = []rhythm{
	{models.Weekly, 1, 52, 7, 1, 5}, {models.Weekly, 2, 26, 14, 2, 4}, {models.Monthly, 1, 12, 30, 5, 3}, {models.Monthly, 2, 6, 61, 5, 3},
	{models.Monthly, 3, 4, 91, 7, 3}, {models.Monthly, 6, 2, 183, 7, 3}, {models.Yearly, 1, 1, 365, 7, 2},
}

// beats counts the periods from one charge to a later one. It is 2 if one was missed between them, and 0 if they are out of step.
func (r rhythm) beats(earlier, later charge) int {
	for beats := 1; beats <= 2; beats++ {
		if off := later.day - earlier.day - beats*r.days; max(off, -off) <= r.slack {
			return beats
		}
	}
	return 0
}

// series is the charges of one subscription, oldest first.
type series struct {
	rhythm
	charges []charge
}

func (s series) last() charge { return s.charges[len(s.charges)-1] }

const (
	// driftPercent is how far a price moves with an exchange rate alone.
	driftPercent = 3
	// maxStepPercent is the largest change of price, as a part of the higher one, after which it is still the same subscription.
	maxStepPercent = 50
)

func withinPercent(a, b, percent int64) bool { return max(a-b, b-a)*100 <= max(a, b)*percent }

// findSeries finds the subscriptions among one payee's charges. Mostly they are all one. A payee
// that also sells other things, or has several subscriptions, is searched one price at a time.
func findSeries(charges []charge) (found []series) {
	slices.SortFunc(charges, func(a, b charge) int { return cmp.Or(a.day-b.day, cmp.Compare(a.number, b.number)) })
	if whole, ok := latestSeries(charges); ok && whole.isSteady() {
		return []series{whole}
	}
	byPrice := map[int64][]charge{}
	var prices []int64
	for _, c := range charges {
		if byPrice[c.minor] == nil {
			prices = append(prices, c.minor)
		}
		byPrice[c.minor] = append(byPrice[c.minor], c)
	}
	for _, price := range prices {
		same := byPrice[price]
		if i := slices.IndexFunc(found, func(s series) bool { return s.goesOnWith(same, len(charges)) }); i >= 0 {
			found[i].charges = slices.Concat(found[i].charges, same)
			continue
		}
		// Among many purchases, a few equal ones fall into step by chance.
		s, ok := latestSeries(same)
		if isBusy := len(charges) > busyRatio*len(same); ok && (!isBusy || len(s.charges) > s.fewest) {
			found = append(found, s)
		}
	}
	return found
}

// busyRatio is how many times more charges than a series has make its payee a busy one.
const busyRatio = 4

// latestSeries finds the longest run in one rhythm that ends with the last charge. It must hold most of the charges, and miss few beats.
func latestSeries(charges []charge) (best series, ok bool) {
	for _, r := range rhythms {
		first, missed := len(charges)-1, 0
		for ; first > 0; first-- {
			beats := r.beats(charges[first-1], charges[first])
			if beats == 0 {
				break
			}
			missed += beats - 1
		}
		run := charges[first:]
		if len(run) >= r.fewest && 3*len(run) >= 2*len(charges) && 4*missed <= len(run) && len(run) > len(best.charges) {
			best, ok = series{r, run}, true
		}
	}
	return best, ok
}

// isSteady reports whether the price mostly stays as it was. Weekly shopping has a rhythm too, but no price.
func (s series) isSteady() bool {
	steps, kept := len(s.charges)-1, 0
	for i := range steps {
		was, is := s.charges[i].minor, s.charges[i+1].minor
		if !withinPercent(was, is, maxStepPercent) {
			return false
		}
		if was == is || s.period != models.Weekly && withinPercent(was, is, driftPercent) {
			kept++
		}
	}
	if steps == 1 {
		// Two charges show no habit of price, so they must be near the same date of the year.
		const renewalPercent, renewalSlack = 25, 2
		off := s.last().day - s.charges[0].day - s.days
		return kept == 1 || max(off, -off) <= renewalSlack && withinPercent(s.charges[0].minor, s.last().minor, renewalPercent)
	}
	return 2*kept >= steps
}

// goesOnWith reports whether the charges at another price carry the series on. All is how many charges the payee has.
func (s series) goesOnWith(next []charge, all int) bool {
	if s.beats(s.last(), next[0]) != 1 || !withinPercent(s.last().minor, next[0].minor, maxStepPercent) {
		return false
	}
	for i := range len(next) - 1 {
		if s.beats(next[i], next[i+1]) == 0 {
			return false
		}
	}
	return len(next) > 1 || all <= busyRatio*len(s.charges)
}

// lastRise gives the place of the first charge at the present price if that is higher than the one before, and otherwise zero.
func (s series) lastRise() int {
	for i := len(s.charges) - 1; i > 0; i-- {
		was, is := s.charges[i-1].minor, s.charges[i].minor
		wasFixed := i >= 2 && s.charges[i-2].minor == was
		if was == is || !wasFixed && withinPercent(was, is, driftPercent) {
			continue
		}
		if is > was {
			return i
		}
		break
	}
	return 0
}

// hasStopped reports whether a charge is overdue. KeptTo is the account's last day with an entry: until its
// statement is imported, a missing charge says nothing, unless it has been missing for very long.
func (s series) hasStopped(today, keptTo int) bool {
	const longSilenceDays = 92
	overdue := s.last().day + s.days + 2*s.slack
	return keptTo > overdue || today > overdue+longSilenceDays
}
