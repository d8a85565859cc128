package match

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// Outcome is what becomes of a payment that the books hear of.
type Outcome int

// The outcomes.
const (
	// New is added.
	New Outcome = iota
	// Unsure is asked about, and not counted until then.
	Unsure
	// Same is joined to what the books hold.
	Same
)

// Decision is the outcome for one new payment.
type Decision struct {
	Outcome Outcome
	// Options are what it may be, the likeliest first. Same has one.
	Options []Option
}

// Option is a held payment, by its index, or several that were typed together and add up to the new one.
// New payments that were typed together, and add up to a held one, all have that as their option.
type Option struct {
	Held []int
	// Likely is set if it is more likely the same payment than not.
	Likely bool
	// Sum is set if payments on one side add up to the one on the other.
	Sum bool
}

const (
	// MaxOptions is the most that one question offers.
	MaxOptions = 3
	// doubtMargin is how far below a held payment's best score a new one is still asked about.
	doubtMargin = 2
)

// group is interchangeable payments, so that the work does not grow with the square of their number.
type group struct {
	*Payment
	// free holds the indexes of those that are not yet assigned.
	free  []int
	pairs []*pair
}

func (g *group) take() int {
	first := g.free[0]
	g.free = g.free[1:]
	return first
}

type pair struct {
	heard, held *group
	verdict
}

func (p *pair) open() bool { return len(p.heard.free) > 0 && len(p.held.free) > 0 }

func groupsOf(payments []Payment) []*group {
	var groups []*group
	known := make(map[Payment]*group, len(payments))
	for i := range payments {
		g := known[payments[i]]
		if g == nil {
			g = &group{Payment: &payments[i]}
			known[payments[i]], groups = g, append(groups, g)
		}
		g.free = append(g.free, i)
	}
	return groups
}

// assignment is one run of Assign.
type assignment struct {
	*judge
	heard, held []*group
	pairs       []*pair
	decisions   []Decision
}

// Assign decides, for each payment that the books hear of, whether it is one of those that they hold.
// It looks at all of them together and takes the best pairs first. No held payment is the same as two new ones, unless they add up to it.
func Assign(heard, held []Payment, taught models.PayeeNames) []Decision {
	a := &assignment{decisions: make([]Decision, len(heard))}
	if len(held) == 0 {
		return a.decisions
	}
	a.judge, a.heard, a.held = newJudge(taught, heard, held), groupsOf(heard), groupsOf(held)
	a.findPairs()
	a.joinSure(amountPoints[equal] + namePoints[akin])
	a.joinSums()
	// A pair that a rival held back is sure once that rival has gone to another.
	a.joinSure(0)
	a.joinSure(0)
	a.askAboutRest()
	return a.decisions
}

func (a *assignment) findPairs() {
	index := newIndex(a.held)
	for _, heard := range a.heard {
		for _, held := range index.near(heard.Payment) {
			if v := a.weigh(heard.Payment, held.Payment); v.outcome != New {
				a.pairs = append(a.pairs, &pair{heard, held, v})
			}
		}
	}
	// Among equals the oldest goes first, which leaves the later lines for the later payments.
	toldOn := func(p *pair) int {
		if p.heard.trust() < p.held.trust() {
			return p.heard.Day
		}
		return p.held.Day
	}
	slices.SortStableFunc(a.pairs, func(p, q *pair) int {
		return cmp.Or(q.score-p.score, toldOn(p)-toldOn(q), p.distance-q.distance)
	})
	for _, p := range a.pairs {
		p.heard.pairs, p.held.pairs = append(p.heard.pairs, p), append(p.held.pairs, p)
	}
}

func (a *assignment) joinSure(leastScore int) {
	for _, p := range a.pairs {
		if p.outcome != Same || p.score < leastScore || !p.open() || p.rivalled() {
			continue
		}
		for p.open() {
			a.decisions[p.heard.take()] = Decision{Same, []Option{{Held: []int{p.held.take()}, Likely: true}}}
		}
	}
}

// rivalled reports whether either payment of a pair has another partner that is as good, and is not just the same thing again.
func (p *pair) rivalled() bool {
	rivals := func(q *pair, mine, theirs *group) bool {
		asGood := q.score > p.score
		if !p.named {
			asGood = q.score >= p.score || !p.exact && (q.exact || q.score >= p.score-doubtMargin)
		}
		if p.held.Private {
			asGood = q.score >= p.score-oddPoints // A wrong guess would publish the private entry's own line.
		}
		sameThing := mine.Payee == theirs.Payee && mine.Name == theirs.Name && mine.Amount == theirs.Amount && mine.Private == theirs.Private
		return q != p && q.open() && asGood && !sameThing
	}
	return slices.ContainsFunc(p.held.pairs, func(q *pair) bool { return rivals(q, p.heard, q.heard) }) ||
		slices.ContainsFunc(p.heard.pairs, func(q *pair) bool { return rivals(q, p.held, q.held) })
}

// askAboutRest makes a question of each new payment that is among the best partners of a held one that is left over.
func (a *assignment) askAboutRest() {
	best, options := map[*group]*pair{}, map[*group][]Option{}
	for _, p := range a.pairs {
		if !p.open() {
			continue
		}
		top := cmp.Or(best[p.held], p)
		best[p.held] = top
		onlyExact := p.exact && !top.exact && !top.named
		if p.score < top.score-doubtMargin && !onlyExact {
			continue
		}
		for _, held := range p.held.free[:min(len(p.heard.free), len(p.held.free))] {
			options[p.heard] = append(options[p.heard], Option{Held: []int{held}, Likely: p.likely})
		}
	}
	for heard, all := range options {
		// Of identical new payments, as many are in doubt as there are held ones for them to be.
		count := min(len(heard.free), len(all))
		for i, option := range all {
			if d := &a.decisions[heard.free[i%count]]; len(d.Options) < MaxOptions {
				d.Outcome, d.Options = Unsure, append(d.Options, option)
			}
		}
	}
}
