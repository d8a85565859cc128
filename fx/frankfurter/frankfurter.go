// Package frankfurter reads a Frankfurter v2 server, which blends the rates of
// many central banks. It asks only for rates per euro, since the server rounds
// those that it rebases, and for every currency, so the server learns only a date.
package frankfurter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tuppence/fx"
	"tuppence/fx/internal/download"
	"tuppence/models"
	"tuppence/models/money"
)

const (
	// A day's answer has one short object for each currency.
	maxAnswerBytes = 1 << 20
	// Good Friday to Easter Monday.
	longestHolidayDays = 4
)

// Source is a Frankfurter server.
type Source struct{ rates string }

// New takes the server's URL, with or without its /v2.
func New(url string) *Source {
	return &Source{strings.TrimSuffix(strings.TrimRight(url, "/"), "/v2") + "/v2/rates?base=EUR"}
}

// Name is "Frankfurter".
func (*Source) Name() string { return "Frankfurter" }

// Covers is always true: only the server knows its currencies.
func (*Source) Covers(money.Currency, models.Day) bool { return true }

// Fetch asks for one date. The server carries each currency's newest rate
// forward to it, so the answer is whole only back to the newest date in it.
func (s *Source) Fetch(ctx context.Context, day, _ models.Day) (fx.Answer, error) {
	quotes, err := s.get(ctx, "&date="+string(day))
	if err != nil {
		return fx.Answer{}, err
	}
	first := day.Add(-models.MaxRateAgeDays)
	for _, q := range quotes {
		first = max(first, min(q.Date, day))
	}
	var sheet fx.SheetBuilder
	for _, q := range quotes {
		if q.Date == first {
			sheet.Add(q.Quote, q.Rate.String())
		}
	}
	return fx.Answer{
		Span:   models.Days{From: first, To: day},
		Sheets: map[models.Day]fx.Sheet{first: sheet.Sheet()},
		// The server may have stalled, or be new and still loading its history.
		OutOfDate: day.Since(first) > longestHolidayDays,
	}, nil
}

// Check fetches the latest rates.
func (s *Source) Check(ctx context.Context) error {
	quotes, err := s.get(ctx, "")
	if err == nil && len(quotes) == 0 {
		return errors.New("it has no rates")
	}
	return err
}

type quote struct {
	Date  models.Day     `json:"date"`
	Base  money.Currency `json:"base"`
	Quote string         `json:"quote"`
	Rate  json.Number    `json:"rate"`
}

func (s *Source) get(ctx context.Context, query string) ([]quote, error) {
	body, err := download.Get(ctx, s.rates+query, maxAnswerBytes)
	if err != nil {
		return nil, err
	}
	var quotes []quote
	if err := json.Unmarshal(body, &quotes); err != nil {
		return nil, fmt.Errorf("not a list of rates: %w", err)
	}
	for _, q := range quotes {
		if _, ok := models.ParseDay(string(q.Date)); !ok || q.Base != money.EUR {
			return nil, errors.New("a rate has no date, or is not per euro")
		}
	}
	return quotes, nil
}
