package phrase

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// maxFigureLength is far beyond any amount, and bounds the arithmetic.
const maxFigureLength = 32

// readFigure gives the plain decimals that digits and marks can stand for, in a
// currency with so many places. A malformed figure has none.
func (r *Reader) readFigure(figure string, places int32) []string {
	if len(figure) > maxFigureLength {
		return nil
	}
	last := strings.LastIndexAny(figure, ".,")
	if last < 0 {
		return ungrouped(figure, "")
	}
	head, mark, tail := figure[:last], figure[last], figure[last+1:]
	switch {
	case strings.IndexByte(head, mark) >= 0:
		return ungrouped(figure, "")
	case len(tail) != 3 || head == "" || head[0] == '0' || len(head) > 3:
		return ungrouped(head, tail)
	}
	thousands, fraction := ungrouped(figure, ""), ungrouped(head, tail)
	switch {
	case thousands == nil || fraction == nil:
		return nil
	case places == 3 && mark == r.decimalMark:
		return fraction
	case places == 0, places < 3 && mark != r.decimalMark:
		return thousands
	}
	// "1.234" where the point is the decimal mark: thousands in a foreign style, or a slip of the thumb.
	return append(thousands, decimal.RequireFromString(fraction[0]).Round(places).String())
}

// ungrouped checks the groups of a whole number (threes, or India's twos) and joins it to its fraction.
func ungrouped(whole, fraction string) []string {
	if skip(fraction, 0, isDigit) < len(fraction) {
		return nil
	}
	if first := skip(whole, 0, isDigit); first < len(whole) {
		groups := strings.Split(whole, string(runeAt(whole, first)))
		if first == 0 || first > 3 || whole[0] == '0' || len(groups[len(groups)-1]) != 3 {
			return nil
		}
		for _, group := range groups[1:] {
			if skip(group, 0, isDigit) < len(group) || len(group) != len(groups[1]) && len(group) != 3 || len(group) < 2 || len(group) > 3 {
				return nil
			}
		}
		whole = strings.Join(groups, "")
	}
	if whole = strings.TrimLeft(whole, "0"); whole == "" {
		whole = "0"
	}
	if fraction != "" {
		whole += "." + fraction
	}
	return []string{whole}
}

// combine applies an operation to every pair of readings. Too many readings are as good as none.
func combine(left, right []string, operation func(a, b decimal.Decimal) decimal.Decimal) []string {
	var results []string
	for _, a := range left {
		for _, b := range right {
			result := operation(decimal.RequireFromString(a), decimal.RequireFromString(b))
			text := result.String()
			if !result.IsInteger() && result.Shift(2).IsInteger() {
				text = result.StringFixed(2)
			}
			if len(results) == 4 || len(text) > maxFigureLength {
				return nil
			}
			if !slices.Contains(results, text) {
				results = append(results, text)
			}
		}
	}
	return results
}

func scaled(readings []string, factor int) []string {
	return combine(readings, []string{strconv.Itoa(factor)}, decimal.Decimal.Mul)
}

func hundredths(readings []string) []string {
	return combine(readings, []string{"0.01"}, decimal.Decimal.Mul)
}

// tally adds up number words as they come.
type tally struct{ done, open, lastScale int }

func (t tally) total() int { return t.done + t.open }

// add takes a further word, and reports false if it cannot belong to the same number.
// Within one compound word the units may come before the tens.
func (t *tally) add(meaning sense, compound bool) bool {
	v := meaning.value
	switch {
	case meaning.role == multiplier && v < 1000:
		if t.open >= 100 {
			return false
		}
		t.open = max(t.open, 1) * v
	case meaning.role == multiplier:
		if t.lastScale != 0 && v >= t.lastScale {
			return false
		}
		t.done, t.open, t.lastScale = t.done+max(t.open, 1)*v, 0, v
	case t.open == 0, v < 10 && t.open%10 == 0 && t.open%100 != 10, v < 100 && t.open%100 == 0, compound && v < 100 && t.open%100 < 10:
		t.open += v
	default:
		return false
	}
	return true
}

// spelled reads a number in words. With ordinal among the roles, its last word may be one.
func (ar amountReader) spelled(i int, roles role) (n, end int, ok bool) {
	var sum tally
	end = i
	for at := i; ar.at(at).kind == word && at < i+16; at = ar.past(end, and) {
		meaning, after, found := ar.find(at, roles|multiplier)
		switch {
		case !found && ar.Compounds && ar.addCompound(&sum, ar.tokens[at].fold):
			after = at + 1
		case !found, sum.open >= 10 && ar.is(at, subunit), at == i && meaning.role == multiplier && len(ar.tokens[at].fold) < 3, !sum.add(meaning, false):
			return sum.total(), end, end > i
		}
		if end = after; meaning.role == ordinal {
			break
		}
	}
	return sum.total(), end, end > i
}

// addCompound takes a word such as "zweihundertfünfzig", if it is made of number words alone.
func (ar amountReader) addCompound(sum *tally, text string) bool {
	const shortestPart, longestPart = 3, 10
	trial, parts := *sum, 0
	for text != "" {
		size := min(len(text), longestPart)
		for ; size >= shortestPart; size-- {
			part := ar.words.exactly(text[:size], func(s *sense) bool { return s.role&(cardinal|multiplier|and) != 0 })
			if part != nil && (part.role == and && parts > 0 || part.role != and && trial.add(*part, true)) {
				break
			}
		}
		if size < shortestPart {
			return false
		}
		text, parts = text[size:], parts+1
	}
	if parts > 1 {
		*sum = trial
	}
	return parts > 1
}

// count reads a whole number in digits or in words.
func (ar amountReader) count(i int) (n, end int, ok bool) {
	if n, ok := ar.whole(i); ok {
		return n, i + 1, true
	}
	return ar.spelled(i, cardinal)
}
