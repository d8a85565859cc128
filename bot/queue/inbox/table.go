// Package inbox stores incoming events and has each one handled once. One
// sender's messages are handled in order, and so are their taps; nobody waits
// for anybody else. It never reads what an event says.
package inbox

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

// keepKeys is well past the day for which a platform delivers an event again.
const keepKeys = 7 * 24 * time.Hour

// Event is an event as the inbox stores it.
type Event struct {
	chat.Event
	// Unjudged means that the check for chatter failed, and must be made again before the event is handled.
	Unjudged bool `json:"unjudged,omitempty"`
}

// Sender names whoever sent the event or, if nobody did, its chat.
func (e Event) Sender() string { return cmp.Or(string(e.From), string(e.Chat)) }

// Add stores an event behind its sender's others. It does nothing for a key that it has seen before.
func Add(tx *store.Tx, event Event, now time.Time) error {
	encoded, err := json.Marshal(event)
	if err != nil {
		return fmt.Errorf("encode an event: %w", err)
	}
	platform, _ := event.Chat.Split()
	err = tx.Do(`INSERT INTO inbox (event_key, at, platform, sender, event, place)
		VALUES (?, ?, ?, ?, ?, (SELECT coalesce(max(place), 0) + 1 FROM inbox WHERE platform = ? AND sender = ? AND event IS NOT NULL))
		ON CONFLICT (event_key) DO NOTHING`,
		event.Key, now.UnixMilli(), platform, event.Sender(), string(encoded), platform, event.Sender())
	if err != nil {
		return fmt.Errorf("add an event to the inbox: %w", err)
	}
	return nil
}

// Prune removes the keys of events that were done long ago.
func Prune(tx *store.Tx, now time.Time) error {
	if err := tx.Do(`DELETE FROM inbox WHERE event IS NULL AND at < ?`, now.Add(-keepKeys).UnixMilli()); err != nil {
		return fmt.Errorf("prune the inbox: %w", err)
	}
	return nil
}

// Clear drops every waiting event. The keys stay, so a repeat is still not handled.
func Clear(tx *store.Tx) error {
	if err := tx.Do(`UPDATE inbox SET event = NULL, platform = NULL, sender = NULL, place = NULL WHERE event IS NOT NULL`); err != nil {
		return fmt.Errorf("clear the inbox: %w", err)
	}
	return nil
}

var errAlreadyDone = errors.New("the event is done already")

// markDone blanks an event and keeps its key. Of all the transactions that try,
// in any process, one is first. The rest fail with errAlreadyDone.
func markDone(tx *store.Tx, key string, now time.Time) error {
	changed, err := tx.Exec(`UPDATE inbox SET at = ?, event = NULL, platform = NULL, sender = NULL, place = NULL
		WHERE event_key = ? AND event IS NOT NULL`, now.UnixMilli(), key)
	if err != nil {
		return fmt.Errorf("mark an event done: %w", err)
	}
	if changed == 0 {
		return errAlreadyDone
	}
	return nil
}

// touch changes a waiting event's row, so that a commit proves that the database takes writes.
// It fails with errAlreadyDone if the event no longer waits.
func touch(tx *store.Tx, key string) error {
	changed, err := tx.Exec(`UPDATE inbox SET at = at + 1 WHERE event_key = ? AND event IS NOT NULL`, key)
	if err != nil {
		return fmt.Errorf("test a write to the inbox: %w", err)
	}
	if changed == 0 {
		return errAlreadyDone
	}
	return nil
}

func setStarts(tx *store.Tx, key string, starts int) error {
	if err := tx.Do(`UPDATE inbox SET starts = ? WHERE event_key = ?`, starts, key); err != nil {
		return fmt.Errorf("count an event's starts: %w", err)
	}
	return nil
}

type row struct {
	key     string
	starts  int
	encoded []byte
}

// waitingRows lists a platform's waiting events, each sender's in order.
func waitingRows(c store.Conn, platform models.Platform) ([]row, error) {
	rows, err := store.All(c, `SELECT event_key, starts, event FROM inbox WHERE platform = ? AND event IS NOT NULL ORDER BY sender, place`,
		store.Args{platform}, func(r *row) store.Args { return store.Args{&r.key, &r.starts, &r.encoded} })
	if err != nil {
		return nil, fmt.Errorf("read the inbox: %w", err)
	}
	return rows, nil
}
