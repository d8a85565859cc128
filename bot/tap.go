package bot

import (
	"fmt"

	"tuppence/bot/access"
	"tuppence/bot/assist"
	"tuppence/bot/command"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
)

// tap answers a press of a button.
func (b *Bot) tap(t *session.Turn) (session.Step, error) {
	t.Request.Action = "tap"
	button, err := t.Gate.Button(t.Conn, t.Event.Token)
	if err != nil {
		return nil, fmt.Errorf("look up the button: %w", err)
	}
	// A card's button in the wrong chat goes on to the gate, which audits it against its proposal.
	if button == nil || (button.Chat != t.Chat && button.Proposal == 0) {
		return refuseTap(t, "tap.unknown", "unknown_token"), nil
	}
	if err := enterHouseholdOf(t, button); err != nil {
		return nil, err
	}
	switch button.Verb {
	case gate.Run:
		if button.Command == assist.AnswerCommand {
			return b.assistant.TapAnswer(t, button)
		}
		return tapCommand(t, button)
	case gate.ConfirmAll:
		return tapConfirmAll(t, button), nil
	}
	return tapCard(t, button)
}

// enterHouseholdOf moves the turn to the household of a button that is not the chat's own,
// as on a card that would link this chat or this person to it.
func enterHouseholdOf(t *session.Turn, button *gate.Button) error {
	elsewhere := button.Chat == t.Chat && button.Household != 0 && button.Household != t.View.House.ID
	// The "New household" button on such a card is about no household yet.
	if !elsewhere || button.Command == "start" {
		return nil
	}
	house, err := t.Gate.Households.Get(t.Conn, button.Household)
	if err != nil {
		return fmt.Errorf("find the button's household: %w", err)
	}
	t.Enter(house)
	return nil
}

func tapper(t *session.Turn) gate.Tap {
	return gate.Tap{Who: t.Event.From, Chat: t.Chat, Direct: t.Direct, Thread: t.Thread}
}

func refuseTap(t *session.Turn, key string, reason models.Reason) session.Step {
	return session.Steps(t.Audit(models.Refused, reason), func(out *session.Responder) error {
		out.TapAnswer = t.View.Say(key)
		return nil
	})
}

// tapCard hands a tap on one of a card's own buttons to the gate, and shows what came of it.
func tapCard(t *session.Turn, button *gate.Button) (session.Step, error) {
	press, err := t.Gate.Press(t.Ctx, button, tapper(t))
	if err != nil {
		return nil, fmt.Errorf("check a tap on proposal %d: %w", button.Proposal, err)
	}
	return func(out *session.Responder) error {
		outcome, err := press(out.Tx)
		if err != nil {
			return fmt.Errorf("%s proposal %d: %w", button.Verb, button.Proposal, err)
		}
		if button.Verb != gate.Reopen {
			out.Replace = t.Event.Message
		}
		return showOutcome(t, out, outcome)
	}, nil
}

func showOutcome(t *session.Turn, out *session.Responder, outcome gate.Outcome) error {
	if err := out.Outcome(outcome); err != nil {
		return err
	}
	if outcome.Verdict != gate.Saved {
		return nil
	}
	if bookmark := outcome.Plan.Sorting; bookmark != "" && outcome.AskerID == t.Member.ID {
		page, err := command.NextToSort(t.ReaderOn(out.Tx.Conn), t.View, bookmark)
		if err != nil {
			return fmt.Errorf("find the next payee to sort: %w", err)
		}
		return out.Page(page)
	}
	if err := access.AfterSave(t, out, outcome.Card); err != nil {
		return err
	}
	if err := command.ContinueSetup(out, outcome.Card); err != nil {
		return err
	}
	question, asked, err := t.Gate.NextQuestion(out.Tx, outcome.Card)
	if !asked || err != nil {
		return err
	}
	return out.Card(question, out.View.Card(question))
}

// tapCommand takes a button as the command that it stands for, typed by the tapper.
func tapCommand(t *session.Turn, button *gate.Button) (session.Step, error) {
	known, ok := command.Named(button.Command)
	if !ok {
		return refuseTap(t, "tap.unknown", "unknown_token"), nil
	}
	forAnother := button.For != "" && button.For != t.Event.From
	mayRun := t.Member.Active() || known.ForStrangers
	if forAnother || !mayRun {
		return refuseTap(t, "tap.not_for_you", "wrong_person"), nil
	}
	step, err := known.Dispatch(t, button.Args, button.Page)
	if button.Page == "" || step == nil || err != nil {
		return step, err
	}
	return func(out *session.Responder) error {
		out.Replace = t.Event.Message // The next page takes the place of this one.
		return step(out)
	}, nil
}

// tapConfirmAll confirms the cards of a pending list, which becomes the receipts of all that it saved.
func tapConfirmAll(t *session.Turn, button *gate.Button) session.Step {
	return func(out *session.Responder) error {
		outcomes, late, err := t.Gate.PressAll(out.Tx, button, tapper(t))
		if err != nil {
			return fmt.Errorf("confirm all: %w", err)
		}
		out.Replace = t.Event.Message
		if late {
			return refreshPending(t, out)
		}
		for _, outcome := range outcomes {
			if outcome.Verdict == gate.Differs {
				out.Say(t.View.Say("pending.differs", t.View.For(outcome.Card).Outline(outcome.Card)))
			} else if err := showOutcome(t, out, outcome); err != nil {
				return err
			}
		}
		return nil
	}
}

// refreshPending answers a late "Confirm all" with a new list.
func refreshPending(t *session.Turn, out *session.Responder) error {
	page, err := command.PendingPage(t.ReaderOn(out.Tx.Conn), t.View)
	if err != nil {
		return err
	}
	out.TapAnswer = t.View.Say("card.late")
	page.Blocks = append(view.Say(out.TapAnswer.Italic()).Blocks, page.Blocks...)
	return out.Page(page)
}
