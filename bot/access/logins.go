package access

import (
	"errors"
	"fmt"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

// Logins answers /logins: it lists logins, offers to revoke one, or gives an owner a code for a member who has none left.
func Logins(t *session.Turn, args string) (session.Step, error) {
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(args), " "), " ")
	verb = strings.ToLower(verb)
	namesOne := (verb == "revoke" || verb == "link") && rest != ""
	switch {
	case verb != "" && !namesOne:
		return nil, session.Usage("logins")
	case !t.Direct:
		return session.Say(t.View.Say("logins.in_direct")), nil
	case verb == "revoke":
		return offerToRevoke(t, rest)
	case verb == "link":
		return giveRelinkCode(t, rest)
	}
	return session.Show(t.View.Logins(t.Member, t.Event.From)), nil
}

// offerToRevoke takes a login as the list shows it, or the name of a member who has only one.
func offerToRevoke(t *session.Turn, name string) (session.Step, error) {
	who := models.Identity(name)
	if members := models.Exactly(t.House.Members, name); len(members) == 1 {
		logins := t.House.PlatformLogins(members[0].ID)
		if len(logins) != 1 {
			return nil, models.Refuse("no_such_login")
		}
		who = logins[0].Identity
	}
	return t.Offer(session.Offer{Action: &action.RevokeLogin{Who: who}})
}

func giveRelinkCode(t *session.Turn, name string) (session.Step, error) {
	// The action checks all this again when the code is used. Here it saves giving out a useless one.
	if !t.Member.Role.Covers(models.Owner) {
		return nil, models.Refuse("needs_owner")
	}
	member, err := models.Pick(models.Live(t.House.Members), "member", name)
	if err != nil {
		return nil, err
	}
	if err := action.CheckRelink(t.Reader(), member); err != nil {
		return nil, err
	}
	return func(out *session.Responder) error {
		code, err := issueLinkCode(t.Session, out.Tx, t.House, member.ID, t.Member.ID)
		if err != nil {
			return err
		}
		out.Say(t.View.Say("logins.code", t.View.Member(member.ID), chat.Text(code)))
		return nil
	}, nil
}

// Recover revokes every platform login of the session's member, who has
// lost their account, and returns a one-time code that links a new one. It is the operator's command.
func Recover(s *session.Session) (code string, err error) {
	s.Request.Origin = models.FromOperator
	err = s.Commit(func(out *session.Responder) error {
		outcome, err := s.Gate.AutoConfirm(out.Tx, s.Request, &action.Recover{})
		refusal, refused := errors.AsType[*models.Refusal](err)
		switch {
		case refused && refusal.Reason == "no_change":
			// An earlier run has revoked them, and its code has run out.
		case err != nil:
			return fmt.Errorf("revoke the logins of %s: %w", s.Member.Name, err)
		default:
			if err := announceLogins(out, outcome.Card); err != nil {
				return err
			}
		}
		house, err := s.Gate.Households.Get(out.Tx.Conn, s.House.ID)
		if err != nil {
			return fmt.Errorf("read the household again: %w", err)
		}
		code, err = issueLinkCode(s, out.Tx, house, s.Member.ID, s.Member.ID)
		return err
	})
	return code, err
}

// announceLogins tells every group of a login that a saved card has revoked, or
// has given to a member on another's word, so that neither can happen in silence.
func announceLogins(out *session.Responder, saved gate.Card) error {
	if len(saved.Plan.Logins) == 0 {
		return nil
	}
	v := view.New(saved.House, out.View.Today)
	by := v.Member(saved.AskerID)
	if saved.Origin == models.FromOperator {
		by = v.Say("logins.operator")
	}
	var lines []chat.Line
	for _, change := range saved.Plan.Logins {
		login := change.After
		if login.Retired {
			lines = append(lines, v.Say("logins.revoked", by, v.Member(login.MemberID), view.Login(*login)))
		} else if saved.Action == action.Name(&action.Relink{}) {
			lines = append(lines, v.Say("logins.relinked", by, v.Member(login.MemberID), view.Login(*login)))
		}
	}
	for _, group := range saved.House.Groups() {
		if err := out.PageIn(group.ChatID, "", view.Say(lines...)); err != nil {
			return err
		}
	}
	return nil
}

// AfterSave does what must go with a saved card that changed members or logins, in the transaction that saves it.
func AfterSave(t *session.Turn, out *session.Responder, saved gate.Card) error {
	if err := announceLogins(out, saved); err != nil {
		return err
	}
	if saved.Action == action.Name(&action.TakeOver{}) && saved.Direct {
		out.Say(t.View.Say("start.taken_over"))
	}
	if saved.Action == action.Name(&action.Discard{}) {
		out.Say(t.View.Say("start.discarded"))
	}
	return queueFirstEntry(t, out, saved)
}
