package schedule

import (
	"context"
	"fmt"
	"slices"
	"time"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/marks"
)

// round is one household's part of a tick. It reads first, and opens a transaction only with something to do.
type round struct {
	// Session speaks in the household's home chat as no member, so private entries are masked.
	*session.Session
	now   time.Time
	today models.Day
}

func (s *Schedule) newRound(ctx context.Context, house *models.Household, now time.Time) *round {
	home := session.Place{Chat: house.Home().ChatID}
	return &round{Session: session.New(ctx, s.Services, house, models.Member{}, home, now), now: now, today: house.DayAt(now)}
}

// markDays is how long a mark lasts. Nothing that a mark guards stays due for as long.
const markDays = 62

func (r *round) done(mark marks.Key) (bool, error) {
	value, err := marks.Get(r.Conn, mark, r.now)
	if err != nil {
		return false, fmt.Errorf("check whether %s is done: %w", mark, err)
	}
	return value != "", nil
}

// once commits a step unless some process already has.
func (r *round) once(mark marks.Key, step session.Step) error {
	return r.onceUntil(mark, r.now.AddDate(0, 0, markDays), step)
}

// onceUntil is once for a step that may be needed again after some time.
func (r *round) onceUntil(mark marks.Key, expires time.Time, step session.Step) error {
	if done, err := r.done(mark); done || err != nil {
		return err
	}
	return r.Commit(func(out *session.Responder) error {
		first, err := marks.Renew(out.Tx, mark, r.now, expires)
		if err != nil {
			return fmt.Errorf("mark %s as done: %w", mark, err)
		}
		if !first {
			return nil
		}
		return step(out)
	})
}

// announce sends the household a page once. An empty page is not sent, and leaves no mark.
func (r *round) announce(mark marks.Key, draw func() (view.Page, error)) error {
	if done, err := r.done(mark); done || err != nil {
		return err
	}
	page, err := draw()
	if err != nil {
		return fmt.Errorf("write %s: %w", mark, err)
	}
	if len(page.Blocks) == 0 {
		return nil
	}
	return r.once(mark, session.Show(page))
}

// chatFor is where a card may be spoken of, or "". What was typed in a direct message stays there.
func (r *round) chatFor(cardChat models.ChatID, direct bool, asker models.MemberID) models.ChatID {
	linked := slices.ContainsFunc(models.Live(r.House.Chats), func(c models.Chat) bool { return c.ChatID == cardChat })
	switch {
	case r.House.ID == 0: // The card would found a household.
		return cardChat
	case direct && r.House.Member(asker).Active():
		return cardChat
	case direct:
		return ""
	case linked:
		return cardChat
	}
	return r.Chat
}
