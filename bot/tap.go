package bot

import (
	"context"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/outlet"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// tap routes a press of a button.
func (t *turn) tap() (step, error) {
	t.ask.Action = "tap"
	button, err := t.button()
	if err != nil {
		return nil, err
	}
	if button == nil || button.Chat != t.event.Chat && button.Proposal == 0 {
		return t.turnAway("tap.unknown", "unknown_token"), nil
	}
	if button.Chat == t.event.Chat && button.Household != 0 && button.Household != t.view.House.ID {
		// A card that would tie this chat to a household, or someone to a member.
		house, err := t.gate.Households.Get(t.conn, button.Household)
		if err != nil {
			return nil, err
		}
		if button.Command != "start" {
			t.enter(house)
		}
	}
	tap := gate.Tap{Who: t.event.From, Chat: t.event.Chat, Direct: t.event.Direct, Thread: t.event.Thread}
	switch button.Verb {
	case gate.Run:
		return t.run(button)
	case gate.ConfirmAll:
		return t.confirmAll(button, tap), nil
	}
	press, err := t.gate.Press(t.ctx, button, tap)
	return func(out *outlet.Responder) error {
		outcome, err := press(out.Tx)
		if err != nil {
			return err
		}
		if button.Verb != gate.Reopen {
			out.Replace = t.event.Message
		}
		return t.tell(out, outcome)
	}, err
}

// button looks twice for the tapped token, since a report's are stored just after it is sent.
func (t *turn) button() (*gate.Button, error) {
	if button, err := t.gate.Button(t.conn, t.event.Token); button != nil || err != nil {
		return button, err
	}
	if err := t.Queue.CatchUp(t.ctx, t.event.Chat); err != nil {
		return nil, err
	}
	return t.gate.Button(t.conn, t.event.Token)
}

func (t *turn) turnAway(key string, reason models.Reason) step {
	t.note = t.view.Say(key)
	return func(out *outlet.Responder) error { return t.audit(out.Tx, models.Refused, reason) }
}

// run takes a button as the command that it stands for, typed by the tapper.
func (t *turn) run(button *gate.Button) (step, error) {
	known, ok := command.Named(button.Command)
	if !ok {
		return t.turnAway("tap.unknown", "unknown_token"), nil
	}
	if button.For != "" && button.For != t.event.From || known.Run != nil && !t.member.Active() {
		return t.turnAway("tap.not_for_you", "wrong_person"), nil
	}
	if button.Page != "" {
		t.replace = t.event.Message
	}
	return t.command(known, button.Args, button.Page)
}

// tell says what came of a tap: privately where nothing changed, and otherwise in the card's place.
func (t *turn) tell(out *outlet.Responder, o gate.Outcome) (err error) {
	if t.note = nil; o.Verdict == gate.Over || o.Verdict == gate.Cancelled || o.Verdict == gate.Conflicted {
		if o.Card, err = gate.Show(o.House, o.Proposal); err != nil {
			return err
		}
	}
	switch o.Verdict {
	case gate.Unknown:
		t.note = t.view.Say("tap.unknown")
	case gate.NotYours:
		t.note = t.notYours(o)
	case gate.Over:
		t.note = t.view.Settled(o.Proposal)
	case gate.Replaced:
		t.note = t.view.Say("tap.replaced")
	case gate.Declined:
		t.note = t.view.Refusal(o.Refusal)
	case gate.Cancelled:
		return out.Page(t.view.Closed(o.Card, t.view.Say("card.cancelled")))
	case gate.Conflicted:
		return out.Page(t.view.Closed(o.Card, t.view.Say("card.conflict", t.view.Refusal(o.Refusal))))
	case gate.Revised:
		if len(o.Plan.Held) > 0 && o.Plan.Ask == nil {
			t.note = t.view.Say("tap.still_held")
		}
		return out.Card(o.Card, t.view.Card(o.Card))
	case gate.Late:
		t.note = t.view.Say("card.late")
		page := t.view.Card(o.Card, t.note.Italic())
		page.Files = nil
		return out.Card(o.Card, page)
	case gate.Differs:
		t.note = t.view.Say("card.differs")
		return out.Card(o.Card, t.view.Card(o.Card, t.note.Italic()))
	case gate.Saved:
		if o.Plan.Erase != nil {
			return t.farewell(out, o.House)
		}
		if err := out.Receipt(o.Card); err != nil {
			return err
		}
		return t.welcome(out, o.Card)
	}
	return nil
}

func (t *turn) notYours(o gate.Outcome) chat.Line {
	switch {
	case !o.By.Active():
		return t.view.Say("tap.not_for_you")
	case o.Plan.Approver != "":
		return t.view.Say("tap.needs_" + string(o.Plan.Approver))
	}
	return t.view.Say("tap.not_yours", t.view.Member(o.AskerID))
}

// welcome reads the entry that a newcomer came in with, now that they are a member.
func (t *turn) welcome(out *outlet.Responder, card gate.Card) error {
	if len(card.Plan.Members) == 0 {
		return nil
	}
	a, err := action.Decode(card.Action, card.Args)
	if join, ok := a.(*action.Join); ok && join.First != "" {
		first := chat.Event{
			Key: card.Cause + "/first", Kind: chat.Message, Chat: join.FirstChat, Thread: card.Thread, From: join.Who,
			At: join.FirstAt, Message: join.FirstMessage, Addressed: true, Text: join.First,
		}
		out.AfterCommit = func(ctx context.Context) ([]queue.OutboxMessage, error) { return nil, t.Queue.Receive(ctx, first) }
	}
	return err
}

// confirmAll settles a pending list, which becomes the receipts of all that it saved.
func (t *turn) confirmAll(button *gate.Button, tap gate.Tap) step {
	return func(out *outlet.Responder) error {
		outcomes, late, err := t.gate.PressAll(out.Tx, button, tap)
		if err != nil {
			return err
		}
		if late {
			reader := report.New(out.Tx.Conn, t.house, t.reader().Audience())
			answer, err := command.Pending(&command.Call{Reader: reader, View: t.view})
			if err != nil {
				return err
			}
			t.note, out.Replace = t.view.Say("card.late"), t.event.Message
			answer.Page.Blocks = append(view.Say(t.note.Italic()).Blocks, answer.Page.Blocks...)
			return out.Page(answer.Page)
		}
		var note chat.Line
		out.Replace = t.event.Message
		for _, outcome := range outcomes {
			if outcome.Verdict == gate.Differs {
				out.Say(t.view.Say("pending.differs", t.view.For(outcome.Card).Outline(outcome.Card)))
			} else if err := t.tell(out, outcome); err != nil {
				return err
			} else if t.note != nil {
				note = t.note
			}
		}
		t.note = note
		return nil
	}
}
