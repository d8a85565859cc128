package evals

import (
	"context"

	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/money"
)

// fixedRates is a rate source that gives the same made-up rates every day.
type fixedRates struct{}

const fixedSheet fx.Sheet = " USD=1.25 GBP=0.80 CHF=0.95 JPY=160 CZK=25 PLN=4.25 SEK=11 NOK=11.5 DKK=7.5 BRL=6 MXN=20 CAD=1.5"

func (fixedRates) Name() string { return "Reference" }

func (fixedRates) Covers(currency money.Currency, _ models.Day) bool {
	_, quoted := fixedSheet.Units(currency)
	return quoted
}

func (fixedRates) Fetch(_ context.Context, day, _ models.Day) (fx.Answer, error) {
	return fx.Answer{Span: models.Days{From: day, To: day}, Sheets: map[models.Day]fx.Sheet{day: fixedSheet}}, nil
}

func (fixedRates) Check(context.Context) error { return nil }
