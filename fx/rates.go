// Package fx finds the exchange rate for a day: the newest published on or
// before it, at most seven days older, with both legs from one source and day.
// It caches what sources say in the database. It never guesses: where it cannot
// be sure of that rate, it gives none.
package fx

import (
	"context"
	"errors"
	"time"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

const (
	// freshFor is how long to wait before asking again about a day that had no rate yet.
	freshFor = time.Hour
	// maxWait bounds a lookup, since a card is waiting for it.
	maxWait = 8 * time.Second
	// A date begins this long before UTC in the first time zone, and ends this long after it in the last.
	firstZoneLead = 14 * time.Hour
	lastZoneLag   = 12 * time.Hour
)

// Rates answers from its cache and its sources. It is safe for concurrent use.
type Rates struct {
	now     func() time.Time
	sources []*cachedSource
}

// New takes the sources in order of trust. A later source serves only the pairs
// that the earlier ones lack; it never stands in for one that is down.
func New(db *store.DB, now func() time.Time, sources ...Source) *Rates {
	r := &Rates{now: now}
	for _, source := range sources {
		r.sources = append(r.sources, &cachedSource{source: source, cache: cache{db, source.Name()}, now: now})
	}
	return r
}

// On gives the rate between two different currencies for an entry's date. Having
// none is a *Missing, which is an ErrNoRate; any other error is the database's.
// A date is in the future once it is so in every time zone.
// On may use the network and write, so it must not be called inside a transaction.
func (r *Rates) On(ctx context.Context, day models.Day, from, to money.Currency) (models.Rate, error) {
	if len(r.sources) == 0 {
		return models.Rate{}, &Missing{Why: Off}
	}
	if _, valid := models.ParseDay(string(day)); !valid || day > latestToday(r.now()) || from == to {
		return models.Rate{}, &Missing{Why: NotPublished}
	}
	q := lookup{day: day, from: from, to: to, deadline: time.Now().Add(maxWait)}
	for _, f := range r.sources {
		if !f.source.Covers(from, day) || !f.source.Covers(to, day) {
			continue
		}
		rate, err := f.find(ctx, q, freshFor)
		if errors.Is(err, errNothingPublished) {
			// A week without any rate is a fault at the source, so that answer is trusted only briefly: Retry must notice a fix.
			rate, err = f.find(ctx, q, outageMemory)
		}
		if errors.Is(err, errNothingPublished) {
			break
		}
		if !errors.Is(err, errLacksPair) {
			return rate, err
		}
	}
	return models.Rate{}, &Missing{Why: NotPublished}
}

// lookup is one request for a rate, with the time at which it stops waiting for sources.
type lookup struct {
	day      models.Day
	from, to money.Currency
	deadline time.Time
}

// latestToday is the last date that has begun anywhere.
func latestToday(now time.Time) models.Day { return models.DayOf(now.UTC().Add(firstZoneLead)) }

// earliestToday is the first date that has not yet ended everywhere.
func earliestToday(now time.Time) models.Day { return models.DayOf(now.UTC().Add(-lastZoneLag)) }
