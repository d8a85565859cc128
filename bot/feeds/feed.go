package feeds

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tuppence/bank/feed"
	"tuppence/models"
	"tuppence/models/store"
)

// Feed is one connection to a provider.
type Feed struct {
	Household models.HouseholdID
	ID        int64
	Provider  feed.Provider
	FeedState
	// sealed is the encrypted secret. It also tells the feed from a later one with the same ID.
	sealed string
}

// FeedState is stored as JSON.
type FeedState struct {
	Name string `json:"name"`
	// Since is the first day that the feed was asked for.
	Since models.Day `json:"since"`
	// EndsAt is zero for a consent that lasts until it is revoked.
	EndsAt    time.Time `json:"ends_at,omitzero"`
	NextAt    time.Time `json:"next_at,omitzero"`
	FetchedAt time.Time `json:"fetched_at,omitzero"`
	// Spent has a time for each unit of the provider's allowance that was used in the last day.
	Spent []time.Time `json:"spent,omitempty"`
	// Failure is the latest fetch's, and FailingSince the time of the first in a row.
	Failure      *feed.Error `json:"failure,omitempty"`
	FailingSince time.Time   `json:"failing_since,omitzero"`
	// Told is the fault that the household has been told of, and Warned means that it knows that the consent is ending.
	Told   feed.Fault `json:"told,omitempty"`
	Warned bool       `json:"warned,omitempty"`
}

// List gives a household's feeds.
func List(c store.Conn, house models.HouseholdID) ([]Feed, error) {
	return readFeeds(c, `WHERE household_id = ?`, house)
}

func readFeeds(c store.Conn, where string, args ...any) (all []Feed, err error) {
	err = c.Each(`SELECT household_id, id, provider, secret, state FROM feeds `+where+` ORDER BY household_id, id`, args, func(row store.Row) error {
		var f Feed
		var state []byte
		if err := row.Scan(&f.Household, &f.ID, &f.Provider, &f.sealed, &state); err != nil {
			return err
		}
		err := json.Unmarshal(state, &f.FeedState)
		all = append(all, f)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("read the feeds: %w", err)
	}
	return all, nil
}

var errRemoved = errors.New("the feed has been removed")

// reload gives the feed as it is stored now.
func (f Feed) reload(c store.Conn) (Feed, error) {
	found, err := readFeeds(c, `WHERE household_id = ? AND id = ? AND secret = ?`, f.Household, f.ID, f.sealed)
	if err != nil {
		return f, err
	}
	if len(found) == 0 {
		return f, errRemoved
	}
	return found[0], nil
}

// update changes the stored feed. The caller holds the household's lock.
func (f Feed) update(tx *store.Tx, change func(*Feed) error) error {
	current, err := f.reload(tx.Conn)
	if err != nil {
		return err
	}
	if err := change(&current); err != nil {
		return err
	}
	return current.put(tx)
}

func (f Feed) put(tx *store.Tx) error {
	state, err := json.Marshal(f.FeedState)
	if err != nil {
		return fmt.Errorf("encode a feed: %w", err)
	}
	return tx.Do(`INSERT INTO feeds (household_id, id, provider, secret, state) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (household_id, id) DO UPDATE SET state = excluded.state`, f.Household, f.ID, f.Provider, f.sealed, string(state))
}

// AddCommand is what the operator types to connect again in this feed's place.
func (f Feed) AddCommand() string {
	return fmt.Sprintf("tuppence feed add %s --replace %d%s", f.Provider, f.ID, f.householdFlag())
}

// SyncCommand is what the operator types to try the feed again.
func (f Feed) SyncCommand() string {
	return fmt.Sprintf("tuppence feed sync %d%s", f.ID, f.householdFlag())
}

// householdFlag is always given, since a command for one household must not reach another.
func (f Feed) householdFlag() string { return fmt.Sprintf(" --household %d", f.Household) }

// WarningPeriod is how long before a consent ends the household is told.
const WarningPeriod = 7 * 24 * time.Hour

// EndsSoon reports whether the consent is in its last week.
func (f Feed) EndsSoon(now time.Time) bool {
	return now.Before(f.EndsAt) && f.EndsAt.Sub(now) <= WarningPeriod
}

// patience is how long a provider may be down before the feed counts as broken.
const patience = 48 * time.Hour

// Broken reports whether the feed fails in a way that somebody should hear of.
func (f Feed) Broken(now time.Time) bool {
	return f.Failure != nil && (!passes(f.Failure.Fault) || now.Sub(f.FailingSince) >= patience)
}

func passes(fault feed.Fault) bool { return fault == feed.Outage || fault == feed.Limited }
