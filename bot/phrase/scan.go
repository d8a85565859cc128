package phrase

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/models"
)

// clause is the part of a message that may be one entry, with what was found in it.
type clause struct {
	span
	amounts []amount
	// misshapen is a figure run into letters, such as "3.5o".
	misshapen  span
	dates      []date
	due        []models.Day
	charged    []amount
	tags       []string
	reference  models.Number
	accounts   []accountMention
	category   string // Named on purpose.
	split      *models.Split
	splitSpan  span
	private    bool
	multiples  []amount // Counts run into their sign: "2x" and "x2".
	each       span     // The word that makes a price one thing's.
	cues       role     // The verbs and other words that say what kind of entry it is.
	verb       span     // The most telling of them.
	measures   int      // Numbers that are a time, a weight or the like.
	unreadable bool
	fault      error
	// meansOfPayment marks "cash" or "by card", which need not name an account.
	meansOfPayment bool
	// opening is the separator before it: "\n", ",", ";", ":" or "and".
	opening string
}

// planned reports whether a date in the clause points ahead.
func (c *clause) planned() bool {
	return slices.ContainsFunc(c.dates, func(d date) bool { return d.planned })
}

type accountMention struct {
	span
	name string
	side role // from, to, or neither.
}

// scan cuts the message at its separators, and takes out of each clause all but the description.
func (m *message) scan() []clause {
	clauses := []clause{{}}
	for i := 0; i < len(m.tokens); {
		c := &clauses[len(clauses)-1]
		if opening, end := m.separator(i, c); end > i {
			c.end = i
			clauses = append(clauses, clause{span: span{end, end}, opening: opening})
			i = end
			continue
		}
		i = m.scanOne(i, c)
	}
	clauses[len(clauses)-1].end = len(m.tokens)
	return clauses
}

func (m *message) separator(i int, c *clause) (opening string, end int) {
	switch {
	case m.isSign(i, "\n,;:"):
		return m.tokens[i].fold, i + 1
	case c.amounts == nil:
	case m.isSign(i, ".!") && !m.touches(i+1) && m.at(i+1).kind == word:
		return ";", i + 1
	case m.is(i, and) && !m.tied(i) && !m.tied(i+1), m.isSign(i, "+/|") && !m.touches(i) && !m.touches(i+1):
		return "and", max(i+1, m.past(i, and))
	}
	return "", i
}

// scanOne reads whatever starts at i into the clause.
func (m *message) scanOne(i int, c *clause) int {
	if end := m.pastName(i); end > i {
		return end
	}
	for _, read := range [...]func(*message, int, *clause) int{
		(*message).scanMark, (*message).scanEach, (*message).scanSplit, (*message).scanField, (*message).scanDate, (*message).scanAccount,
	} {
		if end := read(m, i, c); end > i {
			m.take(span{i, end})
			return end
		}
	}
	if end := m.scanNumber(i, c); end > i {
		return end
	}
	return m.scanCue(i, c)
}

// pastName steps over a known name of several words, so that the 7 of "7-eleven" is no amount.
func (m *message) pastName(i int) int {
	if _, end, ok := m.named(i, m.categories); ok && end > i+1 {
		return end
	}
	if _, _, ok := m.named(i, m.accounts); !ok && !m.is(i, verbs|card) {
		if _, end := m.good(i); end > i+1 {
			return end
		}
	}
	return i
}

// scanMark reads a tag, an entry's number, what was charged, or "private".
func (m *message) scanMark(i int, c *clause) int {
	switch t := m.at(i); {
	case t.kind == hashtag:
		tag := strings.TrimRight(m.typed(span{i, i + 1})[1:], "-")
		if number, err := strconv.ParseInt(tag, 10, 64); err == nil {
			c.reference = models.Number(number)
			return i
		}
		if !slices.Contains(c.tags, tag) {
			c.tags = append(c.tags, tag)
		}
		return i + 1
	case m.isSign(i, "=") && (c.amounts != nil && !m.isQuantity(c.amounts[len(c.amounts)-1]) || c.charged != nil || m.revising):
		return m.scanCharged(i, c)
	case m.is(i, private) && !m.tied(i):
		// "private lesson 40" is no secret, but "private gift 80" may be meant as one.
		if end := m.past(i, private); !m.tied(end) && (c.amounts != nil || i == c.start && !m.isContent(end) || m.Addressed) {
			c.private = true
			return end
		}
	case t.kind == digits && (i == 0 || m.isSign(i-1, "\n")) && len(t.fold) <= 2 && m.isSign(i+1, ".)") && m.isContent(i+2) && !m.is(i+2, monthName):
		return i + 2 // The number of a line in a list.
	}
	return i
}

// scanCharged reads what follows the "=" at i.
func (m *message) scanCharged(i int, c *clause) int {
	a, ok := m.amount(i + 1)
	switch {
	case ok && a.currencies == nil && (m.unsupported(a.end) || m.looksLikeCode(a.end)):
		c.fault = m.refuse(unknownCurrency, span{a.end, a.end + 1})
		return a.end + 1
	case ok:
		c.charged = append(c.charged, a)
		return a.end
	case m.isContent(i+1) && m.endsAt(i+2) && m.pastThing(i+1) == i+1:
		c.fault = m.refuse(badAmount, span{i + 1, i + 2})
		return i + 2
	}
	return i
}

func (m *message) scanDate(i int, c *clause) int {
	if at := m.past(i, due); at > i && c.reports(lent|borrowed) {
		if d, ok := m.date(m.pastAll(at, due), Future); ok {
			if len(d.days) == 1 && d.days[0] == m.Today && m.is(d.end-1, weekdayName|shortWeekday) {
				d.days[0] = m.Today.Add(7) // Said on a Friday, "due friday" is a week away.
			}
			if c.due = d.days; d.days == nil {
				c.dates = append(c.dates, d)
			}
			return d.end
		}
	}
	d, ok := m.date(i, Past)
	if !ok {
		return i
	}
	c.dates = append(c.dates, d)
	return d.end
}

// scanCue notes a word that says what kind of entry it is.
func (m *message) scanCue(i int, c *clause) int {
	meaning, end, ok := m.find(i, verbs|back)
	if _, longer, _ := m.find(i, veto|stating|talk|filler); !ok || longer > end || m.tied(end) || m.at(i).gap == hyphenated {
		return max(i+1, longer)
	}
	for other := range m.words.starting(m.tokens[i].fold) {
		if i+int(other.words) == end && m.continues(i, other, nil) {
			c.cues |= other.role & (verbs | back)
		}
	}
	if meaning.role != back && (c.verb.end == 0 || meaning.role&(paid|spent|bought|got) == 0) {
		c.verb = span{i, end}
	}
	return end
}
