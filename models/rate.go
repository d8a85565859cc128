package models

import (
	"github.com/shopspring/decimal"

	"tuppence/models/money"
)

// MaxRateAgeDays is how much older than its entry a rate may be. The ECB has
// never left more than five days between two rates.
const MaxRateAgeDays = 7

// Rate says that FromUnits of From were worth ToUnits of To on a day. Both
// figures are the source's own, per euro, so a cross rate is rounded only once.
type Rate struct {
	Source    string          `json:"source"`
	Day       Day             `json:"day"`
	From      money.Currency  `json:"from"`
	To        money.Currency  `json:"to"`
	FromUnits decimal.Decimal `json:"from_units"`
	ToUnits   decimal.Decimal `json:"to_units"`
}

// Serves reports whether the rate may convert this pair for an entry of this date.
func (r Rate) Serves(from, to money.Currency, day Day) bool {
	return r.From == from && r.To == to && r.FromUnits.IsPositive() && r.ToUnits.IsPositive() &&
		r.Day <= day && day.Since(r.Day) <= MaxRateAgeDays
}

// Convert gives the worth in To of an amount in From.
func (r Rate) Convert(a money.Amount) (money.Amount, error) {
	return money.Round(a.Decimal().Mul(r.ToUnits).DivRound(r.FromUnits, r.To.Digits()), r.To)
}
