package pdf

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
)

// proof is a reading of a part that adds up.
type proof struct {
	*part
	*reading
	account string
	// byBalances means that opening and closing are known, as they are printed. Otherwise the totals agree.
	byBalances       bool
	opening, closing bank.Figure
	// labelled means that words or a running balance say that closing is a balance.
	labelled bool
	running  bool
	// stated are the figures that the lines add up to.
	stated []*figure
}

// balancePair is two figures that may be the opening and the closing balance.
type balancePair struct {
	opening, closing *figure
	owed             bool
}

// prover tries the readings of one part.
type prover struct {
	*part
	openings, closings []*figure
	// pairs holds the balances by how far apart they are.
	pairs   map[bank.Figure][]balancePair
	nearest nearMiss
}

// maxSteps bounds the search, in payments that are added up.
const maxSteps = 20_000_000

func (p *part) prove() (*proof, error) {
	pr := newProver(p)
	var byTotals *proof
	steps := 0
	for s := range p.selections() {
		for r := range s.readings() {
			if found := pr.byUnsignedRun(r); found != nil {
				return found, nil
			}
			for range r.signings {
				if found := pr.byBalances(r); found != nil {
					return found, nil
				}
				if byTotals == nil {
					byTotals = pr.byTotals(r)
				}
				steps += len(r.payments)
			}
		}
		if steps > maxSteps {
			break
		}
	}
	// Totals do not outweigh balances that disagree.
	if byTotals != nil && !pr.nearest.contradicted() {
		return byTotals, nil
	}
	return nil, pr.explain()
}

func newProver(p *part) *prover {
	pr := &prover{part: p, pairs: map[bank.Figure][]balancePair{}}
	pr.openings, pr.closings = p.candidates(openingRole), p.candidates(closingRole)
	for _, owed := range []bool{false, true} {
		for _, opening := range pr.openings {
			for _, closing := range pr.closings {
				if mayPair(opening, closing) {
					change := closing.value(owed) - opening.value(owed)
					pr.pairs[change] = append(pr.pairs[change], balancePair{opening, closing, owed})
				}
			}
		}
	}
	return pr
}

func (p *part) hasRole(roles ...role) bool {
	return slices.ContainsFunc(p.figures, func(f *figure) bool { return slices.Contains(roles, f.role) })
}

// candidates gives the figures that may be one of the two balances, with those that are labelled so first.
// Where there are such, a balance on the way will not do: the statement may lack a page.
func (p *part) candidates(wanted role) []*figure {
	const maxAtEachEnd = 40
	isNamed, anyBalance := p.hasRole(wanted), p.hasRole(wanted, balanceRole, carryRole)
	payments := slices.DeleteFunc(slices.Clone(p.rows), func(r *row) bool { return !r.dated })
	var named, others []*figure
	for _, f := range p.figures {
		inTable := len(payments) > 0 && payments[0].line.index <= f.line.index && f.line.index <= payments[len(payments)-1].line.index
		// Once last month is paid, the total of a card's purchases would pass for its closing balance.
		isSum := f.role == balanceRole || f.role == totalRole && wanted == closingRole && !isNamed && sideOf(f.label) == 0
		switch {
		case f.role == wanted:
			named = append(named, f)
		case isSum && (!isNamed || !inTable), f.role == carryRole && !isNamed, f.role == unknownRole && !anyBalance:
			others = append(others, f)
		}
	}
	ends := func(figures []*figure) []*figure {
		if len(figures) > 2*maxAtEachEnd {
			return slices.Concat(figures[:maxAtEachEnd], figures[len(figures)-maxAtEachEnd:])
		}
		return figures
	}
	return append(ends(named), ends(others)...)
}

// mayPair puts two balances in order by their labels, their dates, or else their places.
func mayPair(opening, closing *figure) bool {
	switch {
	case opening == closing:
		return false
	case opening.role == openingRole || closing.role == closingRole:
		return true
	case opening.day != nil && closing.day != nil && opening.day.text != closing.day.text:
		return isBefore(opening.day, closing.day)
	case opening.line == closing.line:
		return opening.left < closing.left
	}
	return opening.line.index < closing.line.index
}

func (pr *prover) proofOf(r *reading) *proof {
	kept := *r
	kept.payments = slices.Clone(r.payments)
	return &proof{part: pr.part, reading: &kept}
}

// byBalances accepts a reading whose running balance holds, or whose lines lead from one balance to the other.
func (pr *prover) byBalances(r *reading) *proof {
	if found := pr.byRun(r); found != nil {
		return found
	}
	up, down := r.sums()
	for _, pair := range pr.pairs[up-down] {
		opening, closing := pair.opening, pair.closing
		labelled := opening.role != unknownRole && closing.role != unknownRole
		// The two totals are as far apart as the two balances are, and one total is that far from zero.
		areTotals := !labelled && slices.Contains([]bank.Figure{up, down}, opening.size) && slices.Contains([]bank.Figure{up, down}, closing.size)
		// Among unlabelled figures, a match that needs rows left out is too likely to be chance.
		isChance := opening.role == unknownRole && closing.role == unknownRole && r.leftOut > 2
		if r.uses(opening) || r.uses(closing) || areTotals || isChance {
			continue
		}
		found := pr.proofOf(r)
		found.byBalances, found.labelled, found.stated = true, labelled, []*figure{opening, closing}
		found.opening, found.closing = opening.value(pair.owed), closing.value(pair.owed)
		return found
	}
	pr.noteBalances(r, up-down)
	return nil
}

// byTotals accepts a reading of every row whose money in and money out, whose sections, or whose whole sum are printed as totals.
func (pr *prover) byTotals(r *reading) *proof {
	if !r.plain || r.leftOut > 0 {
		return nil
	}
	var stated []*figure
	printed := func(sums ...bank.Figure) bool {
		stated = nil
		for _, sum := range sums {
			at := slices.IndexFunc(pr.figures, func(f *figure) bool { return f.size == sum.Abs() && !r.uses(f) && f.mayBeTotal() })
			if at >= 0 {
				stated = append(stated, pr.figures[at])
			} else if sum != 0 {
				return false
			}
		}
		return len(stated) > 0
	}
	up, down := r.sums()
	var agrees bool
	if r.bySection {
		agrees = r.followsHeadings() && printed(r.sectionSums()...)
	} else {
		agrees = r.followsMarks() && (printed(up, down) || printed(up-down))
	}
	if !agrees {
		pr.noteTotals(r, up-down)
		return nil
	}
	found := pr.proofOf(r)
	found.stated = stated
	return found
}

func (f *figure) mayBeTotal() bool {
	return f.role == totalRole || f.role == closingRole || f.role == unknownRole && sideOf(f.label) != 0 || vocab.PhraseOf(f.label).Has(vocab.TotalWords)
}

func (r *reading) sectionSums() []bank.Figure {
	var sums []bank.Figure
	for i, pay := range r.payments {
		if i == 0 || pay.section != r.payments[i-1].section {
			sums = append(sums, 0)
		}
		sums[len(sums)-1] += pay.move
	}
	return sums
}

// followsHeadings reports whether each section goes the way that its heading says. A section's total is no check on that.
func (r *reading) followsHeadings() bool {
	sums, at := r.sectionSums(), -1
	for i, pay := range r.payments {
		if i == 0 || pay.section != r.payments[i-1].section {
			at++
		}
		if bank.Figure(pay.section.side)*sums[at] <= 0 {
			return false
		}
	}
	return true
}

// followsMarks rules out adding up amounts without regard to the sections or columns that set them apart.
func (r *reading) followsMarks() bool {
	up, down := r.sums()
	if up != 0 && down != 0 {
		return true
	}
	first := r.payments[0]
	return !slices.ContainsFunc(r.payments, func(pay payment) bool {
		return pay.section.side*first.section.side < 0 || pay.items[0].mark != first.items[0].mark || pay.items[0].column != first.items[0].column
	})
}
