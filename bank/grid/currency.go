package grid

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/models/money"
)

// currencies is where a table says what its amounts are in.
type currencies struct {
	// units gives each row's currency, and currency is the whole table's, from a heading or a title.
	units    *column
	currency money.Currency
	// original and originalUnits give the price in the currency of the till.
	original, originalUnits *column
	// unplaced holds several currencies, and may be those of the amounts or of the prices.
	unplaced *column
}

// holdsUnits allows some bad cells, so that they are refused rather than the column passed over.
func (c *column) holdsUnits() bool {
	return c.units > 0 && (c.units*3 >= c.filled*2 || c.role == currencyRole)
}

// unitBeside is the column of currencies that follows a column of amounts or, failing that, comes before it.
func (p *profile) unitBeside(c *column) *column {
	if c == nil {
		return nil
	}
	if after := p.at(c.index + 1); after != nil && after.holdsUnits() {
		return after
	}
	if before := p.at(c.index - 1); before != nil && before.holdsUnits() {
		return before
	}
	return nil
}

// findCurrencies tells the account's currency from that of a purchase abroad.
func (l *layout) findCurrencies(titles []Row) {
	if l.legs != nil {
		l.units = l.legs.sent.unit
		return
	}
	held := l.amounts.columns()
	prices := l.where(func(c *column) bool {
		return c.numeric() && c.moneyish > 0 && !slices.Contains(held, c) && c != l.balance && c.hasRole(noRole, amountRole, originalRole)
	})
	for _, c := range held {
		l.currency = cmp.Or(l.currency, c.currency())
	}
	all := l.where((*column).holdsUnits)
	if l.currency == "" {
		own := only(all, func(c *column) bool {
			isFilled := l.full(c) || (c.role == currencyRole && len(prices) == 0)
			return c.role != originalRole && isFilled && l.priceIn(c, prices) == nil
		})
		own = prefer(own, func(c *column) bool { return c == l.unitBeside(held[len(held)-1]) })
		l.units = firstOf(prefer(own, func(c *column) bool { return c == l.unitBeside(held[0]) }))
		l.currency = cmp.Or(l.balance.currency(), titleCurrency(titles))
	}
	l.original = firstOf(prefer(prices, func(c *column) bool { return c.role == originalRole }))
	for _, unit := range only(all, func(c *column) bool { return c != l.units }) {
		if price := l.priceIn(unit, prices); price != nil {
			l.original, l.originalUnits = price, unit
			break
		}
		if l.original != nil && (unit.index-l.original.index == 1 || l.original.index-unit.index == 1) {
			l.originalUnits = unit
		}
	}
	if l.units == nil && held[0].currency() == "" {
		l.unplaced = firstOf(only(all, func(c *column) bool {
			return len(c.distinct) > 1 && c != l.originalUnits && c.role != originalRole
		}))
	}
}

// priceIn finds the column of prices that a column of several currencies belongs to. It stands beside
// that column, and differs from the amount, by more than a fee would, where the currency is not the usual one.
func (l *layout) priceIn(unit *column, prices []*column) *column {
	if len(unit.distinct) < 2 {
		return nil
	}
	return firstOf(only(prices, func(price *column) bool {
		if unit.index-price.index != 1 && price.index-unit.index != 1 {
			return false
		}
		// The amounts' own currencies may stand between them and a price in another column's.
		if other := l.unitBeside(price); other != unit && unit == l.unitBeside(l.single) {
			return false
		}
		agrees, differs := map[string]bool{}, map[string]bool{}
		for i, r := range l.sample {
			if f := l.figures(price)[i]; f.value == 0 || f.value.Abs() == l.sampled(l.amounts, i).Abs() {
				agrees[unit.in(r)] = true
			} else {
				differs[unit.in(r)] = true
			}
		}
		// Only in the account's own currency are a price and its amount the same.
		return len(agrees) <= 1 && len(differs) > 0 && !l.differsByFee(price)
	}))
}

// differsByFee reports whether the amounts are another column less a fee.
func (l *layout) differsByFee(gross *column) bool {
	return slices.ContainsFunc(l.moneyColumns(), func(fee *column) bool { return l.isNet(l.single, gross, fee) })
}

// currencyAt reads a row's currency, which is empty if the cell is.
func currencyAt(c *column, r Row) (money.Currency, error) {
	cell := c.in(r)
	if cell == "" {
		return "", nil
	}
	currency, ok := field.ParseUnit(cell)
	if !ok {
		return "", bank.RefuseValue(bank.BadCurrency, r.Line, cell)
	}
	return currency, nil
}

// placeCurrencies asks about a column of currencies that nothing has explained.
func (b *reading) placeCurrencies() error {
	if b.unplaced == nil || b.answers.Currency == bank.IgnoreCurrency {
		return nil
	}
	cells := b.cells(b.unplaced)
	if b.answers.Currency == bank.UseCurrency {
		b.setCurrencies(cells)
		return nil
	}
	usual := commonest(cells)
	odd := slices.IndexFunc(cells, func(cell string) bool { return cell != usual && cell != "" })
	if odd < 0 {
		return nil
	}
	return bank.AskAbout(bank.AskCurrency, b.Lines[odd], cells[odd], bank.UseCurrency, bank.IgnoreCurrency)
}

// setCurrencies gives each line the currency in its cell.
func (b *reading) setCurrencies(cells []string) {
	for i, cell := range cells {
		currency, _ := field.ParseUnit(cell)
		b.Lines[i].Currency = cmp.Or(currency, b.currency)
		if original := b.Lines[i].Original; original != nil && original.Currency == currency {
			b.Lines[i].Original = nil
		}
	}
}

// currencyIn finds the currency in a heading such as "Amount (EUR)".
func currencyIn(heading string) money.Currency {
	for word := range strings.FieldsFuncSeq(heading, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[]（）,/_:", r) }) {
		if currency := cmp.Or(statedCurrency(word), statedCurrency(strings.TrimSuffix(word, "$"))); currency != "" {
			return currency
		}
	}
	return ""
}

// statedCurrency is field.ParseUnit for text that may be an ordinary word, as "Top" and "All" are.
func statedCurrency(word string) money.Currency {
	currency, _ := field.ParseUnit(word)
	if strings.EqualFold(word, string(currency)) && word != string(currency) {
		return ""
	}
	return currency
}

// titleCurrency is the currency in a title such as "Currency: CHF".
func titleCurrency(titles []Row) money.Currency {
	for _, r := range titles {
		for i := range r.Cells {
			if vocab.PhraseOf(r.At(i)).Has(vocab.CurrencyWords) {
				if currency := cmp.Or(currencyIn(r.At(i)), statedCurrency(r.At(i+1))); currency != "" {
					return currency
				}
			}
		}
	}
	return ""
}
