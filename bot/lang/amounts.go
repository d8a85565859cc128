package lang

import (
	"strings"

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

// number writes a plain decimal, with the places that it has.
func (l *Locale) number(figure string, c money.Currency, display currency.Display) string {
	amount, err := currency.NewAmount(figure, string(c))
	if err != nil {
		return figure // A currency that has since been withdrawn.
	}
	_, places, _ := strings.Cut(figure, ".")
	formatter := currency.NewFormatter(l.region)
	formatter.CurrencyDisplay = display
	formatter.MinDigits = uint8(len(places))
	formatter.MaxDigits = uint8(len(places))
	return formatter.Format(amount)
}
