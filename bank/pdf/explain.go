package pdf

import (
	"slices"

	"tuppence/bank"
	"tuppence/models"
)

// nearMiss keeps the plain readings that came closest to adding up, to tell a person what did not.
type nearMiss struct {
	run      run
	runLines int
	balances *mismatch
	totals   *mismatch
	lines    int
}

// mismatch is some lines that give one figure where another is printed.
type mismatch struct {
	lines                   int
	opening, given, printed bank.Figure
}

// closer keeps the mismatch that reads more lines or, failing that, is out by less.
func closer(old *mismatch, next mismatch) *mismatch {
	if old == nil || next.lines > old.lines {
		return &next
	}
	if next.lines == old.lines && (next.given-next.printed).Abs() < (old.given-old.printed).Abs() {
		return &next
	}
	return old
}

func (n *nearMiss) hasRun() bool { return n.run.held > n.run.broken }

// contradicted reports whether the statement has balances that its lines do not give.
func (n *nearMiss) contradicted() bool { return n.balances != nil || n.hasRun() && n.run.broken > 0 }

func (pr *prover) noteRun(r *reading, result run) {
	if r.plain && result.held-result.broken > pr.nearest.run.held-pr.nearest.run.broken {
		pr.nearest.run, pr.nearest.runLines = result, len(r.payments)
	}
}

// ends gives the figures that are plainly the opening and the closing balance, where there are such.
func (pr *prover) ends() (opening, closing *figure) {
	pick := func(figures []*figure, wanted role, last bool) *figure {
		if len(figures) > 0 && figures[0].role == wanted {
			return figures[0]
		}
		figures = slices.DeleteFunc(slices.Clone(figures), func(f *figure) bool { return f.role != balanceRole && f.role != carryRole })
		if len(figures) == 0 {
			return nil
		} else if last {
			return figures[len(figures)-1]
		}
		return figures[0]
	}
	own := func(figures []*figure) []*figure {
		near := slices.DeleteFunc(slices.Clone(figures), func(f *figure) bool { return len(pr.lead) > 0 && f.line.index < pr.lead[0].index })
		if len(near) == 0 {
			return figures
		}
		return near
	}
	return pick(own(pr.openings), openingRole, false), pick(own(pr.closings), closingRole, true)
}

func (pr *prover) noteBalances(r *reading, change bank.Figure) {
	if !r.first {
		return
	}
	pr.nearest.lines = max(pr.nearest.lines, len(r.payments))
	opening, closing := pr.ends()
	if opening == nil || closing == nil || opening == closing {
		return
	}
	// The lines are taken as their marks and headings have them, and not in whichever way comes closest.
	if r.followsMarks() || r.bySection && r.followsHeadings() {
		from := opening.value(false)
		pr.nearest.balances = closer(pr.nearest.balances, mismatch{len(r.payments), from, from + change, closing.value(false)})
	}
}

func (pr *prover) noteTotals(r *reading, sum bank.Figure) {
	for _, f := range pr.figures {
		if r.first && f.role == totalRole && !r.uses(f) && r.followsMarks() {
			pr.nearest.totals = closer(pr.nearest.totals, mismatch{lines: len(r.payments), given: sum.Abs(), printed: f.size})
		}
	}
}

// explain says what did not add up.
func (pr *prover) explain() error {
	n := pr.nearest
	show := func(f bank.Figure) models.MessageArg { return models.TextArg(pr.show(f)) }
	if n.hasRun() && n.run.broken > 0 {
		failed := n.run.failed
		return models.Refuse(bank.PDFWrongStep, models.NumberArg(failed.line.page), models.TextArg(bank.Quote(failed.description())),
			show(n.run.before), models.TextArg(failed.balance.text))
	}
	if n.hasRun() && n.balances != nil {
		n.balances.lines, n.balances.given = n.runLines, n.balances.opening+n.run.closing-n.run.opening
	}
	switch {
	case n.balances != nil:
		m := n.balances
		return models.Refuse(bank.PDFWrongClosing, show(m.opening), models.NumberArg(m.lines), show(m.given), show(m.printed))
	case n.totals != nil:
		return models.Refuse(bank.PDFWrongTotal, models.NumberArg(n.totals.lines), show(n.totals.given), show(n.totals.printed))
	}
	return models.Refuse(bank.PDFNoProof, models.NumberArg(n.lines))
}
