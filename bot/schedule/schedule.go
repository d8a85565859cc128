// Package schedule does what falls due with time: recurring entries, lapses,
// reminders, digests and pruning. Each thing is done once, however many
// processes tick and however often they restart, and a tick with nothing to do
// writes nothing. It changes the books only through the gate.
package schedule

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/marks"
)

const (
	// startDelay keeps the first tick from competing with the first answers after a start.
	startDelay = time.Second
	interval   = time.Minute
	// Notices are sent from the first of these hours until the second, in the household's zone.
	firstNoticeHour, lastNoticeHour = 9, 21
)

// IsNoticeHour reports whether the bot may speak unasked at a household's local time.
func IsNoticeHour(local time.Time) bool {
	return local.Hour() >= firstNoticeHour && local.Hour() < lastNoticeHour
}

// Schedule is safe for concurrent use. Set its fields before the first tick.
type Schedule struct {
	*session.Services
	// Manual leaves all ticking to whoever moves the clock.
	Manual bool

	mu sync.Mutex
	// idle only saves work: what has been done is on record in the database.
	idle   map[household.SetUp]idlePeriod
	pruned models.Day
}

// idlePeriod is a time in which nothing new falls due for a household, unless its set-up changes.
type idlePeriod struct{ from, until time.Time }

func (p idlePeriod) contains(now time.Time) bool { return !now.Before(p.from) && now.Before(p.until) }

// idleFrom is the period from a local time until notices start, notices stop or a new day begins.
func idleFrom(local time.Time) idlePeriod {
	nextHour := 24
	if local.Hour() < firstNoticeHour {
		nextHour = firstNoticeHour
	} else if local.Hour() < lastNoticeHour {
		nextHour = lastNoticeHour
	}
	until := time.Date(local.Year(), local.Month(), local.Day(), nextHour, 0, 0, 0, local.Location())
	return idlePeriod{from: local.UTC(), until: until.UTC()}
}

// Run ticks until ctx ends. What fails is logged, and tried again at the next tick.
func (s *Schedule) Run(ctx context.Context) error {
	for wait := startDelay; !s.Manual; wait = interval {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
		s.Try(ctx)
	}
	return nil
}

// Try is Tick for a caller who carries on whatever happens.
func (s *Schedule) Try(ctx context.Context) {
	if err := s.Tick(ctx); err != nil && ctx.Err() == nil {
		s.Log.Error("scheduled work failed", "error", err)
	}
}

// Tick does all that is due. One household's failure does not stop the others.
func (s *Schedule) Tick(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.Now()
	setUps, err := household.SetUps(s.DB.Read(ctx))
	if err != nil {
		return fmt.Errorf("list households: %w", err)
	}
	var failures []error
	idle := make(map[household.SetUp]idlePeriod, len(setUps))
	for _, setUp := range setUps {
		if ctx.Err() != nil {
			break
		}
		period := s.idle[setUp]
		if !period.contains(now) {
			period, err = s.tickHousehold(ctx, setUp.Household, now)
			if err != nil {
				failures = append(failures, fmt.Errorf("household %d: %w", setUp.Household, err))
				continue
			}
		}
		idle[setUp] = period
	}
	s.idle = idle
	return errors.Join(append(failures, s.prune(ctx, now))...)
}

// tickHousehold does all that is due for one household, and returns how long nothing more will be.
func (s *Schedule) tickHousehold(ctx context.Context, id models.HouseholdID, now time.Time) (_ idlePeriod, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	house, err := s.Gate.Households.Get(s.DB.Read(ctx), id)
	if house == nil || err != nil {
		return idlePeriod{}, err
	}
	r, local := s.newRound(ctx, house, now), now.In(house.Location)
	err = r.postRules()
	if IsNoticeHour(local) {
		err = errors.Join(err, r.lapse(), r.endTrips(), r.alertBudgets(), r.warnOfOverdrafts(), r.remindOfDebts(), r.sendReminders(), r.digestMonth(), r.digestWeek(), r.remind())
	}
	return idleFrom(local), err
}

// prune deletes what the server no longer needs, once a day.
func (s *Schedule) prune(ctx context.Context, now time.Time) error {
	today := models.DayOf(now.UTC())
	if s.pruned == today {
		return nil
	}
	// Cards that would found a household belong to household 0.
	r := s.newRound(ctx, models.NoHousehold(), now)
	err := errors.Join(r.lapse(), r.once(marks.Pruned(r.House.ID, today), func(out *session.Responder) error {
		if err := queue.Prune(out.Tx, now); err != nil {
			return err
		}
		if err := s.Gate.PruneTokens(out.Tx); err != nil {
			return err
		}
		return marks.Prune(out.Tx, now)
	}))
	if err != nil {
		return fmt.Errorf("prune: %w", err)
	}
	s.pruned = today
	return nil
}
