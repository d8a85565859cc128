package lang

import (
	"strings"
	"unicode"

	"github.com/bojanz/currency"
	"github.com/shopspring/decimal"

	"tuppence/models/money"
)

// WithSign writes "€21.35".
func (l *Locale) WithSign(a money.Amount) string {
	return l.number(a.Figure(), a.Currency, currency.DisplaySymbol)
}

// WithCode writes "25.00 USD", which no other dollar can be taken for.
func (l *Locale) WithCode(a money.Amount) string { return l.Figure(a) + " " + string(a.Currency) }

// Figure writes "1,234.50".
func (l *Locale) Figure(a money.Amount) string {
	return l.number(a.Figure(), a.Currency, currency.DisplayNone)
}

// Decimal writes a plain number, such as a rate, with so many places.
func (l *Locale) Decimal(d decimal.Decimal, places int32) string {
	return l.number(d.StringFixed(places), money.EUR, currency.DisplayNone)
}

// Round is WithSign without the decimals of a whole amount: "€120".
func (l *Locale) Round(a money.Amount) string {
	if whole, places, _ := strings.Cut(a.Figure(), "."); strings.Trim(places, "0") == "" {
		return l.number(whole, a.Currency, currency.DisplaySymbol)
	}
	return l.WithSign(a)
}

// shape is all that decides how a number is laid out. Its figure has a 1 for every digit.
type shape struct {
	figure   string
	currency money.Currency
	display  currency.Display
}

// number writes a plain decimal, with the places that it has. The library takes as long as
// a query to lay one out, so it does that once for each shape, and the digits are filled in.
func (l *Locale) number(figure string, c money.Currency, display currency.Display) string {
	s := shape{currency: c, display: display, figure: strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '1'
		}
		return r
	}, figure)}
	layout, known := l.layouts.Load(s)
	if !known {
		layout, _ = l.layouts.LoadOrStore(s, l.layOut(s))
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) { // Every script keeps its ten digits in order.
			figure = strings.TrimLeft(figure, "-.")
			r, figure = r-1+rune(figure[0]-'0'), figure[1:]
		}
		return r
	}, layout.(string))
}

func (l *Locale) layOut(s shape) string {
	amount, err := currency.NewAmount(s.figure, string(s.currency))
	if err != nil {
		return s.figure // A currency that has since been withdrawn.
	}
	_, places, _ := strings.Cut(s.figure, ".")
	formatter := currency.NewFormatter(l.region)
	formatter.CurrencyDisplay, formatter.MinDigits, formatter.MaxDigits = s.display, uint8(len(places)), uint8(len(places))
	return formatter.Format(amount)
}
