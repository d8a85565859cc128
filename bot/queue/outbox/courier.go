package outbox

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	sendTimeout      = 2 * time.Minute
	longestSendPause = time.Minute
	// A message is tried for a day. An answer to a tap is soon of no use.
	tryMessageFor = 24 * time.Hour
	tryAnswerFor  = time.Minute
	// maxRecordFailures is how often Config.Delivered may fail for one card, not counting outages of the database.
	maxRecordFailures = 4
)

// pendingMessage is a message that this process has loaded and not yet sent.
type pendingMessage struct {
	Message
	// id is zero for a message that is not stored.
	id int64
	// postedAt is by Config.Now, and loadedAt by the time package.
	postedAt, loadedAt time.Time
	// movedFrom lists the chats that it was addressed to before.
	movedFrom []models.ChatID
}

// courier sends single messages and records what became of them. It knows nothing of their order.
type courier struct {
	Config
	group *work.Group
}

// send makes one attempt.
func (c *courier) send(m *pendingMessage) (models.MessageID, error) {
	ctx, cancel := context.WithTimeout(c.group.Context(), sendTimeout)
	defer cancel()
	return work.Recover(func() (models.MessageID, error) { return c.Adapter.Send(ctx, m.Outgoing) })
}

// answer sends the answer to a tap, and tries again for as long as it may be of use.
func (c *courier) answer(m *pendingMessage) {
	_ = c.group.Retry(work.OutagePause, func() error { // It fails only when the leader is ending.
		_, err := c.send(m)
		if err == nil {
			return c.finish(m, "")
		}
		tooLate := time.Since(m.loadedAt)+orderedWait(err) > tryAnswerFor
		if tooLate || errors.Is(err, chat.ErrRefused) {
			return c.giveUp(m, err)
		}
		return obeyingWait(err)
	})
}

// orderedWait is how long the platform said to wait, or zero.
func orderedWait(err error) time.Duration {
	if wait, ok := errors.AsType[*chat.WaitError](err); ok {
		return min(wait.For, tryMessageFor)
	}
	return 0
}

// obeyingWait makes a retry pause for as long as the platform said, if it did.
func obeyingWait(err error) error {
	if wait := orderedWait(err); wait > 0 {
		return &backoff.RetryAfterError{Duration: wait}
	}
	return err
}

func (c *courier) giveUp(m *pendingMessage, why error) error {
	c.Log.Warn("dropped a reply", "chat", m.Chat, "sender", m.Sender, "error", why)
	return c.finish(m, "")
}

// finish removes a message from the outbox and, if it is a card, records where it is shown or that it is not.
// It waits out an outage of the database, and fails only when the leader is ending.
func (c *courier) finish(m *pendingMessage, shownAs models.MessageID) error {
	if m.id == 0 {
		return nil
	}
	sentAt, failures := c.Now(), 0
	return c.group.Retry(work.OutagePause, func() error {
		// A card whose record keeps failing is only removed, so that it does not hold up its chat.
		record := m.Proposal != 0 && failures < maxRecordFailures
		err := c.DB.Write(c.group.Context(), func(tx *store.Tx) error {
			found, err := remove(tx, m.id)
			if err != nil {
				return err
			}
			// A message that is gone belonged to a household that has been erased.
			if !found || !record {
				return nil
			}
			if shownAs == "" {
				return c.Undelivered(tx, m.Message)
			}
			return c.Delivered(tx, m.Message, shownAs, sentAt)
		})
		if err == nil {
			return nil
		}
		c.Log.Warn("cannot record a sent reply yet", "error", err)
		if !store.Outage(err) {
			failures++
		}
		return err
	})
}
