package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
)

// marks is a column that says of each row whether it is money in or out, and what its words mean.
type marks struct {
	words *column
	sides map[string]field.Side
}

// markSide is the direction that a cell's word gives, if any.
func markSide(text string) field.Side {
	switch p := vocab.PhraseOf(text); {
	case text == "-" || p.Is(vocab.OutMarks):
		return field.MoneyOut
	case text == "+" || p.Is(vocab.InMarks):
		return field.MoneyIn
	}
	return field.NoSide
}

// rareMarkSide also knows the words that mean a direction only beside amounts with no sign.
func rareMarkSide(text string) field.Side {
	switch p := vocab.PhraseOf(text); {
	case p.Is(vocab.MoreOutMarks):
		return field.MoneyOut
	case p.Is(vocab.MoreInMarks):
		return field.MoneyIn
	}
	return markSide(text)
}

func isNoMark(cell string) bool { return markSide(cell) == field.NoSide }

func (l *layout) mayHoldMarks(c *column) bool {
	if l.single == nil || len(c.distinct) == 0 || c.numbers > 0 || c.units > 0 {
		return false
	}
	if c.role == descriptionRole {
		return len(l.headed(descriptionRole)) > 1 && !slices.ContainsFunc(c.distinct, isNoMark)
	}
	return c.hasRole(noRole, kindRole, outRole, inRole, amountRole)
}

// findMarks finds the column with most known words for in and out.
func (l *layout) findMarks() {
	sideOf := markSide
	if l.single != nil && l.single.negative == 0 {
		sideOf = rareMarkSide
	}
	best := 0
	for _, c := range l.where(l.mayHoldMarks) {
		sides, seen, letters := map[string]field.Side{}, map[field.Side]bool{}, false
		for _, value := range c.distinct {
			if s := sideOf(value); s != field.NoSide {
				sides[value], seen[s] = s, true
				letters = letters || len(value) == 1
			}
		}
		// A lone "C" may as well mean cleared, and one "Refund" among shops is a description.
		complete := len(sides) == len(c.distinct)
		needsBoth := letters || (!complete && c.keyRole == noRole)
		if len(seen) == 0 || (needsBoth && len(seen) < 2) {
			continue
		}
		score := len(seen)
		if complete {
			score += 2
		}
		if score > best {
			l.marks, best = marks{c, sides}, score
		}
	}
}

// findUnknownMarks looks, beside amounts with no sign, for a column of words that may mean in and out.
func (l *layout) findUnknownMarks(answers bank.Answers) {
	allKnown := l.marks.words != nil && len(l.marks.sides) == len(l.marks.words.distinct)
	if l.single == nil || l.single.negative > 0 || answers.Spending == bank.NoMark || allKnown {
		return
	}
	candidates := l.where(func(c *column) bool {
		hasStatus := slices.ContainsFunc(c.distinct, func(value string) bool { return statusOf(value) != "" })
		return l.mayHoldMarks(c) && !slices.Contains(l.keyed.parts, c) && c != l.payee && !hasStatus
	})
	if l.legs != nil {
		l.learnMarksFromParties(candidates)
		return
	}
	isAnswered := func(c *column) bool { return slices.Contains(c.distinct, answers.Spending) }
	isPlain := func(c *column) bool {
		return l.full(c) && !slices.ContainsFunc(c.distinct, func(v string) bool { return scan.HasDigit(v) || v != bank.Quote(v) })
	}
	pairs := only(candidates, func(c *column) bool {
		return (len(c.distinct) <= 2 && isAnswered(c)) || (len(c.distinct) == 2 && isPlain(c))
	})
	isKind := func(c *column) bool { return c.role == kindRole }
	if c := firstOf(prefer(prefer(pairs, isAnswered), isKind)); c != nil {
		l.marks, l.unnamed = marks{c, map[string]field.Side{c.distinct[0]: field.MoneyOut}}, true
		if len(c.distinct) == 2 {
			l.marks.sides[c.distinct[1]] = field.MoneyIn
		}
	} else if l.marks.words == nil && answers.Sign == "" {
		// Each of several types of payment has a direction of its own.
		l.marks.words = firstOf(only(candidates, func(c *column) bool { return isKind(c) && c.isLabel() && isPlain(c) }))
	}
}

// learnMarksFromParties finds the column with fewest words, each of which goes with one place of the owner's name.
func (l *layout) learnMarksFromParties(candidates []*column) {
	if l.marks.words != nil {
		return
	}
	for _, c := range only(candidates, (*column).isLabel) {
		sides, seen, agrees := map[string]field.Side{}, map[field.Side]bool{}, true
		for _, r := range l.sample {
			if side := l.legs.side(r); side != field.NoSide {
				agrees = agrees && (sides[c.in(r)] == field.NoSide || sides[c.in(r)] == side)
				sides[c.in(r)], seen[side] = side, true
			}
		}
		if agrees && len(sides) == 2 && len(seen) == 2 {
			l.marks = marks{c, sides}
			return
		}
	}
}
