package ofx

import (
	"slices"

	"tuppence/bank"
)

// correction is a transaction that replaces or deletes the one with an earlier ID.
type correction struct {
	line bank.Line
	// index is its place among the lines, or -1 if it has no amount.
	index   int
	earlier string
	deletes bool
}

// correct drops what later transactions replace or delete. The books may already
// hold a transaction from another file, so a correction of one is a question.
func (o *ofxReader) correct(answers bank.Answers) error {
	if len(o.corrections) == 0 {
		return nil
	}
	type ref struct{ account, id string }
	first := map[ref]int{}
	for i, l := range slices.Backward(o.Lines) {
		first[ref{l.Account, l.ID}] = i
	}
	corrected := map[int]bool{}
	for _, c := range o.corrections {
		earlier, found := first[ref{c.line.Account, c.earlier}]
		switch rule := answers.Rule(c.earlier); {
		case found && earlier != c.index:
			corrected[earlier] = true
		case rule == bank.SkipRow:
			c.deletes = true
		case c.deletes:
			return bank.AskRule(bank.AskCorrection, c.line, c.earlier, bank.SkipRow)
		case rule != bank.CountRow:
			return bank.AskRule(bank.AskCorrection, c.line, c.earlier, bank.CountRow, bank.SkipRow)
		}
		if c.deletes {
			corrected[c.index] = true
		}
	}
	o.Drop(corrected, bank.Corrected)
	return nil
}
