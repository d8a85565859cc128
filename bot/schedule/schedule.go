// Package schedule does what falls due with time: recurring entries, lapses,
// reminders, digests and pruning. Each thing is done once, however many
// processes tick and however often they restart, and a tick with nothing to do
// writes nothing. It changes the books only through the gate.
package schedule

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/store"
)

const (
	// settling keeps the first tick from competing with the first answers after a start.
	settling = time.Second
	interval = time.Minute
	// Notices are sent from the first of these hours until the second, in the household's zone.
	wakingHour, restingHour = 9, 21
)

// Schedule is safe for concurrent use. Set its fields before the first tick.
type Schedule struct {
	DB    *store.DB
	Gate  *gate.Gate
	Queue *queue.Queue
	Now   func() time.Time
	Log   *slog.Logger
	// Manual leaves all ticking to whoever moves the clock.
	Manual bool

	mu sync.Mutex
	// seen only saves work: what has been done is on record in the database.
	seen   map[household.SetUp]spell
	pruned models.Day
}

// spell is a time in which nothing new falls due for a household, unless its set-up changes.
type spell struct{ from, until time.Time }

func (s spell) holds(now time.Time) bool { return !now.Before(s.from) && now.Before(s.until) }

// spellFrom lasts until the household wakes, rests or begins a new day.
func spellFrom(now time.Time) (_ spell, awake bool) {
	nextHour := 24
	if now.Hour() < wakingHour {
		nextHour = wakingHour
	} else if awake = now.Hour() < restingHour; awake {
		nextHour = restingHour
	}
	return spell{now.UTC(), time.Date(now.Year(), now.Month(), now.Day(), nextHour, 0, 0, 0, now.Location()).UTC()}, awake
}

// Run ticks until ctx ends. What fails is logged, and tried again at the next tick.
func (s *Schedule) Run(ctx context.Context) error {
	for wait := settling; !s.Manual; wait = interval {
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
	now, conn := s.Now(), s.DB.Read(ctx)
	setUps, err := household.SetUps(conn)
	if err != nil {
		return err
	}
	var failures []error
	seen := make(map[household.SetUp]spell, len(setUps))
	for i := 0; i < len(setUps) && ctx.Err() == nil; i++ {
		setUp := setUps[i]
		if seen[setUp] = s.seen[setUp]; seen[setUp].holds(now) {
			continue
		}
		if seen[setUp], err = s.visit(ctx, conn, setUp.Household, now); err != nil {
			delete(seen, setUp)
			failures = append(failures, fmt.Errorf("household %d: %w", setUp.Household, err))
		}
	}
	s.seen = seen
	return errors.Join(append(failures, s.tidy(ctx, now))...)
}

func (s *Schedule) visit(ctx context.Context, conn store.Conn, id models.HouseholdID, now time.Time) (covered spell, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	house, err := s.Gate.Households.Get(conn, id)
	if house == nil {
		return covered, err
	}
	covered, awake := spellFrom(now.In(house.Location))
	r := s.newRound(ctx, house, now)
	err = r.postRules()
	if awake {
		err = errors.Join(err, r.lapse(), r.endTrips(), r.alertBudgets(), r.chaseDebts(), r.digestMonth(), r.digestWeek(), r.remind())
	}
	return covered, err
}

// tidy does the server's own work, once a day.
func (s *Schedule) tidy(ctx context.Context, now time.Time) error {
	today := models.DayOf(now.UTC())
	if s.pruned == today {
		return nil
	}
	// Cards that would found a household belong to household 0.
	r := s.newRound(ctx, models.NoHousehold(), now)
	err := errors.Join(r.lapse(), r.once("pruned/"+string(today), func(out *session.Responder) error {
		if err := queue.Prune(out.Tx, now); err != nil {
			return err
		}
		if err := s.Gate.PruneTokens(out.Tx); err != nil {
			return err
		}
		return out.Tx.PruneMarks(now)
	}))
	if err != nil {
		return fmt.Errorf("prune: %w", err)
	}
	s.pruned = today
	return nil
}
