package fx

import (
	"context"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
)

// Source publishes rates against the euro.
type Source interface {
	// Name is shown to people, and keys the cache.
	Name() string
	// Covers reports, with no network call, whether the source may quote a currency for a day.
	Covers(currency money.Currency, day models.Day) bool
	// Fetch answers for a span that holds day. Today is the last date that has begun anywhere.
	Fetch(ctx context.Context, day, today models.Day) (Answer, error)
	// Check reports whether the source can be reached and read.
	Check(ctx context.Context) error
}

// Answer is everything that a source has published for a span of days.
type Answer struct {
	Span models.Days
	// Sheets is empty for a day on which nothing was published.
	Sheets map[models.Day]Sheet
	// OutOfDate says that the source seems out of date, and may yet fill in the days after its last sheet.
	OutOfDate bool
}

// Sheet is one day's quotes, in units per euro. It is kept as text, such as
// " USD=1.1710 GBP=0.87", so that decades of them take a few megabytes.
type Sheet string

// SheetBuilder gathers a Sheet.
type SheetBuilder struct{ text strings.Builder }

// Add leaves out whatever is not a currency code with a positive figure, such as "N/A" or zero.
func (b *SheetBuilder) Add(code, figure string) {
	code, figure = strings.TrimSpace(code), strings.TrimSpace(figure)
	if len(code) != 3 || strings.ContainsFunc(code, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		return
	}
	if _, ok := parseUnits(figure); ok {
		b.text.WriteString(" " + code + "=" + figure)
	}
}

// Sheet is what has been added.
func (b *SheetBuilder) Sheet() Sheet { return Sheet(b.text.String()) }

// Units is how much of a currency one euro bought.
func (s Sheet) Units(currency money.Currency) (decimal.Decimal, bool) {
	if currency == money.EUR {
		return decimal.NewFromInt(1), true
	}
	_, rest, _ := strings.Cut(string(s), " "+string(currency)+"=")
	figure, _, _ := strings.Cut(rest, " ")
	return parseUnits(figure)
}

// parseUnits bounds the exponent, since arithmetic on 1e999999999 would never end.
func parseUnits(figure string) (decimal.Decimal, bool) {
	const maxDigits = 32
	if figure == "" || len(figure) > maxDigits {
		return decimal.Decimal{}, false
	}
	units, err := decimal.NewFromString(figure)
	return units, err == nil && units.IsPositive() && units.Exponent() >= -maxDigits && units.Exponent() <= maxDigits
}
