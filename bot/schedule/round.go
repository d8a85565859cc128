package schedule

import (
	"context"
	"slices"
	"time"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// round is one household's turn in a tick. It reads first, and opens a transaction only with something to do.
type round struct {
	*Schedule
	ctx   context.Context
	now   time.Time
	conn  store.Conn
	house *models.Household
	home  models.Chat
	today models.Day
	view  view.View
	// reader reads for the whole group, so private entries are masked.
	reader report.Reader
}

func (s *Schedule) newRound(ctx context.Context, house *models.Household, now time.Time) *round {
	conn, today := s.DB.Read(ctx), house.DayAt(now)
	return &round{s, ctx, now, conn, house, house.Home(), today, view.New(house, today), report.New(conn, house, report.Audience{})}
}

// write runs a step under the household's lock, and queues what it says in the same transaction.
func (r *round) write(step func(*session.Responder) error) error {
	return r.DB.Write(r.ctx, func(tx *store.Tx) error {
		if err := r.Gate.LockHousehold(tx, r.house.ID); err != nil {
			return err
		}
		out := &session.Responder{Gate: r.Gate, Tx: tx, View: r.view, Chat: r.home.ChatID}
		if err := step(out); err != nil {
			return err
		}
		return r.Queue.Post(tx, out.Messages...)
	})
}

// memoryDays is how long a mark lasts. Nothing that a mark guards stays due for as long.
const memoryDays = 62

func (r *round) done(mark string) (bool, error) {
	value, err := r.conn.Mark(r.house.ID, mark, r.now)
	return value != "", err
}

// once runs a step unless some process already has.
func (r *round) once(mark string, step func(*session.Responder) error) error {
	if done, err := r.done(mark); done || err != nil {
		return err
	}
	return r.write(func(out *session.Responder) error {
		if first, err := out.Tx.Once(r.house.ID, mark, r.now.AddDate(0, 0, memoryDays)); !first || err != nil {
			return err
		}
		return step(out)
	})
}

// announce sends the household a page once. An empty page is not sent, and leaves no mark.
func (r *round) announce(mark string, draw func() (view.Page, error)) error {
	if done, err := r.done(mark); done || err != nil {
		return err
	}
	page, err := draw()
	if len(page.Blocks) == 0 || err != nil {
		return err
	}
	return r.once(mark, func(out *session.Responder) error { return out.Page(page) })
}

// chatFor is where a card may be spoken of, or "". What was typed in a direct message stays there.
func (r *round) chatFor(card models.ChatID, direct bool, asker models.MemberID) models.ChatID {
	switch {
	case r.house.ID == 0, direct && r.house.Member(asker).Active():
		return card
	case !direct && slices.ContainsFunc(models.Live(r.house.Chats), func(c models.Chat) bool { return c.ChatID == card }):
		return card
	case !direct:
		return r.home.ChatID
	}
	return ""
}
