package access

import (
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/marks"
)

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
		code, err := issueCode(out.Tx, "link", fmt.Sprint(t.House.ID, " ", t.Member.ID), t.Now())
		if err != nil {
			return err
		}
		out.Say(t.View.Say("link.code", chat.Text(code)))
		return nil
	}, nil
}

func redeem(t *session.Turn, code string) (session.Step, error) {
	value, err := marks.Get(t.Conn, marks.Code("link", code), t.Now())
	if err != nil {
		return nil, fmt.Errorf("look up a link code: %w", err)
	}
	var id models.HouseholdID
	var member models.MemberID
	_, _ = fmt.Sscan(value, &id, &member) // An unknown code leaves household 0, which does not exist.
	house, err := t.Gate.Households.Get(t.Conn, id)
	if err != nil {
		return nil, fmt.Errorf("find the code's household: %w", err)
	}
	if house == nil {
		return badCode(t), nil
	}
	t.Enter(house)
	t.Request.Origin, t.Request.AskerID = models.FromCommand, member
	offer, err := t.Offer(session.Offer{Action: &action.Link{Who: t.Event.From}})
	if err != nil {
		return nil, err
	}
	return func(out *session.Responder) error {
		valid, err := spendCode(out.Tx, "link", code, t.Now())
		if err != nil {
			return err
		}
		if !valid {
			out.Say(t.View.Say("code.bad"))
			return nil
		}
		return offer(out)
	}, nil
}
