package grid

import (
	"cmp"
	"slices"
	"strconv"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
	"tuppence/models/money"
)

// maxDistinct is how many different values a column of marks or statuses may have.
const maxDistinct = 12

// column is what one column holds, over all the dated rows.
type column struct {
	index    int
	heading  string
	phrase   vocab.Phrase
	role     role
	keyRole  role
	filled   int
	numbers  int
	nonZero  int
	negative int
	moneyish int // Numbers with decimals, a sign or a currency.
	codes    int // Numbers written as only identifiers are.
	units    int
	dates    int
	textSize int
	distinct []string // Up to one more than maxDistinct.
	decimals field.Decimals
	figures  []figure // Those of the sample, once they are asked for.
	// lastPlaces and usualPlaces are the decimals in the last number and the fewest in any before it.
	lastPlaces, usualPlaces int
}

// name is how a question and its answer refer to the column.
func (c *column) name() string { return cmp.Or(bank.Quote(c.heading), strconv.Itoa(c.index+1)) }

// in is the column's cell. A column that was not found is nil, and always empty.
func (c *column) in(r Row) string {
	if c == nil {
		return ""
	}
	return r.At(c.index)
}

// numeric allows some bad cells, so that they are refused rather than the column passed over.
func (c *column) numeric() bool { return c.numbers > 0 && c.numbers*2 >= c.filled }

func (c *column) text() bool {
	return c.textSize > 0 && !c.numeric() && c.dates*2 < c.filled && c.units < c.filled
}

func (c *column) currency() money.Currency {
	if c == nil {
		return ""
	}
	return currencyIn(c.heading)
}

// isBlank also takes the dash that stands for no amount.
func isBlank(cell string) bool {
	return cell == "" || cell == "-" || cell == "--" || cell == "–" || cell == "—"
}

func (c *column) see(cell string, line int) {
	if len(c.distinct) <= maxDistinct && cell != "" && !slices.Contains(c.distinct, cell) {
		c.distinct = append(c.distinct, cell)
	}
	if isBlank(cell) {
		return
	}
	c.filled++
	n, ok := field.ParseNumber(cell)
	if !ok {
		if _, ok := field.ParseUnit(cell); ok {
			c.units++
		}
		if !scan.AllDigits(cell) {
			c.textSize += len(cell)
		}
		return
	}
	if c.numbers == 1 || c.lastPlaces < c.usualPlaces {
		c.usualPlaces = c.lastPlaces
	}
	c.lastPlaces = n.Places
	c.numbers++
	c.decimals.See(n, line, cell)
	if n.Size != 0 {
		c.nonZero++
	}
	if n.Minus {
		c.negative++
	}
	if !scan.AllDigits(cell) {
		c.moneyish++
	} else if n.Padded || len(cell) > 9 {
		c.codes++
	}
}

// figure is a cell's number, if it has one.
type figure struct {
	value bank.Figure
	known bool
}

// mixed reports whether the column has numbers of both signs.
func (c *column) mixed() bool { return c.negative > 0 && c.negative < c.nonZero }

// isLabel reports whether the column sorts the rows under a few words.
func (c *column) isLabel() bool {
	return len(c.distinct) > 1 && len(c.distinct) <= maxDistinct && c.text()
}

func (c *column) hasRole(roles ...role) bool { return slices.Contains(roles, c.role) }

func only[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}

// prefer narrows a choice, unless that would leave nothing.
func prefer[T any](all []T, keep func(T) bool) []T {
	if kept := only(all, keep); len(kept) > 0 {
		return kept
	}
	return all
}

func firstOf(columns []*column) *column {
	if len(columns) == 0 {
		return nil
	}
	return columns[0]
}
