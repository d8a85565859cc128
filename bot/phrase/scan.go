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
	each       bool
	cues       role // The verbs and other words that say what kind of entry it is.
	verb       span // The most telling of them.
	measures   int  // Numbers that are a time, a weight or the like.
	unreadable bool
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
		(*message).scanMark, (*message).scanSplit, (*message).scanField, (*message).scanDate, (*message).scanAccount,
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
	case m.isSign(i, "=") && (c.amounts != nil && !m.isQuantity(c.amounts[len(c.amounts)-1]) || c.charged != nil || m.alone):
		if a, ok := m.amount(i + 1); ok {
			c.charged = append(c.charged, a)
			return a.end
		}
	case m.is(i, private) && !m.tied(i):
		// "private lesson 40" is no secret, but "private gift 80" may be meant as one.
		if end := m.past(i, private); !m.tied(end) && (c.amounts != nil || i == c.start && !m.isContent(end) || m.Addressed) {
			c.private = true
			return end
		}
	case t.kind == digits && (i == 0 || m.isSign(i-1, "\n")) && len(t.fold) <= 2 && m.isSign(i+1, ".)") && m.isContent(i+2) && !m.is(i+2, monthName):
		return i + 2 // The number of a line in a list.
	case m.is(i, each) && c.amounts != nil:
		c.each = true
		return m.past(i, each)
	}
	return i
}

// scanField reads "category Pets" and "account Visa", which may name something new.
func (m *message) scanField(i int, c *clause) int {
	field, at, ok := m.find(i, fieldName)
	if !ok || m.tied(i) || m.tied(at) || field.key != "category" && field.key != "account" {
		return i
	}
	if _, _, named := m.named(i, m.accounts); named {
		return i
	}
	at = m.pastSign(at, ":=")
	if m.alone {
		at = m.pastAll(at, to|correcting)
	}
	names := m.categories
	if field.key == "account" {
		names = m.accounts
	}
	exact, end, known := m.named(at, names)
	if !known || m.isContent(end) && m.alone {
		if field.key == "account" && !m.alone && c.amounts == nil { // "account fee 5"
			return i
		}
		end = m.endOfName(at)
		exact = m.typed(span{at, end})
	}
	switch {
	case exact == "":
		return i
	case field.key == "category":
		c.category = exact
	default:
		c.accounts = append(c.accounts, accountMention{span: span{i, end}, name: exact})
	}
	return end
}

// endOfName finds the end of a name that the household does not have yet.
func (m *message) endOfName(i int) int {
	end := i
	for end < i+5 && (m.at(end).kind == word || m.isSign(end, "&")) && !m.at(end).taken {
		if end > i {
			_, _, isAccount := m.named(end, m.accounts)
			if _, isDate := m.date(end, Past); isDate || isAccount || m.is(end, private|splitting|fieldName|from|to|with|due) {
				break
			}
		}
		end++
	}
	return end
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

func (m *message) scanAccount(i int, c *clause) int {
	if m.tied(i) {
		return i
	}
	lead, at, led := m.find(i, from|to|with|link)
	if _, _, ok := m.named(i, m.accounts); ok {
		at, led = i, false
	} else if led {
		at = m.past(at, article)
	}
	exact, end, known := m.named(at, m.accounts)
	if !known {
		means, after, ok := m.find(at, cash|card)
		if !ok || m.tied(after) {
			return i
		}
		// "card" alone may be a birthday card.
		if exact, end = m.accountFor(means.role), after; means.role == card && c.amounts == nil && (!led || lead.role != with) {
			return i
		}
	}
	// In "main course 12" and "visa fee 80" the name is part of the description.
	if m.isContent(end) && !m.is(end, card|fieldName|currencyName|relativeDay|weekdayName|shift|splitting|private) && (c.amounts == nil && !led || !known) {
		return i
	}
	if after := m.past(end, card|fieldName); !m.isContent(after) {
		end = after
	}
	if exact == "" && m.alone && m.is(at, cash) {
		exact = m.cashAccount
	}
	mention := accountMention{span: span{i, end}, name: exact}
	if led {
		mention.side = m.at(i).roles & (from | to)
	}
	if c.meansOfPayment = true; exact != "" {
		c.accounts = append(c.accounts, mention)
	}
	return end
}

// scanNumber notes an amount, or steps over a number that is something else. Neither is taken yet.
func (m *message) scanNumber(i int, c *clause) int {
	a, ok := m.amount(i)
	if !ok {
		return i
	}
	first := m.at(i).kind == digits
	inName := first && m.touches(i) && (m.at(i-1).kind == word && !a.cents && a.currencies == nil || m.isSign(i-1, "-/") && m.touches(i-1) && a.bare())
	switch {
	case m.isArticle(a), a.spelled && m.tied(i):
		return i
	case m.isSign(a.end, ":") && m.touches(a.end) && m.touches(a.end+1) && m.at(a.end+1).kind == digits:
		c.measures++
		return a.end + 2
	case inName:
	case m.isMeasure(a), m.isClock(a):
		c.measures++
		return max(a.end, m.past(a.end, unit))
	case m.touches(a.end) && m.at(a.end).kind == word && m.at(a.end-1).kind == digits && !m.is(a.end, unsupported):
		if !m.is(a.end, ordinalEnd|times) && m.isContent(i-1) && !m.isContent(a.end+1) && (!a.bare() || m.Addressed && m.touches(a.end+1) && m.at(a.end+1).kind == digits) || strings.Trim(m.at(a.end).fold, "o") == "" {
			c.misshapen = span{i, a.end + 1}
		} else if a.cents && len(m.at(a.end).fold) > 2 {
			c.amounts = append(c.amounts, a)
		}
	case m.touches(a.end) && m.isSign(a.end, "-–/") && m.touches(a.end+1) && m.at(a.end+1).kind != sign:
		c.measures++
		return a.end + 2
	default:
		c.amounts = append(c.amounts, a)
	}
	return a.end
}

// isMeasure reports whether a unit follows the number, as in "2 kg" or "3 pounds of apples".
func (m *message) isMeasure(a amount) bool {
	if a.currencies != nil {
		return m.is(a.end-1, unit) && m.is(a.end, dateLink) && !a.cents
	}
	end := m.past(a.end, unit)
	if end == a.end || m.at(end).gap == hyphenated {
		return false
	}
	if _, isDate := m.date(a.end, Past); isDate {
		return false
	}
	_, goodEnd := m.good(a.end)
	return m.touches(a.end) || goodEnd <= end && (!a.cents || !m.isContent(end))
}

// isClock reports whether a number after a word such as "at" is a time of day.
func (m *message) isClock(a amount) bool {
	return m.follows(a.start, clockLead) && m.couldBeTime(a)
}

func (m *message) couldBeTime(a amount) bool {
	if len(a.readings) != 1 || a.currencies != nil || a.worked {
		return false
	}
	hours, minutes, _ := strings.Cut(a.readings[0], ".")
	hour, _ := strconv.Atoi(hours)
	return hour <= 24 && (minutes == "" || len(minutes) == 2 && minutes < "60")
}

// scanCue notes a word that says what kind of entry it is.
func (m *message) scanCue(i int, c *clause) int {
	meaning, end, ok := m.find(i, verbs|back)
	if _, longer, _ := m.find(i, veto|talk|filler); !ok || longer > end || m.tied(end) || m.at(i).gap == hyphenated {
		return max(i+1, longer)
	}
	for _, other := range m.tokens[i].terms {
		if slices.Equal(other.rest, meaning.rest) {
			c.cues |= other.role & (verbs | back)
		}
	}
	if meaning.role != back && (c.verb.end == 0 || meaning.role&(paid|spent|bought|got) == 0) {
		c.verb = span{i, end}
	}
	return end
}
