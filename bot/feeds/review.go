package feeds

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/match"
	"tuppence/models"
)

// review looks for something to confirm in a linked account, after each fetch and on each new day.
func (r *round) review(a Account, link models.FeedLink) error {
	next := a
	next.Said.Reviewed = fmt.Sprintf("%s/%d/%d/%d", r.View.Today, a.Fetches, link.ID, link.Version)
	// Whoever has just linked an account is waiting for its first card, whatever the hour.
	timely := r.maySpeak() || a.Said.Reviewed == ""
	due := r.byHand || next.Said.Reviewed != a.Said.Reviewed
	if !timely || !due {
		return nil
	}
	open, stale, err := r.dailyCard(a)
	if err != nil {
		return err
	}
	account := r.House.Account(link.AccountID)
	hadItsCard := open == nil && a.Said.CardDay == r.View.Today && !r.byHand
	var step session.Step
	switch {
	case account.ID == 0 || account.Retired:
		step = r.withdrawIfAny(open)
	case a.Through != "" && !hadItsCard:
		if step, err = r.cardFor(&next, account, open); err != nil {
			return err
		}
	}
	unreadable := r.tellOfUnreadable(&next)
	return r.commit(a, next, session.Steps(stale, step, unreadable))
}

// dailyCard finds an account's open card of lines. The step withdraws a card for linking that /feeds has made needless.
func (r *round) dailyCard(a Account) (card *models.Proposal, stale session.Step, err error) {
	open, err := openCards(r.Conn, a)
	for _, p := range open {
		if p.Action == action.Name(&action.Feed{}) {
			card = p
		} else {
			stale = r.withdraw(p)
		}
	}
	return card, stale, err
}

func (r *round) withdrawIfAny(open *models.Proposal) session.Step {
	if open == nil {
		return nil
	}
	return r.withdraw(open)
}

// cardFor gives the step that sends, revises or withdraws an account's card, and notes in a what that says.
func (r *round) cardFor(a *Account, account models.Account, open *models.Proposal) (session.Step, error) {
	place := r.Place
	if open != nil {
		place = session.Place{Chat: open.Chat, Thread: open.Thread}
	}
	s, ok := r.sessionFor(*a, account, place)
	if !ok {
		return nil, nil
	}
	lines, err := r.proposal(*a, open)
	if err != nil {
		return nil, err
	}
	var step session.Step
	if open == nil {
		step, err = s.Offer(session.Offer{Action: lines})
	} else {
		step, err = r.revise(s, open, lines)
	}
	refusal, refused := errors.AsType[*models.Refusal](err)
	if err != nil && !refused {
		return nil, err
	}
	a.trim(lines.FirstUnsaved())
	switch {
	case !refused:
		a.Said.Refusal, a.Said.GapMinor, a.Said.GapDay = "", lines.GapMinor, r.View.Today
		if open == nil {
			a.Said.CardDay = r.View.Today
		}
		return step, nil
	case refusal.Reason == action.FeedNothingNew:
		a.Said.Refusal = ""
		return session.Steps(r.withdrawIfAny(open), r.tellOfGap(a, account, lines)), nil
	case refusal.Reason == a.Said.Refusal:
		return nil, nil
	}
	a.Said.Refusal = refusal.Reason
	return session.Say(r.View.Say("feed.title", chat.Quote(account.Name)), r.View.Refusal(refusal)), nil
}

// proposal makes the action for an account's stored lines. It keeps what was answered on the open card.
func (r *round) proposal(a Account, open *models.Proposal) (*action.Feed, error) {
	var shown action.Feed
	if open != nil {
		if err := json.Unmarshal(open.Args, &shown); err != nil {
			return nil, fmt.Errorf("read the open card: %w", err)
		}
	}
	lines, err := a.lines(r.Conn)
	return &action.Feed{
		Key: a.Key, Days: models.Days{From: a.Since, To: a.Through}, SettledBefore: a.SettledBefore,
		Lines: lines, Balance: a.Balance, Opposed: a.Opposed,
		WasApart: a.Said.GapMinor != 0 || shown.WasApart, LineSign: shown.LineSign, BalanceSign: shown.BalanceSign,
	}, err
}

// revise redraws an open card where it is, unless it would say the same.
func (r *round) revise(s *session.Session, open *models.Proposal, lines *action.Feed) (session.Step, error) {
	open.Today = r.View.Today
	card, err := r.Gate.Redraft(r.Ctx, r.House, open, lines)
	if err != nil || saysTheSame(card, open) {
		return nil, err
	}
	step, err := s.Revise(open, lines, true)
	return inChatOf(open, step), err
}

// saysTheSame is false for a card that is not ready, since its arguments may have changed where its plan cannot show that.
func saysTheSame(card gate.Card, open *models.Proposal) bool {
	return card.Plan.Ready() && bytes.Equal(card.Shown, open.Shown) && reflect.DeepEqual(card.Plan.Notes, open.Plan.Notes)
}

// trim lets go of the lines that are in the books and that no fetch will read again.
func (a *Account) trim(firstUnsaved models.Day) {
	if firstUnsaved == "" {
		return
	}
	a.SettledBefore = max(a.SettledBefore, min(firstUnsaved, a.wantedFrom()))
	// A line may be in the books from a file that dated it earlier, and is recognised only if the feed's days cover that date.
	a.Since = max(a.Since, a.SettledBefore.Add(-match.MaxDaysApart-1))
}

// gapQuietDays keeps a difference that changes daily, as with a bank that counts pending payments, from being told daily.
const gapQuietDays = 7

// tellOfGap says what differs when there is no card to say it.
func (r *round) tellOfGap(a *Account, account models.Account, lines *action.Feed) session.Step {
	if lines.GapMinor == 0 {
		a.Said.GapMinor = 0
		return nil
	}
	toldLately := a.Said.GapMinor != 0 && r.View.Today.Since(a.Said.GapDay) < gapQuietDays
	if lines.GapMinor == a.Said.GapMinor || toldLately {
		return nil
	}
	a.Said.GapMinor, a.Said.GapDay = lines.GapMinor, r.View.Today
	said := []chat.Line{r.View.Say("feed.title", chat.Quote(account.Name))}
	for _, note := range lines.Difference {
		said = append(said, r.View.Note(note))
	}
	return session.Say(said...)
}

// tellOfUnreadable says so when more of an account's lines have had to be left out.
func (r *round) tellOfUnreadable(a *Account) session.Step {
	grew := a.Unreadable > a.Said.Unreadable
	a.Said.Unreadable = a.Unreadable
	if !grew {
		return nil
	}
	return session.Say(r.View.Count("feed.unreadable", int64(a.Unreadable), chat.Quote(a.Name)))
}
