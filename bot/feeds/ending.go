package feeds

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tuppence/bank/feed"
	"tuppence/models/store"
)

// ending is a consent that the provider has yet to be told to end.
type ending struct {
	sealed   string
	provider feed.Provider
	tries    int64
}

func (e ending) add(tx *store.Tx) error {
	return tx.Do(`INSERT INTO feed_endings (secret, provider, tries, next_at) VALUES (?, ?, 0, 0)`, e.sealed, e.provider)
}

func readEndings(c store.Conn, dueByMilli int64) ([]ending, error) {
	return store.All(c, `SELECT secret, provider, tries FROM feed_endings WHERE next_at <= ?`, store.Args{dueByMilli},
		func(e *ending) store.Args { return store.Args{&e.sealed, &e.provider, &e.tries} })
}

const (
	endRetry = time.Hour
	// maxEndTries makes a month. The secret is then dropped, and the consent runs out by itself.
	maxEndTries = 30 * 24
)

// EndConsents ends the consents of the feeds that were removed, and of the households that were erased.
func (s *Service) EndConsents(ctx context.Context) error {
	due, err := readEndings(s.DB.Read(ctx), s.Now().UnixMilli())
	failures := []error{err}
	for _, e := range due {
		if err := s.end(ctx, e); !errors.Is(err, feed.ErrEndByHand) {
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// end may be run twice for one consent, which does no harm.
func (s *Service) end(ctx context.Context, e ending) error {
	source, outcome := s.open(e.provider, e.sealed)
	if outcome == nil {
		outcome = source.End(ctx)
	}
	done := outcome == nil || errors.Is(outcome, feed.ErrEndByHand)
	err := s.DB.Write(ctx, func(tx *store.Tx) error {
		if done || e.tries >= maxEndTries {
			return tx.Do(`DELETE FROM feed_endings WHERE secret = ?`, e.sealed)
		}
		return tx.Do(`UPDATE feed_endings SET tries = tries + 1, next_at = ? WHERE secret = ?`, s.Now().Add(endRetry).UnixMilli(), e.sealed)
	})
	switch {
	case err != nil:
		return fmt.Errorf("note the end of a consent: %w", err)
	case done:
		return outcome
	}
	return fmt.Errorf("%w: %w", ErrNotEnded, outcome)
}
