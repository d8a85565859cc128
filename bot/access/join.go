package access

import (
	"context"
	"fmt"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
)

// strangerSilence is how long a stranger hears nothing after their one line.
const strangerSilence = 24 * time.Hour

// Stranger answers someone who is not a member, and has addressed the bot.
func Stranger(t *session.Turn) (session.Step, error) {
	if t.House != nil && t.House.Revoked(t.Event.From) {
		return tellOnce(t, "revoked", "refusal.login_revoked"), nil
	}
	if t.House != nil {
		return tellOnce(t, "stranger.join", "stranger.join"), nil
	}
	founder, err := mayFound(t)
	if err != nil {
		return nil, err
	}
	if founder {
		return session.Say(t.View.Say("start.greeting")), nil
	}
	return tellOnce(t, "stranger", "stranger"), nil
}

// tellOnce says a message, unless the sender has lately been told something on that topic.
func tellOnce(t *session.Turn, topic, key string) session.Step {
	return func(out *session.Responder) error {
		first, err := marks.Once(out.Tx, marks.StrangerTold(topic, t.Event.From), t.Now().Add(strangerSilence))
		if err != nil {
			return fmt.Errorf("remember what a stranger was told: %w", err)
		}
		if first {
			out.Say(t.View.Say(key))
		}
		return nil
	}
}

// Join answers /join.
func Join(t *session.Turn, args string) (session.Step, error) {
	switch {
	case args != "" && t.Member.Active():
		return nil, session.Usage("join")
	case t.House == nil || t.House.Revoked(t.Event.From):
		return Stranger(t)
	}
	return requestToJoin(t, &action.Join{Who: t.Event.From, Name: senderName(t)})
}

// AsksToJoin reports whether a stranger's text is an entry in a household's group, which counts as /join.
func AsksToJoin(t *session.Turn, text string) bool {
	if t.House == nil || t.House.Revoked(t.Event.From) {
		return false
	}
	return text != "" && t.Words().Entries(text).Verdict == phrase.Entries
}

// JoinWithEntry asks an owner to let the sender in, and keeps their entry with the request.
func JoinWithEntry(t *session.Turn, entry string) (session.Step, error) {
	join := &action.Join{
		Who: t.Event.From, Name: senderName(t),
		First: entry, FirstAt: t.Event.At, FirstMessage: t.Event.Message, FirstChat: t.Chat,
	}
	if t.Event.Kind == chat.Edit && !isLastOwnerReturning(t) {
		// The entry that waits with the request follows its message.
		p, _, err := t.Reader().ProposalForMessage(t.Chat, t.Event.Message)
		if err != nil {
			return nil, fmt.Errorf("find the request to join: %w", err)
		}
		if p != nil && p.State == models.Open && p.Action == action.Name(join) {
			return t.Revise(p, join, true)
		}
	}
	return requestToJoin(t, join)
}

// isLastOwnerReturning reports whether the sender is an owner who left the group, with no owner left to let them back in.
func isLastOwnerReturning(t *session.Turn) bool {
	member := t.Member
	return member.Suspended && !member.Retired && member.Role == models.Owner && len(t.House.ActiveMembers(models.Owner)) == 0
}

// requestToJoin offers an owner a card, unless one is already waiting.
func requestToJoin(t *session.Turn, join *action.Join) (session.Step, error) {
	if isLastOwnerReturning(t) {
		restore := followPlatform(t, &action.Member{ID: t.Member.ID, Suspended: new(false)})
		return session.Steps(session.Say(t.View.Say("join.back")), restore), nil
	}
	t.Request.AskerID = 0
	offer, err := t.Offer(session.Offer{Action: join})
	if err != nil {
		return nil, err
	}
	return func(out *session.Responder) error {
		waiting, err := report.UnmaskedOpenJoins(out.Tx.Conn, t.House.ID, t.Event.From)
		if err != nil {
			return fmt.Errorf("look for an earlier request to join: %w", err)
		}
		if len(waiting) > 0 {
			return tellOnce(t, "join.waiting", "join.waiting")(out)
		}
		return offer(out)
	}, nil
}

// queueFirstEntry has the bot read the entry that a newcomer came in with, if the saved card has let one in.
func queueFirstEntry(t *session.Turn, out *session.Responder, saved gate.Card) error {
	if len(saved.Plan.Members) == 0 {
		return nil
	}
	a, err := action.Decode(saved.Action, saved.Args)
	if err != nil {
		return fmt.Errorf("decode proposal %d: %w", saved.ID, err)
	}
	join, ok := a.(*action.Join)
	if !ok || join.First == "" {
		return nil
	}
	first := chat.Event{
		Key: saved.Cause + "/first", Kind: chat.Message, Chat: join.FirstChat, Thread: saved.Thread, From: join.Who,
		At: join.FirstAt, Message: join.FirstMessage, Addressed: true, Text: join.First,
	}
	out.AfterCommit = func(ctx context.Context) ([]queue.OutboxMessage, error) { return nil, t.Queue.Receive(ctx, first) }
	return nil
}

// senderName is what to call the sender. With none, their ID serves until they rename themselves.
func senderName(t *session.Turn) string {
	if t.Event.Name != "" {
		return t.Event.Name
	}
	name, _ := t.Adapter(t.Platform()).Name(t.Ctx, t.Event.From)
	return name
}
