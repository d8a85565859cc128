package grid

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
)

// texts is where a table says what a payment was for.
type texts struct {
	// keyed gives the text of a line's key, and shown the rest of its description after the payee.
	keyed, shown description
	payee, kind  *column
	// parties stands in for payee where the payer and the payee each have a column.
	parties *parties
	// isKeyed means that the description is just the text of the key.
	isKeyed bool
}

// description joins the cells of some columns. If those are empty, it takes the first memo that is not.
type description struct{ parts, memos []*column }

func (d description) in(r Row) (text string) {
	for _, c := range d.parts {
		text = scan.Describe(text, c.in(r))
	}
	for _, c := range d.memos {
		if text == "" {
			text = scan.OneLine(c.in(r))
		}
	}
	return text
}

func (l *layout) findTexts() {
	l.keyed = l.keyedDescription()
	l.shown = l.keyed
	l.kind = firstOf(l.where(func(c *column) bool {
		return c.role == kindRole && c.text() && (c != l.marks.words || len(l.marks.sides) < len(c.distinct))
	}))
	if l.legs != nil {
		l.parties = l.legs.parties
	} else {
		l.parties = l.findParties()
	}
	if l.parties != nil {
		isOther := func(c *column) bool { return c != l.parties.first && c != l.parties.second }
		l.shown = description{only(l.keyed.parts, isOther), nil}
		if len(l.shown.parts) == 0 {
			l.shown.parts = only([]*column{firstOf(l.headed(memoRole))}, func(c *column) bool { return c != nil })
		}
		return
	}
	l.findPayee()
	l.isKeyed = slices.Equal(l.shown.parts, l.keyed.parts) && (l.payee == nil || slices.Contains(l.keyed.parts, l.payee))
}

// keyedDescription picks the columns whose text goes into a stored key, so it must not change.
func (l *layout) keyedDescription() (d description) {
	const maxParts = 3
	filled := l.where(func(c *column) bool { return c.filled > 0 && c != l.marks.words })
	headed := func(r role) []*column { return only(filled, func(c *column) bool { return c.keyRole == r }) }
	d.parts, d.memos = append(headed(payeeRole), headed(descriptionRole)...), headed(memoRole)
	d.parts = prefer(d.parts[:min(len(d.parts), maxParts+1)], l.varies)
	if len(d.parts) == 0 {
		d.parts, d.memos = d.memos[:min(len(d.memos), maxParts)], nil
	}
	richest := l.richest(only(filled, func(c *column) bool {
		isUndated := c.keyRole == dateRole && c.dates == 0
		return c.text() && (isUndated || slices.Contains([]role{noRole, kindRole, originalRole}, c.keyRole))
	}))
	switch {
	case richest == nil:
	case len(d.parts) == 0:
		d.parts = []*column{richest}
	default:
		d.memos = append(d.memos, richest)
	}
	return d
}

// varies is false for a column that is the same on every row, and so names the account and not the payment.
func (p *profile) varies(c *column) bool {
	return len(c.distinct) > 1 || c.filled < p.dated || p.dated < 3
}

// findPayee goes by a heading, and otherwise takes the column of words that tells apart rows with one description.
func (l *layout) findPayee() {
	wordy := l.where(func(c *column) bool { return c != l.marks.words && l.varies(c) && l.wordy(c) })
	l.payee = firstOf(only(wordy, func(c *column) bool { return c.role == payeeRole }))
	others := only(wordy, func(c *column) bool { return !slices.Contains(l.keyed.parts, c) })
	unknown := only(others, func(c *column) bool { return c.role == noRole })
	if l.payee == nil {
		l.payee = l.richest(only(unknown, l.tellsApart))
	}
	l.shown.parts = slices.Concat(l.keyed.parts, only(others, func(c *column) bool { return c.role == descriptionRole && c.keyRole == noRole }))
	isHeaded := func(c *column) bool { return c != nil && c.hasRole(payeeRole, descriptionRole) }
	if isHeaded(l.payee) || slices.ContainsFunc(l.shown.parts, isHeaded) {
		return
	}
	// With no heading to go by, any column of varied words may hold the payee.
	const maxGuesses = 2
	varied := only(unknown, l.seldomRepeats)
	slices.SortStableFunc(varied, func(a, b *column) int { return l.richness(b) - l.richness(a) })
	l.shown.parts = append(l.shown.parts, varied[:min(len(varied), maxGuesses)]...)
}

// tellsApart reports whether a column's words vary among rows that have the same description,
// and more than a status or a direction would.
func (l *layout) tellsApart(c *column) bool {
	first, differs := map[string]string{}, false
	for _, r := range l.sample {
		text, own := vocab.Wording(l.keyed.in(r)), vocab.Wording(c.in(r))
		if own == "" {
			continue
		}
		first[text] = cmp.Or(first[text], own)
		differs = differs || first[text] != own
	}
	return differs && l.seldomRepeats(c)
}

func (p *profile) seldomRepeats(c *column) bool {
	return len(c.distinct) > maxDistinct || len(c.distinct)*3 > c.filled*2
}

// wordy reports whether a column holds words, and not codes, numbers or addresses.
func (p *profile) wordy(c *column) bool {
	if !c.text() {
		return false
	}
	const bytesInAWord = 4
	cells, size := 0, 0
	for _, r := range p.sample {
		if cell := c.in(r); cell != "" {
			cells++
			for word := range strings.FieldsSeq(cell) {
				if !strings.ContainsAny(word, "0123456789@") {
					size += len(word)
				}
			}
		}
	}
	return size >= bytesInAWord*cells && cells > 0
}

// richest is the column with the most varied words, or nil if there are no columns.
func (p *profile) richest(columns []*column) *column {
	if len(columns) == 0 {
		return nil
	}
	return slices.MaxFunc(columns, func(a, b *column) int { return cmp.Compare(p.richness(a), p.richness(b)) })
}

// richness is high for varied words, and low for account numbers and repeated labels.
func (p *profile) richness(c *column) int {
	letters, seen := 0, map[string]bool{}
	for _, r := range p.sample {
		cell := c.in(r)
		if seen[cell] {
			continue
		}
		seen[cell] = true
		for _, char := range cell {
			if char >= 'A' {
				letters++
			}
		}
	}
	return letters
}

// readTexts gives a line its words.
func (l *layout) readTexts(r Row, line *bank.Line) {
	line.Payee, line.Type = scan.OneLine(l.payee.in(r)), scan.OneLine(l.kind.in(r))
	if l.parties != nil {
		line.Payee = scan.OneLine(l.parties.other(r))
	}
	keyed := l.keyed.in(r)
	line.Description = keyed
	if !l.isKeyed {
		line.Description = scan.Describe(line.Payee, l.shown.in(r))
	}
	if line.Description != keyed {
		line.KeyParts = &bank.KeyParts{Text: keyed}
	}
	line.ID, line.Account, line.Category = scan.OneLine(l.id.in(r)), scan.OneLine(l.account.in(r)), scan.OneLine(l.category.in(r))
	if l.tags != nil {
		line.Tags = scan.SplitTags(l.tags.in(r), ",;")
	}
}
