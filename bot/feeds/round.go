package feeds

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"tuppence/bot/schedule"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// round is one look at what a feed has for its household.
type round struct {
	// Session speaks in the household's home chat.
	*session.Session
	feed Feed
	now  time.Time
	// byHand marks a round that the operator asked for, which waits for no hour and no day.
	byHand bool
}

func (s *Service) newRound(ctx context.Context, f Feed, byHand bool) (*round, error) {
	house, err := s.Gate.Households.Get(s.DB.Read(ctx), f.Household)
	if house == nil {
		return nil, cmp.Or(err, gate.ErrErased)
	}
	now := s.Now()
	home := session.New(ctx, s.Services, house, models.Member{}, session.Place{Chat: house.Home().ChatID}, now)
	return &round{Session: home, feed: f, now: now, byHand: byHand}, nil
}

// OfferDue sends the cards and notices that are due, from what is stored. It calls no provider.
func (s *Service) OfferDue(ctx context.Context) error {
	all, err := readFeeds(s.DB.Read(ctx), "")
	failures := []error{err}
	for _, f := range all {
		err := guarded(f, func() error { return s.offer(ctx, f, false) })
		if !errors.Is(err, errRemoved) && !errors.Is(err, gate.ErrErased) {
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

func (s *Service) offer(ctx context.Context, f Feed, byHand bool) error {
	r, err := s.newRound(ctx, f, byHand)
	if err != nil || r.Chat == "" {
		return err
	}
	accounts, err := r.accounts(r.Conn)
	if err != nil {
		return err
	}
	failures := []error{r.notify()}
	for _, a := range accounts {
		if link, decided := r.House.FeedLink(a.Key); decided {
			failures = append(failures, r.review(a, link))
		} else {
			failures = append(failures, r.askToLink(a))
		}
	}
	return errors.Join(failures...)
}

func (r *round) accounts(c store.Conn) ([]Account, error) {
	all, err := Accounts(c, r.House.ID)
	return slices.DeleteFunc(all, func(a Account) bool { return a.FeedID != r.feed.ID }), err
}

func (r *round) maySpeak() bool { return r.byHand || schedule.IsNoticeHour(r.now.In(r.House.Location)) }

// sessionFor asks in the name of an account's owner or, if no adult owns it, of the household's. It reports false if neither is there.
func (r *round) sessionFor(a Account, account models.Account, place session.Place) (*session.Session, bool) {
	asker := r.House.Member(account.OwnerID)
	if !asker.Active() || !asker.Role.Covers(models.Adult) {
		owners := r.House.ActiveMembers(models.Owner)
		if len(owners) == 0 {
			return nil, false
		}
		asker = owners[0]
	}
	s := session.New(r.Ctx, r.Services, r.House, asker, place, r.now)
	s.Request.Origin, s.Request.Cause = models.FromFeed, causePrefix(a)+rand.Text()
	return s, true
}

func causePrefix(a Account) string { return "feed:" + a.Key + ":" }

// askToLink offers an account once.
func (r *round) askToLink(a Account) error {
	if a.Said.Asked || a.Gone || a.Currency == "" || !r.maySpeak() {
		return nil
	}
	s, ok := r.sessionFor(a, models.Account{}, r.Place)
	if !ok {
		return nil
	}
	card, err := s.Offer(session.Offer{Action: a.Linking()})
	if err != nil {
		return err
	}
	next := a
	next.Said.Asked = true
	return r.commit(a, next, card)
}

// commit runs a step and stores an account's next state, unless another process or a fetch has changed it since it was read.
func (r *round) commit(read, next Account, step session.Step) error {
	return r.Commit(func(out *session.Responder) error {
		accounts, err := r.accounts(out.Tx.Conn)
		unchanged := func(a Account) bool { return a.Key == read.Key && a.Said == read.Said && a.Fetches == read.Fetches }
		i := slices.IndexFunc(accounts, unchanged)
		if i < 0 || err != nil {
			return err
		}
		current := accounts[i]
		lines, err := current.lines(out.Tx.Conn)
		if err != nil {
			return err
		}
		current.Said, current.Since, current.SettledBefore = next.Said, next.Since, next.SettledBefore
		if err := current.put(out.Tx, lines); err != nil {
			return err
		}
		return session.Steps(step)(out)
	})
}

// openCards lists the cards that the feed has sent about an account, and that are still open.
func openCards(c store.Conn, a Account) ([]*models.Proposal, error) {
	open, err := report.UnmaskedOpenProposals(c, a.Household)
	return slices.DeleteFunc(open, func(p *models.Proposal) bool { return !strings.HasPrefix(p.Cause, causePrefix(a)) }), err
}

// withdraw closes a card, and says so in its place.
func (r *round) withdraw(p *models.Proposal) session.Step {
	return inChatOf(p, func(out *session.Responder) error {
		closed, err := r.Gate.Withdraw(out.Tx, p)
		if !closed || p.Card == "" {
			return err
		}
		out.Replace = p.Card
		return out.Page(view.Say(r.View.Say("feed.withdrawn").Italic()))
	})
}

// inChatOf runs a step where a card is, since /pending can move a card to another chat.
func inChatOf(p *models.Proposal, step session.Step) session.Step {
	return func(out *session.Responder) error {
		there := *out
		there.Chat, there.Thread = p.Chat, p.Thread
		err := step(&there)
		out.Result = there.Result
		return err
	}
}

func (r *round) withdrawAll(out *session.Responder) error {
	accounts, err := r.accounts(out.Tx.Conn)
	if err != nil {
		return err
	}
	for _, a := range accounts {
		open, err := openCards(out.Tx.Conn, a)
		if err != nil {
			return err
		}
		for _, p := range open {
			if err := r.withdraw(p)(out); err != nil {
				return err
			}
		}
	}
	return nil
}
