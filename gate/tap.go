package gate

import (
	"context"
	"errors"
	"fmt"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Tap is who pressed a button, and where.
type Tap struct {
	Who    models.Identity
	Chat   models.ChatID
	Direct bool
	Thread string
}

// Verdict is what came of a tap.
type Verdict int

// The verdicts.
const (
	// Unknown is a token that means nothing in this chat.
	Unknown Verdict = iota
	// NotYours is a tap from someone other than the approver. It spends nothing.
	NotYours
	// Over is a proposal that was already closed: see its State.
	Over
	// Replaced is a button of an earlier revision.
	Replaced
	Saved
	Cancelled
	// Revised, Late and Differs each come with a fresh card: after a choice, after
	// a Confirm that had expired, and after a Confirm that would not have done what was shown.
	Revised
	Late
	Differs
	// Conflicted closed the proposal, which can no longer be done. Declined left it as it was.
	Conflicted
	Declined
	// NotReady is AutoConfirm's verdict on a plan that needs an answer or a rate.
	NotReady
)

// Outcome is what the tapper is told.
type Outcome struct {
	Verdict Verdict
	// Card is the proposal as it now stands. Its plan's changes are filled in for Saved and for a fresh card.
	Card
	By      models.Member
	Refusal *models.Refusal
}

// Press checks a tap on one of a proposal's buttons, and does any planning that
// needs the network. The step that it returns checks again, and does what the button says.
func (g *Gate) Press(ctx context.Context, b *Button, tap Tap) (step func(*store.Tx) (Outcome, error), err error) {
	var redraft Card
	var refusal *models.Refusal
	if b.Verb == Choose || b.Verb == Reopen {
		redraft, err = g.redraftFor(ctx, b, tap)
		if err != nil && !errors.As(err, &refusal) {
			return nil, fmt.Errorf("plan proposal %d again: %w", b.Proposal, err)
		}
	}
	return func(tx *store.Tx) (Outcome, error) {
		out, current, err := g.admit(tx, b, tap)
		switch {
		case !current || err != nil:
			return out, err
		case b.Verb == Cancel:
			out.Verdict = Cancelled
			return out, g.close(tx, out.Proposal, models.Cancelled, out.By.ID, "")
		case b.Verb == Confirm && g.expired(out.ShownAt):
			return g.refresh(tx, out)
		case b.Verb == Confirm:
			return g.confirm(tx, out, b.Choice)
		case refusal != nil && b.Choice == nil:
			return g.conflict(tx, out, refusal)
		case refusal != nil:
			out.Verdict, out.Refusal = Declined, refusal
			return out, g.Audit(tx, about(out.Proposal, models.Refused, out.By.ID, refusal.Reason))
		case redraft.Proposal == nil:
			return out, errors.New("the tapper's rights changed during the tap")
		}
		out.Verdict, out.Card = Revised, redraft
		_, err = g.Revise(tx, redraft, Trigger{})
		return out, err
	}, nil
}

// redraftFor plans the revision that a button asks for, or nothing if the tap will be turned away.
func (g *Gate) redraftFor(ctx context.Context, b *Button, tap Tap) (Card, error) {
	out, current, err := g.check(g.db.Read(ctx), b, tap)
	if !current || err != nil {
		return Card{}, err
	}
	a, err := chosen(out.Proposal, b.Choice)
	if err != nil {
		return Card{}, err
	}
	if b.Verb == Reopen {
		// A card is planned as its asker, whose private entries must stay out of another adult's direct messages.
		othersCard := out.By.ID != out.AskerID && !out.House.Member(out.AskerID).Role.SeesOnlyOwn()
		out.Chat, out.Direct, out.Thread = tap.Chat, tap.Direct && !othersCard, tap.Thread
	}
	return g.Redraft(ctx, out.House, out.Proposal, a)
}

// chosen is a proposal's action, with a button's choice made.
func chosen(p *models.Proposal, choice *models.Choice) (action.Action, error) {
	a, err := action.Decode(p.Action, p.Args)
	if chooser, ok := a.(action.Chooser); ok && choice != nil {
		chooser.Choose(*choice)
	}
	return a, err
}

// admit checks a tap under the household's lock, and audits one that it turns away.
func (g *Gate) admit(tx *store.Tx, b *Button, tap Tap) (out Outcome, current bool, err error) {
	if err := tx.Lock(b.Household); err != nil {
		return out, false, fmt.Errorf("lock the household: %w", err)
	}
	out, current, err = g.check(tx.Conn, b, tap)
	if current || err != nil || out.Proposal == nil {
		return out, current, err
	}
	reasons := map[Verdict]models.Reason{Unknown: "wrong_chat", NotYours: "wrong_person", Replaced: "replaced"}
	if reason, audited := reasons[out.Verdict]; audited {
		err = g.Audit(tx, about(out.Proposal, models.Refused, out.By.ID, reason))
	}
	return out, false, err
}

// check reports whether a tap counts: it is in the card's chat, from somebody who may still approve, and on the current revision.
func (g *Gate) check(c store.Conn, b *Button, tap Tap) (out Outcome, current bool, err error) {
	if out.House, err = g.household(c, b.Household); err != nil {
		return out, false, err
	}
	found, err := report.UnmaskedProposal(c, b.Household, b.Proposal)
	if err != nil || found == nil {
		return out, false, err
	}
	out.Proposal, out.By = found, out.House.MemberFor(tap.Who)
	if b.Chat != tap.Chat {
		return out, false, nil
	}
	allowed, err := g.mayApprove(c, out, tap.Who)
	// Whoever asked may withdraw or change what somebody else must confirm.
	needsApprover := b.Verb == Confirm || b.Verb != Cancel && plan.AsksAdult(&out.Plan)
	if !needsApprover && out.Asker == tap.Who && (out.AskerID == 0 || out.By.Active()) {
		allowed = true
	}
	switch {
	case !allowed:
		out.Verdict = NotYours
	case out.State != models.Open:
		out.Verdict = Over
	case out.Revision != b.Revision:
		out.Verdict = Replaced
	default:
		current = true
	}
	return out, current && err == nil, err
}

func (g *Gate) mayApprove(c store.Conn, out Outcome, who models.Identity) (bool, error) {
	switch {
	case out.Plan.Newcomer && who != out.Asker:
		return false, nil
	case out.Household == 0:
		return g.MayFound(c, who)
	case out.Plan.Newcomer:
		return out.House.Member(out.AskerID).Active(), nil
	}
	return MayApprove(out.Proposal, out.By), nil
}

// MayApprove reports whether a member is a proposal's approver.
func MayApprove(p *models.Proposal, member models.Member) bool {
	if p.Plan.Approver != "" {
		return member.Active() && member.Role.Covers(p.Plan.Approver)
	}
	return member.Active() && member.ID == p.AskerID
}

// PressAll confirms each proposal that a pending list showed, as if its own
// Confirm had been tapped. A list that has expired confirms none, and reports that it is late.
func (g *Gate) PressAll(tx *store.Tx, b *Button, tap Tap) (outcomes []Outcome, late bool, err error) {
	for _, shown := range b.All {
		each := *b
		each.Meaning = Meaning{Verb: Confirm, Proposal: shown.Proposal, Revision: shown.Revision}
		out, current, err := g.admit(tx, &each, tap)
		if current && g.expired(b.IssuedAt) {
			late, err = true, g.Audit(tx, about(out.Proposal, models.Expired, out.By.ID, ""))
		} else if current {
			out, err = g.confirm(tx, out, nil)
		}
		if err != nil {
			return nil, false, err
		}
		outcomes = append(outcomes, out)
	}
	return outcomes, late, nil
}
