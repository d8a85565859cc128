package access

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/report"
)

// Keys answers /keys and /key: it lists keys, makes one, or revokes one.
func Keys(t *session.Turn, args string) (session.Step, error) {
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(args), " "), " ")
	verb = strings.ToLower(verb)
	purpose := models.KeyPurpose(verb)
	makes := purpose == models.AlertsKey || purpose == models.MCPKey
	number, err := strconv.ParseInt(rest, 10, 64)
	revokes := verb == "revoke" && err == nil
	switch {
	case verb != "" && !makes && !revokes:
		return nil, session.Usage("keys")
	case !t.Direct:
		return session.Say(t.View.Say("keys.in_direct")), nil
	case makes:
		return refusable(t, makeKey(t, purpose, rest)), nil
	case revokes:
		return refusable(t, revokeKey(t, models.KeyID(number))), nil
	}
	keys, err := report.Keys(t.Conn, t.House.ID)
	if err != nil {
		return nil, err
	}
	keys = slices.DeleteFunc(keys, func(key models.Key) bool { return key.Ended || !gate.MayRevoke(key, t.Member) })
	return session.Show(t.View.Keys(keys)), nil
}

// refusable answers the refusal of a step that refuses before it writes.
func refusable(t *session.Turn, step session.Step) session.Step {
	return func(out *session.Responder) error {
		err := step(out)
		if refusal, ok := errors.AsType[*models.Refusal](err); ok {
			return t.Refuse(refusal)(out)
		}
		return err
	}
}

func makeKey(t *session.Turn, purpose models.KeyPurpose, name string) session.Step {
	wanted := models.Key{Household: t.House.ID, MemberID: t.Member.ID, Purpose: purpose, Name: name}
	if t.Platform() != models.Terminal {
		wanted.Login = t.Event.From
	}
	return func(out *session.Responder) error {
		key, secret, err := t.Gate.IssueKey(out.Tx, wanted, models.FromCommand)
		if err != nil {
			return err
		}
		out.SaySecret(t.View.NewKey(key, secret)...)
		return nil
	}
}

func revokeKey(t *session.Turn, id models.KeyID) session.Step {
	return func(out *session.Responder) error {
		key, err := t.Gate.RevokeKey(out.Tx, t.House.ID, id, t.Member.ID)
		if err != nil {
			return err
		}
		out.Say(t.View.KeyRevoked(key))
		return nil
	}
}
