package session

import (
	"context"
	"fmt"
	"hash/fnv"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/store"
)

// MaxMessageChars is the longest message that is read. It is Telegram's own limit.
const MaxMessageChars = 4096

// Turn is a session that answers one chat event.
type Turn struct {
	*Session
	Event chat.Event
	// Households lists, in a direct message, every household that the sender is in.
	Households []*models.Household
	// Earlier is the proposal that an edited message made before the edit, or nil.
	Earlier *models.Proposal
}

// NewTurn begins the answer to an event. Its sender is a stranger until Enter names their household.
func NewTurn(ctx context.Context, services *Services, event chat.Event) *Turn {
	if event.At.IsZero() || event.Kind == chat.Tap {
		event.At = services.Now()
	}
	t := &Turn{Session: &Session{Services: services, Ctx: ctx}, Event: event}
	t.Enter(nil)
	return t
}

// Enter gives the turn a fresh session in a household, which may be nil.
func (t *Turn) Enter(house *models.Household) {
	event := t.Event
	var member models.Member
	if house != nil {
		member = house.MemberFor(event.From)
	}
	t.Session = New(t.Ctx, t.Services, house, member, Place{Chat: event.Chat, Thread: event.Thread, Direct: event.Direct}, event.At)
	t.Request.Cause, t.Request.Origin, t.Request.Asker = event.Key, models.FromPhrase, event.From
	t.overheard = !t.Addressed()
	if event.Kind != chat.Tap {
		t.trigger = gate.Trigger{Chat: event.Chat, Message: event.Message, Digest: digest(event.Text)}
	}
	if house == nil {
		t.View.Locale = lang.For(lang.Language(event.Language))
	} else if len(t.Households) > 1 {
		t.Remark(models.NewMessage("household.which", models.TextArg(view.HouseholdName(house))))
	}
}

// Addressed reports whether the event is meant for the bot, as everything in a direct message is.
func (t *Turn) Addressed() bool { return t.Event.Addressed || t.Event.Direct }

// RepliesToBot reports whether the message is a reply to one of the bot's own.
func (t *Turn) RepliesToBot() bool { return t.Event.ReplyTo != "" && t.Event.ToBot }

// Platform is the platform that the event came from.
func (t *Turn) Platform() models.Platform {
	platform, _ := t.Chat.Split()
	return platform
}

// digest stands for a message's text, since platforms also report edits that leave the text as it was.
func digest(text string) int64 {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return int64(hash.Sum64())
}

// Recall looks up what this message has already proposed, and sets Earlier for
// an edit. It reports whether the event only repeats what has been answered.
func (t *Turn) Recall() (repeat bool, err error) {
	repeat, err = t.recallProposal()
	if repeat || err != nil || t.Event.Kind != chat.Edit {
		return repeat, err
	}
	return t.repeatsAnswered()
}

func (t *Turn) recallProposal() (repeat bool, err error) {
	if !t.Member.Active() || t.Event.Message == "" {
		return false, nil
	}
	p, answeredDigest, err := t.Reader().ProposalForMessage(t.Chat, t.Event.Message)
	if err != nil {
		return false, fmt.Errorf("find the message's proposal: %w", err)
	}
	if p == nil {
		return false, nil
	}
	own := p.AskerID == t.Member.ID
	if t.Event.Kind != chat.Edit {
		// A platform can deliver a message after its own edit.
		return own, nil
	}
	if own {
		t.Earlier = p
	}
	return answeredDigest == t.trigger.Digest, nil
}

// Finish runs the turn's step in the event's transaction, and returns all that is to be sent.
func (t *Turn) Finish(tx *store.Tx, step Step) (queue.Result, error) {
	if step != nil && t.trigger.Message != "" {
		// This goes first, so that a step that erases the household erases it too.
		step = Steps(func(out *Responder) error { return t.rememberAnswered(out.Tx) }, step)
	}
	out, err := t.run(tx, step)
	if err != nil {
		return queue.Result{}, err
	}
	if t.Event.Kind == chat.Tap {
		// Every tap gets one answer, even an empty one, ahead of any other reply.
		answer := t.Answer(out.TapAnswer)
		answer.Household = out.View.House.ID
		out.Messages = append([]queue.OutboxMessage{answer}, out.Messages...)
	}
	return out.Result, nil
}

// Answer addresses one line to the sender. After a tap, only they see it.
func (t *Turn) Answer(line chat.Line) queue.OutboxMessage {
	answer := chat.Outgoing{Chat: t.Chat, Thread: t.Thread, Reply: chat.Say(line)}
	if t.Event.Kind == chat.Tap {
		answer.Answers = &chat.TapRef{ID: t.Event.TapID, By: t.Event.From}
	}
	return queue.OutboxMessage{Outgoing: answer}
}
