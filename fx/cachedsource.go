package fx

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/singleflight"

	"tuppence/models"
)

// maxDownload is longer than maxWait, so that on a slow line a download goes on
// after its card has been held, and Retry finds the rate in the cache.
const maxDownload = time.Minute

var (
	errLacksPair        = errors.New("the source published that week, but not this pair")
	errNothingPublished = errors.New("the source published nothing that week")
	errWrongSpan        = errors.New("the answer does not cover the day that was asked for")
	errTooSlow          = errors.New("no answer in time")
)

// cachedSource is one source with its cache.
type cachedSource struct {
	source    Source
	cache     cache
	now       func() time.Time
	downloads singleflight.Group
	outage    outage
}

// find walks back from the entry's date to the first day that has both legs. It
// passes over a day only if that day is final or was asked about within maxAge.
func (f *cachedSource) find(ctx context.Context, q lookup, maxAge time.Duration) (models.Rate, error) {
	since := f.now().Add(-maxAge)
	week := models.Days{From: q.day.Add(-models.MaxRateAgeDays), To: q.day}
	days, err := f.cache.read(ctx, week)
	if err != nil {
		return models.Rate{}, err
	}
	notFound := errNothingPublished
	for day := week.To; day >= week.From; day = day.Add(-1) {
		rate, found := f.rate(q, day, days[day].sheet)
		if !found && !days[day].complete(since, f.now()) {
			if err := f.refresh(ctx, day, since, q.deadline); err != nil {
				return models.Rate{}, err
			}
			if days, err = f.cache.read(ctx, week); err != nil {
				return models.Rate{}, err
			}
			rate, found = f.rate(q, day, days[day].sheet)
		}
		if found {
			return rate, nil
		}
		if days[day].sheet != "" {
			notFound = errLacksPair
		}
	}
	return models.Rate{}, notFound
}

func (f *cachedSource) rate(q lookup, day models.Day, sheet Sheet) (models.Rate, bool) {
	fromUnits, hasFrom := sheet.Units(q.from)
	toUnits, hasTo := sheet.Units(q.to)
	return models.Rate{Source: f.source.Name(), Day: day, From: q.from, To: q.to, FromUnits: fromUnits, ToUnits: toUnits}, hasFrom && hasTo
}

// refresh brings a day's row up to date. A source has one download at a time: a
// caller waits for the one under way, which usually brings its day too.
func (f *cachedSource) refresh(ctx context.Context, day models.Day, since, deadline time.Time) error {
	if cause := f.outage.cause(f.now()); cause != nil {
		return f.unreachable(cause)
	}
	began := time.Now()
	timeUp := time.After(time.Until(deadline))
	for {
		download := f.downloads.DoChan("", func() (any, error) {
			// Others may be waiting for it, so it outlives the caller who began it.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), maxDownload)
			defer cancel()
			return day, f.download(ctx, day, since)
		})
		select {
		case result := <-download:
			if result.Err != nil || result.Val == day {
				return result.Err
			}
		case <-timeUp:
			f.outage.record(errTooSlow, time.Since(began), f.now())
			return f.unreachable(errTooSlow)
		case <-ctx.Done():
			return f.unreachable(ctx.Err())
		}
	}
}

func (f *cachedSource) download(ctx context.Context, day models.Day, since time.Time) error {
	askedAt, began := f.now(), time.Now()
	// Another caller or process may have just fetched it.
	days, err := f.cache.read(ctx, models.Days{From: day, To: day})
	if err != nil || days[day].complete(since, askedAt) {
		return err
	}
	answer, err := f.source.Fetch(ctx, day, latestToday(askedAt))
	if err == nil && !answer.Span.Holds(day) {
		err = errWrongSpan
	}
	if err != nil {
		f.outage.record(err, time.Since(began), f.now())
		return f.unreachable(err)
	}
	return f.cache.write(ctx, answer, askedAt)
}

func (f *cachedSource) unreachable(cause error) error {
	return &Missing{Why: Unreachable, Source: f.source.Name(), Cause: cause}
}
