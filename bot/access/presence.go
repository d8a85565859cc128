package access

import (
	"errors"
	"fmt"

	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
)

// MemberLeft suspends a member who has left one of the household's groups.
func MemberLeft(t *session.Turn) (session.Step, error) {
	if t.Direct || !t.Member.Active() {
		return nil, nil
	}
	return followPlatform(t, &action.Member{ID: t.Member.ID, Suspended: new(true)}), nil
}

// ChatMoved follows a chat to its new ID. Cards left behind can be opened again from /pending.
func ChatMoved(t *session.Turn) (session.Step, error) {
	if t.House == nil {
		return nil, nil
	}
	return followPlatform(t, &action.MoveChat{From: t.Chat, To: t.Event.NewChat}), nil
}

// followPlatform saves what a platform reports, with no card. Nobody asked for it, so a refusal is not answered.
func followPlatform(t *session.Turn, a action.Action) session.Step {
	t.Request.Origin = models.FromPlatform
	return func(out *session.Responder) error {
		_, err := t.Gate.AutoConfirm(out.Tx, t.Request, a)
		if _, refused := errors.AsType[*models.Refusal](err); err == nil || refused {
			return nil
		}
		return fmt.Errorf("save %s: %w", action.Name(a), err)
	}
}

// BotAdded greets whoever may set the bot up in the group that they have brought it into.
func BotAdded(t *session.Turn) (session.Step, error) {
	if t.House != nil {
		return nil, nil
	}
	founder, err := mayFound(t)
	if !founder || err != nil {
		return nil, err
	}
	return session.Say(t.View.Say("start.greeting")), nil
}

func mayFound(t *session.Turn) (bool, error) {
	allowed, err := t.Gate.MayFound(t.Conn, t.Event.From)
	if err != nil {
		return false, fmt.Errorf("check who may found a household: %w", err)
	}
	return allowed, nil
}
