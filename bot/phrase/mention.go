package phrase

import (
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// Mention is an amount as somebody wrote it.
type Mention struct {
	// Amounts holds each possible reading, as a plain decimal.
	Amounts []string
	// Currencies holds what the sign or name beside it could mean.
	Currencies []money.Currency
	Spelled    bool
}

// Mentions lists every amount in free text, in digits or spelled out.
// A sum such as "12+3.50" is one amount, and the numbers in a date are none.
func (r *Reader) Mentions(text string, c Context) []Mention {
	m := figuresOf(r.open(text, c))
	var mentions []Mention
	for i := 0; i < len(m.tokens); {
		if d, ok := m.date(i, Past); ok && d.days != nil && d.rival == 0 {
			i = d.end
		} else if a, ok := m.amount(i); ok {
			if i = a.end; a.readings != nil && !m.isArticle(a) {
				mentions = append(mentions, a.mention())
			}
		} else {
			i++
		}
	}
	return mentions
}

// DaysIn lists every day that free text may name, taken as past. A figure that could be an amount is no day.
func (r *Reader) DaysIn(text string, c Context) (days []models.Day) {
	m := figuresOf(r.open(text, c))
	for i := 0; i < len(m.tokens); {
		d, ok := m.date(i, Past)
		if !ok || d.days == nil || d.rival != 0 {
			i++
			continue
		}
		for _, day := range d.days {
			if !d.planned && !slices.Contains(days, day) {
				days = append(days, day)
			}
		}
		i = d.end
	}
	return days
}

// Money reads text that is one amount and nothing else. Zero is an amount.
func (r *Reader) Money(text string, c Context) (mention Mention, negative, ok bool) {
	m := figuresOf(r.open(strings.TrimSpace(text), c))
	m.alone = true
	a, ok := m.amount(0)
	if !ok || a.readings == nil || m.isArticle(a) || !m.endsAt(a.end) {
		return Mention{}, false, false
	}
	return a.mention(), a.sign < 0, true
}
