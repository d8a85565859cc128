package pdf

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
)

// direction gives 1 if what raises the printed balance is money in, and -1 if it is spending, as on most cards.
// The arithmetic is the same either way, so words decide. Alone says that the document has no other account.
func (p *proof) direction(lines []bank.Line, alone bool) (bank.Figure, error) {
	if votes := p.votesOfLabels(); votes != 0 {
		return bank.Figure(1).SignedAs(bank.Figure(votes)), nil
	}
	rising, credits := 0, 0
	for _, l := range lines {
		way := cmp.Compare(l.Amount, 0)
		rising += way
		if words := vocab.PhraseOf(l.Description); words.Has(vocab.CreditWords) || words.Has(vocab.IncomeWords) {
			credits += way
		}
	}
	// The lines' own words and number must bear the label out: a current account has a credit limit too.
	const fewLines = 2
	calledCard := alone && p.opts.Card
	isCard := calledCard || p.looksLikeCard()
	followsBalance := p.running || p.byBalances && p.opening != p.closing
	mayBeOwed := followsBalance && p.labelled && (p.opening > 0 || p.closing > 0)
	risesBySpending := credits < 0 || credits == 0 && rising >= 0
	fallsBySpending := credits > 0 || credits == 0 && rising < 0
	switch {
	case isCard && mayBeOwed && risesBySpending, isCard && rising > fewLines && credits <= 0:
		return -1, nil
	case calledCard && mayBeOwed && credits == 0 && rising >= -fewLines:
		return -1, nil
	case rising > fewLines && credits < 0:
		return -1, nil
	case fallsBySpending && (rising < 0 || followsBalance), isCard && followsBalance && p.labelled && !mayBeOwed:
		return 1, nil
	case isCard, !followsBalance:
	case p.running, rising < 0, p.hasMark(plusMark) && p.hasMark(minusMark), credits == 0 && rising <= fewLines && p.hasMark(minusMark):
		return 1, nil
	}
	return p.askDirection(lines)
}

func (p *proof) hasMark(m mark) bool {
	return slices.ContainsFunc(p.payments, func(pay payment) bool { return pay.items[0].mark == m })
}

// askDirection asks which sign spending has, and shows a line with the sign that it has been read with.
func (p *proof) askDirection(lines []bank.Line) (bank.Figure, error) {
	switch p.opts.Sign {
	case bank.Negative:
		return 1, nil
	case bank.Positive:
		return -1, nil
	}
	l := lines[max(0, slices.IndexFunc(lines, func(l bank.Line) bool { return l.Amount > 0 }))]
	return 0, bank.AskAbout(bank.AskSign, l, "", bank.Negative, bank.Positive)
}

// votesOfLabels counts the payments that rise where a mark, a column or a section says money in, less those that disagree.
func (p *proof) votesOfLabels() int {
	var marks, columns, sections int
	var sides [3]bool
	for _, pay := range p.payments {
		way, it := cmp.Compare(pay.move, 0), pay.items[0]
		switch it.mark {
		case creditMark:
			marks += way
		case debitMark:
			marks -= way
		}
		columns += way * sideOf(pay.line.heading(it.token))
		sections += way * pay.section.side
		sides[pay.section.side+1] = true
	}
	// One heading over all the rows may be no more than a title.
	hasBothSides := sides[0] && sides[2]
	if !p.bySection && !hasBothSides {
		sections = 0
	}
	return cmp.Or(marks, columns, sections)
}
