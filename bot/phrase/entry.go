package phrase

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
)

// entry is a clause read as a draft, before it is judged.
type entry struct {
	models.Draft
	*clause
	price  amount
	priced bool
	// explicit marks a form that only an entry has, such as a transfer between two named accounts.
	explicit bool
	fault    error
	// wording holds the runs of tokens that make the description.
	wording []span
}

func (m *message) entry(c *clause) entry {
	e := entry{clause: c}
	m.choosePrice(&e)
	m.fill(&e)
	m.decideKind(&e)
	m.describe(&e)
	return e
}

// isQuantity reports whether a plain number comes straight before a thing, as in "2 coffees".
func (m *message) isQuantity(a amount) bool {
	return a.bare() && m.isContent(a.end) && !m.follows(a.start, paid|spent)
}

// isCount is the stricter test, for a number that could not well be the price.
func (m *message) isCount(a amount) bool {
	if a.spelled && a.bare() {
		return !m.follows(a.start, paid|spent) && (!m.Addressed || m.isContent(a.end))
	}
	if !m.isQuantity(a) || len(a.readings) != 1 {
		return false
	}
	n, err := strconv.Atoi(a.readings[0])
	if _, _, isCategory := m.named(a.end, m.categories); err != nil || isCategory {
		return false
	}
	if _, _, isPerson := m.named(a.end, m.people); isPerson || m.isContent(a.start-1) && !m.isPlural(a.end) {
		return false
	}
	category, _ := m.good(a.end)
	return m.follows(a.start, bought|got) || n == 1 || n <= dozen && (m.isPlural(a.end) || category == groceriesCategory && n%2 == 0 && !m.Addressed)
}

// likelihood ranks the numbers of a clause as its price.
func (m *message) likelihood(a amount) int {
	switch {
	case a.currencies != nil || a.sign > 0:
		return 6
	case a.cents || a.worked:
		return 5
	case m.isCount(a):
		return 0
	case a.spelled:
		return 1
	case m.isQuantity(a), m.isLabel(a), m.isYear(a):
		return 2
	case m.follows(a.start, link) && len(a.readings) == 1 && len(a.readings[0]) == 1: // "dinner for 2"
		return 3
	}
	return 4
}

func (m *message) isYear(a amount) bool {
	year, _ := m.year(a.start)
	return year != 0 && m.at(a.start).kind == digits
}

func (m *message) choosePrice(e *entry) {
	best := 1
	var rivals []amount
	for _, a := range e.amounts {
		if rank := m.likelihood(a); rank > best {
			best, rivals = rank, append(rivals[:0], a)
		} else if rank == best {
			rivals = append(rivals, a)
		}
	}
	if rivals == nil && e.amounts != nil && e.amounts[0].end < e.end && m.Addressed && e.cues == 0 && !e.amounts[0].spelled && len(e.amounts) == 1 {
		rivals = e.amounts
	}
	if rivals == nil {
		if e.misshapen.end != 0 {
			e.priced, e.price.span, e.fault = true, e.misshapen, m.refuse(badAmount, e.misshapen)
			m.take(e.misshapen)
		}
		return
	}
	e.price, e.priced = rivals[len(rivals)-1], true
	m.take(e.price.span)
	for _, rival := range rivals[:len(rivals)-1] {
		if !rival.bare() || rival.spelled || len(rivals) > 2 {
			e.unreadable = true
		} else if len(e.price.readings) > 0 && !slices.Equal(rival.readings, e.price.readings) {
			e.price.readings = slices.Concat(rival.readings, e.price.readings)
		}
	}
	// A second figure written as money is a tip, a discount or an old price, which the rules cannot tell apart.
	if best == 6 && slices.ContainsFunc(e.amounts, func(a amount) bool { return m.likelihood(a) == 5 }) {
		e.unreadable = true
	}
	if e.each {
		quantity := slices.IndexFunc(e.amounts, m.isQuantity)
		if e.unreadable = e.unreadable || quantity < 0 || len(e.amounts) != 2; !e.unreadable {
			e.price.readings = combine(e.price.readings, e.amounts[quantity].readings, decimal.Decimal.Mul)
		}
	}
	m.readLooseCurrency(e)
}

// readLooseCurrency deals with a currency that is set apart from the price, is also a word, or does not exist.
func (m *message) readLooseCurrency(e *entry) {
	if e.price.currencies != nil {
		return
	}
	next := span{e.price.end, e.price.end + 1}
	described := m.isContent(e.price.start-1) || m.alone
	_, _, isPerson := m.named(next.start, m.people)
	if code, ok := m.code(next.start); ok && described && !isPerson && !m.at(next.start).taken && !m.capitalised(next.start) && !m.isContent(next.end) && !m.is(next.start, grammar) {
		e.price.currencies = []money.Currency{code}
		if _, end := m.good(next.start); end > next.start && m.Currency != "" {
			e.price.currencies = append(e.price.currencies, m.Currency)
		}
		m.take(next)
		return
	}
	if m.is(next.start, unsupported) || described && m.looksLikeCode(next.start) {
		e.fault = m.refuse(unknownCurrency, next)
		m.take(next)
		return
	}
	for i := e.start; i < e.end; i++ {
		if found, end := m.currency(i); found != nil && !m.at(i).taken && !m.isContent(end) && m.at(i-1).kind != digits && (m.follows(i, link|with) || m.isSign(i-1, "(,") || m.at(i).kind == sign) {
			e.price.currencies = found
			m.take(span{i, end})
			return
		}
	}
}

// fill copies what was found into the draft, leaving a field empty where it is in doubt.
func (m *message) fill(e *entry) {
	for _, a := range e.charged {
		if len(a.readings) != 1 || !a.usable() || a.sign < 0 {
			e.fault = m.refuse(badAmount, a.span)
		} else if len(a.currencies) > 1 {
			e.fault = m.refuse(unknownCurrency, a.span)
		} else {
			currency, _ := settled(a.currencies)
			e.Charged = append(e.Charged, models.Stated{Amount: a.readings[0], Currency: currency})
		}
	}
	var days []models.Day
	for _, d := range e.dates {
		if d.days == nil {
			e.fault = m.refuse(badDate, d.span)
		}
		if e.priced && d.rival != 0 && d.rival == e.price.start && d.days != nil && len(e.price.readings) == 1 {
			other, _ := m.whole(d.rival)
			e.price.readings = append(e.price.readings, strconv.Itoa(d.days[0].Time().Day()))
			d.days = append(d.days, m.resolve(0, int(d.days[0].Time().Month()), other, Past)...)
		}
		for _, day := range d.days {
			if !slices.Contains(days, day) {
				days = append(days, day)
			}
		}
	}
	if e.priced && e.fault == nil && !e.price.usable() {
		e.fault = m.refuse(badAmount, e.price.span)
	}
	e.Amount, e.Doubt.Amounts = settled(slices.Compact(e.price.readings))
	e.Currency, e.Doubt.Currencies = settled(e.price.currencies)
	e.Date, e.Doubt.Dates = settled(days)
	e.Tags, e.Category, e.Split, e.Private = e.tags, e.category, e.split, e.private
	if e.due != nil {
		e.Due = e.due[0]
	}
}

// settled gives the only reading, or else all of them as a doubt.
func settled[T any](readings []T) (only T, doubt []T) {
	if len(readings) == 1 {
		return readings[0], nil
	}
	return only, readings
}

// describe makes the description from the words that are left, and finds any category among them.
func (m *message) describe(e *entry) {
	for i := e.start; i < e.end; i++ {
		start := i
		for i < e.end && !m.tokens[i].taken {
			i++
		}
		if run := m.trim(span{start, i}, e.wording == nil); run.start < run.end {
			e.wording = append(e.wording, run)
		}
	}
	var pieces []string
	for n := len(e.wording) - 1; n >= 0; n-- {
		run := e.wording[n]
		for i := run.start; i < run.end && e.Category == "" && e.Kind != models.Transfer; i++ {
			exact, end, ok := m.named(i, m.categories)
			if !ok {
				continue
			}
			// Set apart from the rest, as in "milk 3 groceries", it is only a label.
			if e.Category = exact; (n > 0 || pieces != nil) && m.trim(run, true) == (span{i, end}) {
				run.end = run.start
			}
		}
		if run.start < run.end {
			pieces = append(pieces, m.typed(run))
		}
	}
	slices.Reverse(pieces)
	e.Description = models.OneLine(strings.Join(pieces, " "))
	if e.Description == "" && !m.alone && (e.Kind == models.Income || e.Kind == models.Refund) {
		e.Description = models.OneLine(m.typed(e.verb))
	}
	if e.Description == "" && !m.alone {
		e.Description = e.Category
	}
}

// trim drops the small words and punctuation at the ends of a run. Only the first run loses a leading "with" or "the".
func (m *message) trim(s span, first bool) span {
	const punctuation = ",;:.!-–—\n*•=>→@/|~"
	leading := filler | opener
	if first {
		leading = trimmed | article
	}
	for s.start < s.end {
		end := m.past(s.start, leading)
		_, goodEnd := m.good(s.start)
		partOfName := goodEnd > end || m.touches(end) && m.at(end).kind == digits || m.at(end).gap == hyphenated || m.at(end).gap == elided && m.is(s.start, self) && !m.is(end, filler) ||
			m.is(s.start, article) && m.capitalised(s.start) && m.capitalised(end) && !m.compounds
		if m.isSign(s.start, punctuation+")") || m.isSign(s.start, "(") && s.start+1 == s.end {
			s.start++
		} else if end > s.start && end <= s.end && !partOfName {
			s.start = end
		} else {
			break
		}
	}
	for s.start < s.end {
		start := m.before(s.end, trimmed)
		if m.isSign(s.end-1, punctuation+"(") || m.at(s.end-1).kind == picture && (!first || m.at(s.start).kind != picture) {
			s.end--
		} else if start < s.end && start >= s.start && !m.tied(start) {
			s.end = start
		} else {
			break
		}
	}
	return s
}
