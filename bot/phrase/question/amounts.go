package question

import (
	"slices"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// amount reads a figure at i, with any currency beside it, in minor units of the household's currency.
func (s *sentence) amount(i int) (minor int64, end int, ok bool) {
	end = i
	if s.is(end, currency) {
		end++
	}
	if !s.is(end, figure) || s.is(end, ordinal) {
		return 0, i, false
	}
	end++
	if s.item(end).unit != "" || s.item(end).month != 0 && s.dayNumber(end-1) != 0 {
		return 0, i, false
	}
	if s.is(end, currency) && !s.is(i, currency) {
		end++
	}
	context := s.words.Context
	context.Currency = s.house.Currency
	text := s.typed(i, end)
	mention, _, ok := s.words.Money(text, context)
	if !ok || len(mention.Amounts) == 0 {
		return 0, i, false
	}
	if len(mention.Amounts) > 1 {
		s.refuse("two_amounts", models.TextArg(text), models.TextArg(mention.Amounts[0]), models.TextArg(mention.Amounts[1]))
	}
	if len(mention.Currencies) == 1 && mention.Currencies[0] != s.house.Currency {
		s.refuse("filter_currency", models.TextArg(s.house.Currency))
	}
	major, err := decimal.NewFromString(mention.Amounts[0])
	if err != nil {
		return 0, i, false
	}
	exact, err := money.Exact(major, s.house.Currency)
	return exact.Minor, end, err == nil
}

// readBounds reads "over 100" and "at most 20". It runs before dates are read, so that "over 2000" is no year.
func (s *sentence) readBounds() {
	for i := range s.items {
		if !s.is(i, more|less|atLeast|atMost) {
			continue
		}
		next := i + 1
		for s.is(next, small|compare) {
			next++
		}
		minor, end, ok := s.amount(next)
		overAYear := s.is(i, small) && s.yearNumber(next) >= s.today().Time().Year()-1 // "over 2025"
		if !ok || overAYear {
			continue
		}
		switch bounds := &s.Query.Amount; {
		case s.is(i, more):
			bounds.MinMinor = minor + 1
		case s.is(i, atLeast):
			bounds.MinMinor = minor
		case s.is(i, less) && minor > 1:
			bounds.MaxMinor = minor - 1
		case s.is(i, atMost) && minor > 0:
			bounds.MaxMinor = minor
		default:
			s.giveUp(i, end)
		}
		s.take(i, end)
	}
}

// maxLimit is the most entries that "the last 20" can ask for.
const maxLimit = 30

// readFigures reads the numbers that are no dates: a range of amounts, how many entries to list, or one amount.
func (s *sentence) readFigures() {
	const ordering = last | largest | smallest | earliest
	for i := range s.items {
		n := s.count(i)
		counts := s.is(i-1, ordering) || s.is(i+1, ordering) || s.is(i+1, entries) && s.has(ordering|show|list)
		if n > 0 && n <= maxLimit && counts && !s.is(i, small) && !s.is(i+1, currency) {
			s.Limit = n
			s.take(i, i+1)
			continue
		}
		low, end, ok := s.amount(i)
		if !ok || s.partOfText(i, end) {
			continue
		}
		first, high := i, low
		if upper, after, ok := s.amount(end + 1); ok && (s.is(end, to|until) || s.is(end, and) && s.is(i-1, between)) {
			high, end = upper, after
			if s.is(i-1, between|from) {
				first--
			}
		}
		// Outside a command, one bare figure is more likely a payment that is being reported.
		bare := low == high && !s.strict
		if bare || high == 0 || s.Query.Amount != (report.AmountRange{}) {
			s.giveUp(first, end)
			continue
		}
		s.Query.Amount = report.AmountRange{MinMinor: min(low, high), MaxMinor: max(low, high)}
		s.take(first, end)
	}
}

// partOfText reports whether a whole number belongs to the words beside it, as in "room 101", and marks it so.
func (s *sentence) partOfText(i, end int) bool {
	if end != i+1 || s.items[i].number == 0 {
		return false
	}
	for _, neighbour := range []int{i - 1, i + 1} {
		other := s.item(neighbour)
		isText := s.isText(neighbour) || other.number != 0 && other.roles == 0
		if isText && s.mentioned(other.fold+" "+s.items[i].fold) {
			other.sense, other.known = sense{}, false
			s.items[i].sense, s.items[i].known = sense{}, false
			return true
		}
	}
	return false
}

// isForeign reports whether the item at i names a currency that cannot be the household's.
func (s *sentence) isForeign(i int) bool {
	context := s.words.Context
	context.Currency = s.house.Currency
	mention, _, ok := s.words.Money("1 "+s.typed(i, i+1), context)
	return ok && len(mention.Currencies) > 0 && !slices.Contains(mention.Currencies, s.house.Currency)
}
