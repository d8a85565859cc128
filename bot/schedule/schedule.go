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

	"tuppence/bot/outlet"
	"tuppence/bot/queue"
	"tuppence/gate"
	"tuppence/models"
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
	seen   map[models.HouseholdID]moment
	pruned models.Day
}

// moment is all that decides whether a household has something new due. A change of set-up makes a new snapshot.
type moment struct {
	house *models.Household
	today models.Day
	awake bool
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
	ids, err := store.Column[models.HouseholdID](conn, `SELECT household_id FROM households ORDER BY household_id`)
	if err != nil {
		return err
	}
	var failures []error
	seen := make(map[models.HouseholdID]moment, len(ids))
	for i := 0; i < len(ids) && ctx.Err() == nil; i++ {
		if seen[ids[i]], err = s.visit(ctx, conn, ids[i], now); err != nil {
			delete(seen, ids[i])
			failures = append(failures, fmt.Errorf("household %d: %w", ids[i], err))
		}
	}
	s.seen = seen
	return errors.Join(append(failures, s.tidy(ctx, now))...)
}

func (s *Schedule) visit(ctx context.Context, conn store.Conn, id models.HouseholdID, now time.Time) (m moment, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	house, err := s.Gate.Households.Get(conn, id)
	if house == nil {
		return m, err
	}
	hour := now.In(house.Location).Hour()
	if m = (moment{house, house.DayAt(now), wakingHour <= hour && hour < restingHour}); m == s.seen[id] {
		return m, nil
	}
	r := s.newRound(ctx, house, now)
	err = r.postRules()
	if m.awake {
		err = errors.Join(err, r.lapse(), r.endTrips(), r.alertBudgets(), r.chaseDebts(), r.digestMonth(), r.digestWeek(), r.remind())
	}
	return m, err
}

// tidy does the server's own work, once a day.
func (s *Schedule) tidy(ctx context.Context, now time.Time) error {
	today := models.DayOf(now.UTC())
	if s.pruned == today {
		return nil
	}
	// Cards that would found a household belong to household 0.
	r := s.newRound(ctx, &models.Household{Location: time.UTC}, now)
	err := errors.Join(r.lapse(), r.once("pruned/"+string(today), func(out *outlet.Outlet) error {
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
