package access

import (
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// linkGrant is what a link code stands for.
type linkGrant struct {
	household models.HouseholdID
	member    models.MemberID
	// owner is who gave the code to a member who had no login left. It is that member if the operator gave it.
	owner models.MemberID
	// revocations is the household's count when the code was made. A revocation
	// ends every earlier code, since the revoked login may have made or seen it.
	revocations int
}

func issueLinkCode(s *session.Session, tx *store.Tx, house *models.Household, member, owner models.MemberID) (string, error) {
	return issueCode(tx, "link", fmt.Sprint(house.ID, " ", member, " ", owner, " ", house.Revocations()), s.Now())
}

// readGrant looks a link code up. Its household is nil if the code is unknown or has ended.
func readGrant(t *session.Turn, conn store.Conn, code string) (linkGrant, *models.Household, error) {
	var grant linkGrant
	value, err := marks.Get(conn, marks.Code("link", code), t.Now())
	if err != nil {
		return grant, nil, fmt.Errorf("look up a link code: %w", err)
	}
	// An unknown code leaves household 0, which does not exist.
	_, _ = fmt.Sscan(value, &grant.household, &grant.member, &grant.owner, &grant.revocations)
	house, err := t.Gate.Households.Get(conn, grant.household)
	if err != nil {
		return grant, nil, fmt.Errorf("find the code's household: %w", err)
	}
	if house == nil || house.Revocations() != grant.revocations {
		return grant, nil, nil
	}
	return grant, house, nil
}

// Link answers /link. It gives a member a one-time code or, given one, offers to make the sender a login of that member.
func Link(t *session.Turn, code string) (session.Step, error) {
	switch {
	case LooksLikeCode(code):
		return redeem(t, code)
	case !t.Member.Active():
		return Stranger(t)
	case code != "":
		return nil, session.Usage("link")
	case !t.Direct:
		return session.Say(t.View.Say("link.in_direct")), nil
	}
	return func(out *session.Responder) error {
		code, err := issueLinkCode(t.Session, out.Tx, t.House, t.Member.ID, 0)
		if err != nil {
			return err
		}
		out.Say(t.View.Say("link.code", chat.Text(code)))
		return nil
	}, nil
}

// redeem offers the sender the card that links them, and uses the code up.
func redeem(t *session.Turn, code string) (session.Step, error) {
	grant, house, err := readGrant(t, t.Conn, code)
	if err != nil {
		return nil, err
	}
	if house == nil {
		return badCode(t), nil
	}
	t.Enter(house)
	// The card is planned as whoever gave out the code.
	t.Request.Origin, t.Request.AskerID = models.FromCommand, grant.member
	var link action.Action = &action.Link{Who: t.Event.From}
	if grant.owner != 0 {
		t.Request.AskerID = grant.owner
		link = &action.Relink{Member: grant.member, Who: t.Event.From}
	}
	if grant.owner == grant.member {
		t.Request.Origin = models.FromOperator
	}
	offer, err := t.Offer(session.Offer{Action: link})
	if err != nil {
		return nil, err
	}
	return func(out *session.Responder) error {
		// The code may have been used, or a login revoked, since it was read.
		_, house, err := readGrant(t, out.Tx.Conn, code)
		if err != nil {
			return err
		}
		unused, err := spendCode(out.Tx, "link", code, t.Now())
		if err != nil {
			return err
		}
		if house == nil || !unused {
			out.Say(t.View.Say("code.bad"))
			return nil
		}
		return offer(out)
	}, nil
}
