package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
)

// TooManyCards is the reason for refusing an offer while its key has as many open cards as it may.
const TooManyCards models.Reason = "too_many_cards"

// ErrRepeat means that an offer was the same as a recent one, and made no second card.
var ErrRepeat = errors.New("the same offer was made a moment ago")

// repeatWindow is how long an offer's fingerprint is remembered.
const repeatWindow = 10 * time.Minute

// Caller is a key that has been admitted, for the length of one call.
type Caller struct {
	Key   models.Key
	door  *Door
	house *models.Household
}

// Session reads and speaks as the key's member. It is in no direct chat, so it never sees a private entry.
func (c *Caller) Session(ctx context.Context) *session.Session {
	return c.sessionIn(ctx, session.Place{})
}

func (c *Caller) sessionIn(ctx context.Context, place session.Place) *session.Session {
	services := c.door.services
	s := session.New(ctx, services, c.house, c.house.Member(c.Key.MemberID), place, services.Now())
	s.Request.Origin = c.door.purpose.Origin()
	return s
}

// Refuse audits a call that the door's own handler has turned away.
func (c *Caller) Refuse(ctx context.Context, reason models.Reason) {
	c.door.auditRefusal(ctx, c.Key, reason)
}

// Offer is an action for a card.
type Offer struct {
	Action    action.Action
	Rationale string
	// Remarks are the server's own, for the card.
	Remarks []models.Message
	// Fingerprint, if set, makes offers that share it within a few minutes count as one. It is stored, so it must be a digest.
	Fingerprint string
}

// Offer puts a card that names the key in the member's direct messages, and saves nothing to the books.
// It fails with ErrRepeat, with ErrBadKey if the key has just ended, or with a *models.Refusal, which it audits.
func (c *Caller) Offer(ctx context.Context, offer Offer) error {
	err := c.offer(ctx, offer)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		c.Refuse(ctx, refusal.Reason)
	}
	return err
}

func (c *Caller) offer(ctx context.Context, offer Offer) error {
	login, direct, err := c.directChat(ctx)
	if err != nil {
		return err
	}
	s := c.sessionIn(ctx, session.Place{Chat: direct, Direct: true})
	s.Request.Cause, s.Request.Asker, s.Request.Rationale = c.Key.CausePrefix()+rand.Text(), login, offer.Rationale
	s.Request.Remarks = offer.Remarks
	s.Remark(models.NewMessage("keys.from", models.TextArg(c.Key.Name)))
	propose, err := s.Offer(session.Offer{Action: offer.Action})
	if err != nil {
		return err
	}
	// The checks share the card's transaction, so that calls which arrive together cannot all pass them.
	return s.Commit(session.Steps(c.checkLive, c.checkNew(offer.Fingerprint), c.checkRoom, propose))
}

// Send puts a page in the member's direct messages.
func (c *Caller) Send(ctx context.Context, page view.Page) error {
	_, direct, err := c.directChat(ctx)
	if err != nil {
		return err
	}
	s := c.sessionIn(ctx, session.Place{Chat: direct, Direct: true})
	return s.Commit(session.Steps(c.checkLive, session.Show(page)))
}

// DirectPlatform is where Offer and Send reach the member.
func (c *Caller) DirectPlatform(ctx context.Context) (models.Platform, error) {
	_, direct, err := c.directChat(ctx)
	platform, _ := direct.Split()
	return platform, err
}

func (c *Caller) checkLive(out *session.Responder) error {
	keys, err := report.Keys(out.Tx.Conn, c.house.ID)
	for _, key := range keys {
		if key.ID == c.Key.ID && key.Ended {
			return ErrBadKey
		}
	}
	return err
}

func (c *Caller) checkNew(fingerprint string) session.Step {
	if fingerprint == "" {
		return nil
	}
	return func(out *session.Responder) error {
		mark, now := marks.RecentOffer(c.house.ID, c.Key.MemberID, fingerprint), c.door.services.Now()
		seen, err := marks.Get(out.Tx.Conn, mark, now)
		if err != nil {
			return err
		}
		if seen != "" {
			return ErrRepeat
		}
		return marks.Set(out.Tx, mark, "offered", now.Add(repeatWindow))
	}
}

func (c *Caller) checkRoom(out *session.Responder) error {
	open, err := report.OpenCardsOf(out.Tx.Conn, c.Key)
	if err != nil {
		return err
	}
	if open >= c.door.limits.OpenCards {
		return models.Refuse(TooManyCards, models.NumberArg(open))
	}
	return nil
}

// directChat chooses where the key's cards go: to the login that made the key, or else to another
// of the member's logins, or else to the terminal, where they wait for the first owner.
func (c *Caller) directChat(ctx context.Context) (models.Identity, models.ChatID, error) {
	var candidates []models.Identity
	if c.Key.Login != "" {
		candidates = append(candidates, c.Key.Login)
	}
	for _, login := range c.house.PlatformLogins(c.Key.MemberID) {
		candidates = append(candidates, login.Identity)
	}
	if c.Key.MemberID == c.house.FirstOwner().ID {
		candidates = append(candidates, models.Terminal.Identity("key"))
	}
	for _, who := range candidates {
		platform, _ := who.Split()
		adapter := c.door.services.Adapter(platform)
		if adapter == nil {
			continue
		}
		direct, err := adapter.DirectChat(ctx, who)
		if err != nil {
			return "", "", fmt.Errorf("open a direct message on %s: %w", platform, err)
		}
		return who, direct, nil
	}
	return "", "", models.Refuse("no_direct_chat")
}
