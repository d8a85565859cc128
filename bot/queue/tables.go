package queue

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	// keepKeys is well past the day for which a platform delivers an event again.
	keepKeys = 7 * 24 * time.Hour
	// keepLetters is for letters that nobody tries to send, such as the terminal's.
	keepLetters = 7 * 24 * time.Hour
)

// Prune removes the keys of events done long ago, and letters too old to be of use.
func Prune(tx *store.Tx, now time.Time) error {
	err := tx.Do(`DELETE FROM inbox WHERE event IS NULL AND at < ?`, now.Add(-keepKeys).UnixMilli())
	if err == nil {
		err = tx.Do(`DELETE FROM outbox WHERE at < ?`, now.Add(-keepLetters).UnixMilli())
	}
	return err
}

// Clear drops every waiting event and letter. The events' keys stay, so a repeat is still not handled.
// With nothing waiting, it no longer matters how the last leaders ended.
func Clear(tx *store.Tx) error {
	err := tx.Do(`UPDATE inbox SET event = NULL, platform = NULL, sender = NULL, place = NULL WHERE event IS NOT NULL`)
	if err == nil {
		err = tx.Do(`DELETE FROM outbox`)
	}
	if err == nil {
		err = tx.DropMarks(0, leadingMark)
	}
	return err
}

// heldEvent is an event as the inbox holds it.
type heldEvent struct {
	chat.Event
	// Unjudged means that Wants failed, so it may be chatter, which Decide must not see.
	Unjudged bool `json:"unjudged,omitempty"`
}

func (e heldEvent) sender() string { return cmp.Or(string(e.From), string(e.Chat)) }

// keep stores an event behind its sender's others, unless it is done, and adds to
// its count of starts. It always writes to a waiting event's row, so that its
// success shows that the database takes writes.
func (q *Queue) keep(tx *store.Tx, event heldEvent, started int) (waiting bool, err error) {
	encoded, err := json.Marshal(event)
	if err != nil {
		return false, err
	}
	platform, sender := platformOf(event.Chat), event.sender()
	changed, err := tx.Exec(`INSERT INTO inbox (event_key, at, platform, sender, starts, event, place)
		VALUES (?, ?, ?, ?, ?, ?, (SELECT coalesce(max(place), 0) + 1 FROM inbox WHERE platform = ? AND sender = ? AND event IS NOT NULL))
		ON CONFLICT (event_key) DO UPDATE SET starts = inbox.starts + excluded.starts, at = inbox.at + 1
		WHERE inbox.event IS NOT NULL`,
		event.Key, q.options.Now().UnixMilli(), platform, sender, started, string(encoded), platform, sender)
	return changed > 0, err
}

var errDone = errors.New("the event is done already")

// markDone blanks an event or, if it was never stored, stores only its key.
// Of all the transactions that try, in any process, one is first, and the rest fail with errDone.
func (q *Queue) markDone(tx *store.Tx, key string) error {
	changed, err := tx.Exec(`INSERT INTO inbox (event_key, at) VALUES (?, ?) ON CONFLICT (event_key)
		DO UPDATE SET at = excluded.at, event = NULL, platform = NULL, sender = NULL, place = NULL WHERE inbox.event IS NOT NULL`,
		key, q.options.Now().UnixMilli())
	if err == nil && changed == 0 {
		return errDone
	}
	return err
}

func isDone(c store.Conn, key string) (bool, error) {
	return c.One(`SELECT 1 FROM inbox WHERE event_key = ? AND event IS NULL`, store.Args{key}, new(int))
}

// standing reports whether an event is done, and gives the key of its sender's last stored one, or "".
func standing(c store.Conn, event heldEvent) (done bool, lastWaiting string, err error) {
	_, err = c.One(`SELECT EXISTS (SELECT 1 FROM inbox WHERE event_key = ? AND event IS NULL), coalesce((SELECT event_key FROM inbox
			WHERE platform = ? AND sender = ? AND event IS NOT NULL ORDER BY place DESC LIMIT 1), '')`,
		store.Args{event.Key, platformOf(event.Chat), event.sender()}, &done, &lastWaiting)
	return done, lastWaiting, err
}

type eventRow struct {
	key     string
	encoded []byte
}

func waitingEvents(c store.Conn, platform models.Platform) ([]eventRow, error) {
	return store.All(c, `SELECT event_key, event FROM inbox WHERE platform = ? AND event IS NOT NULL ORDER BY sender, place`,
		store.Args{platform}, func(r *eventRow) store.Args { return store.Args{&r.key, &r.encoded} })
}

func insertLetter(tx *store.Tx, p *parcel) error {
	encoded, err := json.Marshal(p.OutboxMessage)
	if err != nil {
		return err
	}
	_, err = tx.One(`INSERT INTO outbox (platform, chat_id, household_id, at, letter) VALUES (?, ?, ?, ?, ?) RETURNING id`,
		store.Args{platformOf(p.Chat), p.Chat, p.Household, p.posted.UnixMilli(), encoded}, &p.id)
	return err
}

func deleteLetter(tx *store.Tx, id int64) (found bool, err error) {
	deleted, err := tx.Exec(`DELETE FROM outbox WHERE id = ?`, id)
	return deleted > 0, err
}

type letterRow struct {
	id, at  int64
	chat    models.ChatID
	encoded []byte
}

func waitingLetters(c store.Conn, platform models.Platform, fromID int64) ([]letterRow, error) {
	return store.All(c, `SELECT id, at, chat_id, letter FROM outbox WHERE id >= ? AND platform = ? ORDER BY id`,
		store.Args{fromID, platform}, func(r *letterRow) store.Args { return store.Args{&r.id, &r.at, &r.chat, &r.encoded} })
}

func (r letterRow) letter() (letter OutboxMessage, err error) {
	if err = json.Unmarshal(r.encoded, &letter); letter.Chat != r.chat {
		letter.moveTo(r.chat)
	}
	return letter, err
}

// moveTo re-addresses a letter. The old chat's message IDs would name other messages in the new one.
func (l *OutboxMessage) moveTo(to models.ChatID) { l.Chat, l.Replace, l.Thread = to, "", "" }
