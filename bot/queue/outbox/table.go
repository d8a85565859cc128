// Package outbox stores replies and sends each at least once. A chat gets its
// replies in order and within its platform's rate limits, and no chat waits for
// another's backlog. It never reads what a reply says.
package outbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

// keepUnsent is for messages that nobody tries to send, such as the terminal's.
const keepUnsent = 7 * 24 * time.Hour

// Message is a reply in the outbox.
type Message struct {
	chat.Outgoing
	// Household is whose it is, or zero for a stranger's.
	Household models.HouseholdID `json:"household,omitempty"`
	// Proposal and Revision are set on a card or a receipt, whose delivery is recorded.
	Proposal models.ProposalID `json:"proposal,omitempty"`
	Revision int               `json:"revision,omitempty"`
	// Sender is whose event it answers, if anyone's. The queue sets it, so that the log can say who missed a reply.
	Sender string `json:"sender,omitempty"`
	// Secret marks a message that is sent from memory and never stored. Only a reply to an event can be one.
	Secret bool `json:"-"`
}

// Platform is the platform of the message's chat.
func (m Message) Platform() models.Platform {
	platform, _ := m.Chat.Split()
	return platform
}

// IsEmptyAnswer reports whether the message only tells the platform that a tap has arrived.
func (m Message) IsEmptyAnswer() bool { return m.Answers != nil && len(m.Reply.Blocks) == 0 }

// moveTo gives the message another chat. The old chat's message IDs would name other messages in the new one.
func (m *Message) moveTo(to models.ChatID) { m.Chat, m.Replace, m.Thread = to, "", "" }

// Add stores a message behind the others for its chat.
func Add(tx *store.Tx, m Message, now time.Time) error {
	if m.Secret {
		return errors.New("a secret reply cannot wait in the outbox")
	}
	encoded, err := json.Marshal(m)
	if err != nil {
		return fmt.Errorf("encode a reply: %w", err)
	}
	err = tx.Do(`INSERT INTO outbox (platform, chat_id, household_id, at, letter) VALUES (?, ?, ?, ?, ?)`,
		m.Platform(), m.Chat, m.Household, now.UnixMilli(), encoded)
	if err != nil {
		return fmt.Errorf("add a reply to the outbox: %w", err)
	}
	return nil
}

// Take removes and returns all the messages for a platform that has no Dispatcher.
func Take(tx *store.Tx, platform models.Platform, log *slog.Logger) ([]Message, error) {
	rows, err := waitingRows(tx.Conn, platform, 0)
	if err != nil {
		return nil, err
	}
	var messages []Message
	for _, row := range rows {
		found, err := remove(tx, row.id)
		if err != nil {
			return nil, err
		}
		m, err := row.decode()
		if err != nil {
			log.Error("dropping a stored reply that cannot be read", "reply", row.id)
		} else if found {
			messages = append(messages, m)
		}
	}
	return messages, nil
}

// WaitingIDs lists the IDs of a platform's messages, oldest first.
func WaitingIDs(c store.Conn, platform models.Platform) ([]int64, error) {
	ids, err := store.Column[int64](c, `SELECT id FROM outbox WHERE platform = ? ORDER BY id`, platform)
	if err != nil {
		return nil, fmt.Errorf("list the outbox: %w", err)
	}
	return ids, nil
}

// Prune removes the messages that are too old to be of use.
func Prune(tx *store.Tx, now time.Time) error {
	if err := tx.Do(`DELETE FROM outbox WHERE at < ?`, now.Add(-keepUnsent).UnixMilli()); err != nil {
		return fmt.Errorf("prune the outbox: %w", err)
	}
	return nil
}

// Clear drops every waiting message.
func Clear(tx *store.Tx) error {
	if err := tx.Do(`DELETE FROM outbox`); err != nil {
		return fmt.Errorf("clear the outbox: %w", err)
	}
	return nil
}

func remove(tx *store.Tx, id int64) (found bool, err error) {
	deleted, err := tx.Exec(`DELETE FROM outbox WHERE id = ?`, id)
	if err != nil {
		return false, fmt.Errorf("remove a reply from the outbox: %w", err)
	}
	return deleted > 0, nil
}

func isWaiting(c store.Conn, id int64) (bool, error) {
	return c.One(`SELECT 1 FROM outbox WHERE id = ?`, store.Args{id}, new(int))
}

func moveChat(tx *store.Tx, from, to models.ChatID) error {
	if err := tx.Do(`UPDATE outbox SET chat_id = ? WHERE chat_id = ?`, to, from); err != nil {
		return fmt.Errorf("move replies to another chat: %w", err)
	}
	return nil
}

type row struct {
	id, at  int64
	chat    models.ChatID
	encoded []byte
}

func waitingRows(c store.Conn, platform models.Platform, fromID int64) ([]row, error) {
	rows, err := store.All(c, `SELECT id, at, chat_id, letter FROM outbox WHERE id >= ? AND platform = ? ORDER BY id`,
		store.Args{fromID, platform}, func(r *row) store.Args { return store.Args{&r.id, &r.at, &r.chat, &r.encoded} })
	if err != nil {
		return nil, fmt.Errorf("read the outbox: %w", err)
	}
	return rows, nil
}

func (r row) decode() (Message, error) {
	var m Message
	if err := json.Unmarshal(r.encoded, &m); err != nil {
		return Message{}, err
	}
	if m.Chat != r.chat {
		m.moveTo(r.chat)
	}
	return m, nil
}
