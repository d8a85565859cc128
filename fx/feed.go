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
	errLacksPair = errors.New("the source published that week, but not this pair")
	errSilent    = errors.New("the source published nothing that week")
	errOffTopic  = errors.New("the answer does not cover the day that was asked for")
	errTooSlow   = errors.New("no answer in time")
)

// feed is one source behind its cache.
type feed struct {
	source  Source
	cache   cache
	now     func() time.Time
	flights singleflight.Group
	outage  outage
}

// find walks back from the entry's date to the first day that has both legs. It
// passes over a day only if that day is settled or was asked about within maxAge.
func (f *feed) find(ctx context.Context, q question, maxAge time.Duration) (models.Rate, error) {
	since := f.now().Add(-maxAge)
	week := models.Days{From: q.day.Add(-models.MaxRateAgeDays), To: q.day}
	days, err := f.cache.read(ctx, week)
	if err != nil {
		return models.Rate{}, err
	}
	otherwise := errSilent
	for day := week.To; day >= week.From; day = day.Add(-1) {
		rate, found := f.rate(q, day, days[day].sheet)
		if !found && !days[day].complete(since, f.now()) {
			if err := f.ask(ctx, day, since, q.deadline); err != nil {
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
			otherwise = errLacksPair
		}
	}
	return models.Rate{}, otherwise
}

func (f *feed) rate(q question, day models.Day, sheet Sheet) (models.Rate, bool) {
	fromUnits, hasFrom := sheet.Units(q.from)
	toUnits, hasTo := sheet.Units(q.to)
	return models.Rate{Source: f.source.Name(), Day: day, From: q.from, To: q.to, FromUnits: fromUnits, ToUnits: toUnits}, hasFrom && hasTo
}

// ask brings a day's row up to date. A source has one download at a time: a
// caller waits for the one under way, which usually brings its day too.
func (f *feed) ask(ctx context.Context, day models.Day, since, deadline time.Time) error {
	if cause := f.outage.recall(f.now()); cause != nil {
		return f.unreachable(cause)
	}
	began := time.Now()
	timeUp := time.After(time.Until(deadline))
	for {
		flight := f.flights.DoChan("", func() (any, error) {
			// Others may be waiting for it, so it outlives the caller who began it.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), maxDownload)
			defer cancel()
			return day, f.download(ctx, day, since)
		})
		select {
		case result := <-flight:
			if result.Err != nil || result.Val == day {
				return result.Err
			}
		case <-timeUp:
			f.outage.note(errTooSlow, time.Since(began), f.now())
			return f.unreachable(errTooSlow)
		case <-ctx.Done():
			return f.unreachable(ctx.Err())
		}
	}
}

func (f *feed) download(ctx context.Context, day models.Day, since time.Time) error {
	askedAt, began := f.now(), time.Now()
	// Another caller or process may have just fetched it.
	days, err := f.cache.read(ctx, models.Days{From: day, To: day})
	if err != nil || days[day].complete(since, askedAt) {
		return err
	}
	answer, err := f.source.Fetch(ctx, day, latestToday(askedAt))
	if err == nil && !answer.Span.Holds(day) {
		err = errOffTopic
	}
	if err != nil {
		f.outage.note(err, time.Since(began), f.now())
		return f.unreachable(err)
	}
	return f.cache.write(ctx, answer, askedAt)
}

func (f *feed) unreachable(cause error) error {
	return &Missing{Why: Unreachable, Source: f.source.Name(), Cause: cause}
}
