// Package ecb reads the European Central Bank's euro reference rates, from the
// smallest of its files that reaches the date.
package ecb

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"tuppence/fx"
	"tuppence/fx/internal/download"
	"tuppence/models"
	"tuppence/models/money"
)

const (
	firstDay models.Day = "1999-01-04"
	// maxGapDays is the longest that the ECB has gone between two rates, which it does at Easter.
	maxGapDays = 5
	// The history is 0.6 MB zipped and about 2 MB unzipped.
	maxFileBytes     = 4 << 20
	maxUnzippedBytes = 16 << 20
)

var errUnreadable = errors.New("not a file of rates")

// Source is a folder of eurofxref-* files.
type Source struct{ folder string }

// New takes the folder's URL.
func New(url string) *Source { return &Source{strings.TrimRight(url, "/") + "/"} }

// Name is "ECB".
func (*Source) Name() string { return "ECB" }

// Covers knows the ECB's list, so that its outage does not hold up a currency that it never had.
func (*Source) Covers(currency money.Currency, day models.Day) bool {
	var last models.Day
	switch currency {
	case "EUR", "AUD", "BRL", "CAD", "CHF", "CNY", "CZK", "DKK", "GBP", "HKD", "HUF", "IDR", "ILS", "INR", "ISK",
		"JPY", "KRW", "MXN", "MYR", "NOK", "NZD", "PHP", "PLN", "RON", "SEK", "SGD", "THB", "TRY", "USD", "ZAR":
		return day >= firstDay
	case "RUB":
		last = "2022-03-01"
	case "HRK":
		last = "2022-12-30"
	case "BGN":
		last = "2025-12-31"
	default:
		return false
	}
	return day >= firstDay && day.Since(last) <= models.MaxRateAgeDays
}

// Fetch moves on to a larger file when a smaller one is missing or does not reach the day.
func (s *Source) Fetch(ctx context.Context, day, today models.Day) (fx.Answer, error) {
	for _, small := range []struct {
		name string
		days int
	}{{"eurofxref-daily.xml", maxGapDays}, {"eurofxref-hist-90d.xml", 90}} {
		if today.Since(day) > small.days {
			continue
		}
		answer, err := s.read(ctx, small.name, parseXML, today)
		if errors.Is(err, download.ErrAbsent) || errors.Is(err, errUnreadable) {
			continue
		}
		mayLackDay := answer.OutOfDate && answer.Sheets[day] == ""
		answersDay := answer.Span.Holds(day) && !mayLackDay
		if err != nil || answersDay {
			return answer, err
		}
	}
	answer, err := s.read(ctx, "eurofxref-hist.zip", parseZip, today)
	if day < answer.Span.From {
		// This is the whole history, so it answers for all that came before it too.
		answer.Span.From = min(day, firstDay)
	}
	return answer, err
}

// Check fetches the latest rates, and fails if they are out of date.
func (s *Source) Check(ctx context.Context) error {
	today := models.DayOf(time.Now().UTC())
	answer, err := s.Fetch(ctx, today, today)
	if err == nil && answer.OutOfDate {
		return errors.New("its newest rates are out of date")
	}
	return err
}

func (s *Source) read(ctx context.Context, name string, parse func([]byte) (sheets, error), today models.Day) (fx.Answer, error) {
	body, err := download.Get(ctx, s.folder+name, maxFileBytes)
	if err != nil {
		return fx.Answer{}, fmt.Errorf("%s: %w", name, err)
	}
	all, err := parse(body)
	if err == nil && len(all) == 0 {
		err = errors.New("it is empty")
	}
	if err != nil {
		return fx.Answer{}, fmt.Errorf("%s: %w: %w", name, errUnreadable, err)
	}
	days := slices.Sorted(maps.Keys(all))
	// Today may be a day ahead of Frankfurt's.
	outOfDate := today.Since(days[len(days)-1]) > maxGapDays+1
	return fx.Answer{Span: models.Days{From: days[0], To: today}, Sheets: all, OutOfDate: outOfDate}, nil
}
