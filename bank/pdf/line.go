package pdf

import (
	"slices"
	"strings"

	"tuppence/bank/internal/vocab"
)

// line is a printed line as dates, amounts and text. It has at least one token.
type line struct {
	// index counts from zero through the whole document.
	index, page int
	y, height   float64
	tokens      []*token
	// date and amounts are the tokens that stand in a table's columns.
	date    *token
	amounts []*token
	// header is the last line before it that names columns, if there is one.
	header *line
	// repeated means that another page has the same words in the same place.
	repeated bool
}

func (l *line) left() float64 { return l.tokens[0].left }

func (l *line) text() string { return textOf(l.tokens) }

func (l *line) phrase() vocab.Phrase { return vocab.PhraseOf(l.text()) }

func textOf(tokens []*token) string {
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

// wordsOf is the text without dates and amounts.
func wordsOf(tokens []*token) string {
	return textOf(slices.DeleteFunc(slices.Clone(tokens), func(t *token) bool { return t.kind != textToken }))
}

// leadingDate is the date that starts the line. A serial number or a weekday may come before it.
func (l *line) leadingDate() *token {
	first := l.tokens[0]
	if first.kind == dateToken {
		return first
	}
	if len(l.tokens) == 1 || strings.ContainsAny(first.text, ":") {
		return nil
	}
	isShort := !strings.Contains(first.text, " ") || strings.Trim(first.text, "0123456789 *^#") == ""
	if second := l.tokens[1]; isShort && second.kind == dateToken && (second.startsCell || second.endsCell) {
		return second
	}
	return nil
}

// laterDate is a date that has a cell of its own on a line with amounts.
func (l *line) laterDate() *token {
	at := slices.IndexFunc(l.tokens, func(t *token) bool { return t.kind == dateToken && t.startsCell && t.endsCell })
	if at < 0 || !slices.ContainsFunc(l.tokens, (*token).isTableAmount) {
		return nil
	}
	return l.tokens[at]
}

// isDateHeading reports whether the line is one date and little else, as above a day's payments.
func (l *line) isDateHeading() bool {
	const weekdayBytes = 14
	others := slices.ContainsFunc(l.tokens, func(t *token) bool { return t != l.date && (t.kind != textToken || t.startsCell && t != l.tokens[0]) })
	return l.date != nil && !others && len(wordsOf(l.tokens)) <= weekdayBytes
}

// isHeader reports whether the line names a table's columns.
func (l *line) isHeader() bool {
	if len(l.tokens) < 2 || l.date != nil || len(l.amounts) > 0 {
		return false
	}
	named := 0
	for _, t := range l.tokens {
		p := vocab.PhraseOf(t.text)
		if p.Has(vocab.DateWords) || p.Has(vocab.DescriptionWords) || p.Has(vocab.AmountWords) || p.Has(vocab.BalanceWords) || sideOf(t.text) != 0 {
			named++
		}
	}
	return named >= 2 && named*2 >= len(l.tokens)
}

// splitAbreast parts a line on which several short rows stand side by side, as lists of cheques do.
func splitAbreast(tokens []*token) [][]*token {
	for width := 2; width*2 <= len(tokens); width++ {
		group := tokens[:width]
		isRow := slices.ContainsFunc(group, func(t *token) bool { return t.kind == dateToken }) && group[width-1].isTableAmount()
		repeats := len(tokens)%width == 0 && slices.EqualFunc(tokens[width:], tokens[:len(tokens)-width], func(a, b *token) bool { return a.kind == b.kind })
		if isRow && repeats {
			return slices.Collect(slices.Chunk(tokens, width))
		}
	}
	return [][]*token{tokens}
}

// sideOf gives 1 for a heading that means money in, -1 for money out, and 0 for one that means neither or both.
func sideOf(heading string) int {
	p := vocab.PhraseOf(heading)
	_, unit, _ := strings.Cut(string(p), " amount in ") // "Amount in EUR" names a currency.
	if p.Has(vocab.NotASideWords) || unit != "" || strings.Contains(heading, "€") && p.Has(vocab.AmountWords) {
		return 0
	}
	side := 0
	if p.Has(vocab.InWords) || p.Has(vocab.ReceiptsWords) || p.Is(vocab.BareIn) {
		side++
	}
	if p.Has(vocab.OutWords) || p.Has(vocab.SpendingWords) {
		side--
	}
	return side
}
