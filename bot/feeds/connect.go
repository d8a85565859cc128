package feeds

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tuppence/bank/feed"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/store"
)

// DefaultHistoryDays is how far back a new feed reads. Most banks give no more.
const DefaultHistoryDays = 87

// MaxFeeds is how many connections one household may have.
const MaxFeeds = 20

// Connection is a consent that the operator has just obtained.
type Connection struct {
	Provider feed.Provider
	Name     string
	// Secret is an access URL for SimpleFIN, and the JSON of an enablebanking.Consent for Enable Banking.
	Secret []byte
	EndsAt time.Time
	Since  models.Day
}

// Add stores a connection, and audits that. It makes no network call.
func (s *Service) Add(ctx context.Context, house models.HouseholdID, c Connection) (Feed, error) {
	sealed, err := s.Vault.seal(c.Secret)
	if err != nil {
		return Feed{}, err
	}
	f := Feed{Household: house, Provider: c.Provider, sealed: sealed}
	// The caller makes the first fetch. Serve makes it only if the caller does not get that far.
	f.FeedState = FeedState{Name: c.Name, Since: c.Since, EndsAt: c.EndsAt, NextAt: s.Now().Add(interval)}
	err = s.write(ctx, house, func(tx *store.Tx) error {
		if _, err := tx.One(`SELECT coalesce(max(id), 0) + 1 FROM feeds WHERE household_id = ?`, store.Args{house}, &f.ID); err != nil {
			return err
		}
		if err := f.put(tx); err != nil {
			return err
		}
		return s.audit(tx, f, "feed_add")
	})
	if err != nil {
		return f, fmt.Errorf("store the feed: %w", err)
	}
	return f, nil
}

func (s *Service) audit(tx *store.Tx, f Feed, action string) error {
	return s.Gate.Audit(tx, models.AuditEvent{Household: f.Household, Outcome: models.Accepted, Action: action, Origin: models.FromOperator})
}

// Succeed makes one feed the holder of another's accounts, so that each that it also lists goes on where it stopped.
func (s *Service) Succeed(ctx context.Context, old, successor Feed) error {
	return s.write(ctx, old.Household, func(tx *store.Tx) error {
		return tx.Do(`UPDATE feed_accounts SET feed_id = ? WHERE household_id = ? AND feed_id = ?`, successor.ID, old.Household, old.ID)
	})
}

// ErrNotEnded means that a feed is removed, but that its provider has yet to be told.
var ErrNotEnded = errors.New("the provider could not be told to end the consent")

// Remove forgets a feed and the lines that it has not saved, withdraws its cards, and ends its consent.
// It fails with feed.ErrEndByHand or ErrNotEnded if it has done all but the last.
func (s *Service) Remove(ctx context.Context, f Feed) error {
	r, err := s.newRound(ctx, f, true)
	if err != nil {
		return err
	}
	err = r.Commit(func(out *session.Responder) error {
		if _, err := f.reload(out.Tx.Conn); err != nil {
			return err
		}
		if err := r.withdrawAll(out); err != nil {
			return err
		}
		if err := f.forget(out.Tx); err != nil {
			return err
		}
		return s.audit(out.Tx, f, "feed_remove")
	})
	if err != nil {
		return fmt.Errorf("remove the feed: %w", err)
	}
	return s.end(ctx, ending{sealed: f.sealed, provider: f.Provider})
}

// forget deletes a feed and its accounts, and leaves its consent to be ended.
func (f Feed) forget(tx *store.Tx) error {
	if err := (ending{sealed: f.sealed, provider: f.Provider}).add(tx); err != nil {
		return err
	}
	if err := tx.Do(`DELETE FROM feed_accounts WHERE household_id = ? AND feed_id = ?`, f.Household, f.ID); err != nil {
		return err
	}
	return tx.Do(`DELETE FROM feeds WHERE household_id = ? AND id = ?`, f.Household, f.ID)
}
