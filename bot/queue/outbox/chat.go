package outbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	// A message that has waited for recheckAfter may have been removed from the outbox meanwhile, by an erasure.
	recheckAfter = time.Second
	// cardWait bounds how long an event waits for a card that is on its way.
	cardWait = 2 * time.Second
)

// chatQueue sends one chat's messages in order, within the platform's rate limits.
type chatQueue struct {
	courier  *courier
	messages *work.Serial[*pendingMessage]
	// redirect hands a message to the queue of the chat that it is now addressed to.
	redirect func(*pendingMessage)
	thisChat rateWindow
	allChats *rateWindow
	// sendingCard is held from when a card is sent until its message ID is on record.
	sendingCard *semaphore.Weighted
}

func newChatQueue(c *courier, allChats *rateWindow, redirect func(*pendingMessage)) *chatQueue {
	q := &chatQueue{courier: c, redirect: redirect, allChats: allChats, sendingCard: semaphore.NewWeighted(1)}
	q.messages = work.NewSerial(c.group, func(m *pendingMessage) error {
		return c.group.Retry(longestSendPause, func() error { return q.attempt(m) })
	})
	return q
}

// idle reports whether a new queue would act as this one does.
func (q *chatQueue) idle() bool { return q.messages.Len() == 0 && q.thisChat.empty() }

func (q *chatQueue) waitForCard(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, cardWait)
	defer cancel()
	if q.sendingCard.Acquire(ctx, 1) == nil {
		q.sendingCard.Release(1)
	}
}

// attempt returns nil once a message has been sent, dropped or moved to another chat.
func (q *chatQueue) attempt(m *pendingMessage) error {
	c := q.courier
	if err := q.waitForRoom(m.Chat); err != nil {
		return err
	}
	if q.wasRemoved(m) {
		return nil
	}
	if m.Proposal != 0 {
		if err := q.sendingCard.Acquire(c.group.Context(), 1); err != nil {
			return err
		}
		defer q.sendingCard.Release(1)
	}
	shownAs, err := c.send(m)
	q.thisChat.sendEnded()
	if err == nil {
		return c.finish(m, shownAs)
	}
	return q.sendFailed(m, err)
}

// sendFailed returns an error if the message should be tried again.
func (q *chatQueue) sendFailed(m *pendingMessage, err error) error {
	c := q.courier
	if c.group.Context().Err() != nil {
		return err
	}
	if moved, ok := errors.AsType[*chat.MovedError](err); ok {
		// A move that goes in a circle is retried like any other failure.
		circular := moved.To == m.Chat || slices.Contains(m.movedFrom, moved.To)
		if !circular {
			return q.move(m, moved.To)
		}
	}
	if errors.Is(err, chat.ErrRefused) || c.Now().Sub(m.postedAt) > tryMessageFor {
		return c.giveUp(m, err)
	}
	c.Log.Warn("cannot send yet", "chat", m.Chat, "error", err)
	return obeyingWait(err)
}

// waitForRoom waits until the chat, and then the platform, allow one more send. A chat
// books one send at a time, so busy chats take turns at the platform's limit.
func (q *chatQueue) waitForRoom(to models.ChatID) error {
	c := q.courier
	if c.Unpaced {
		return c.group.Context().Err()
	}
	each, all := c.Adapter.Pace(to)
	if err := c.group.Sleep(q.thisChat.book(each)); err != nil {
		return err
	}
	// Sends to different chats overlap, so they are counted from their starts, with a margin for the journey.
	all.Per += all.Per / 20
	return c.group.Sleep(q.allChats.book(all))
}

func (q *chatQueue) wasRemoved(m *pendingMessage) bool {
	if m.id == 0 || time.Since(m.loadedAt) < recheckAfter {
		return false
	}
	c := q.courier
	waiting, err := isWaiting(c.DB.Read(c.group.Context()), m.id)
	return err == nil && !waiting
}

// move addresses a message, and all those behind it, to the chat's new ID.
func (q *chatQueue) move(first *pendingMessage, to models.ChatID) error {
	c, from := q.courier, first.Chat
	err := c.DB.Write(c.group.Context(), func(tx *store.Tx) error {
		if err := moveChat(tx, from, to); err != nil {
			return err
		}
		return c.Moved(tx, from, to)
	})
	if err != nil {
		c.Log.Warn("cannot record that a chat has moved", "chat", from, "error", err)
		return err
	}
	for _, m := range append([]*pendingMessage{first}, q.messages.TakeRest()...) {
		m.movedFrom = append(m.movedFrom, from)
		m.moveTo(to)
		q.redirect(m)
	}
	return nil
}
