package bot

import (
	"errors"

	"tuppence/bot/outlet"
	"tuppence/gate/action"
	"tuppence/models"
)

// left suspends a member who has left one of the household's groups.
func (t *turn) left() (step, error) {
	if t.event.Direct || !t.member.Active() {
		return nil, nil
	}
	return t.post(&action.Member{ID: t.member.ID, Suspended: new(true)})
}

// moved follows a chat to its new ID. Cards left behind can be opened again from /pending.
func (t *turn) moved() (step, error) {
	if t.house == nil {
		return nil, nil
	}
	return t.post(&action.MoveChat{From: t.event.Chat, To: t.event.NewChat})
}

// post passes what a platform reports through the gate, with no card.
func (t *turn) post(a action.Action) (step, error) {
	t.ask.Origin, t.ask.Household = models.FromPlatform, t.house.ID
	return func(out *outlet.Responder) error {
		_, err := t.gate.AutoConfirm(out.Tx, t.ask, a)
		if _, refused := errors.AsType[*models.Refusal](err); refused {
			return nil
		}
		return err
	}, nil
}

// added greets whoever may set the bot up in the group that they have brought it into.
func (t *turn) added() (step, error) {
	mayFound, err := t.gate.MayFound(t.conn, t.event.From)
	if t.house != nil || !mayFound {
		return nil, err
	}
	return say(t.view.Say("start.greeting")), err
}
