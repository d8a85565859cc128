package access

import (
	"encoding/json"
	"fmt"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
	"tuppence/models/store"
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
	return tellOnce(t, "stranger", "stranger", chat.Quote(string(t.Event.From))), nil
}

// tellOnce says a message, unless the sender has lately been told something on that topic.
func tellOnce(t *session.Turn, topic, key string, args ...chat.Line) session.Step {
	return func(out *session.Responder) error {
		first, err := marks.Once(out.Tx, marks.StrangerTold(topic, t.Event.From), t.Now().Add(strangerSilence))
		if err != nil {
			return fmt.Errorf("remember what a stranger was told: %w", err)
		}
		if first {
			out.Say(t.View.Say(key, args...))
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
	waiting, err := waitingRequest(t, t.Conn)
	if err != nil {
		return nil, err
	}
	if waiting == nil || isLastOwnerReturning(t) {
		return requestToJoin(t, join)
	}
	earlier, err := decodeJoin(waiting)
	if err != nil {
		return nil, err
	}
	// A request keeps one entry. A bare /join has room for it, and an edit of its message replaces it.
	editsEntry := t.Event.Kind == chat.Edit && earlier.FirstChat == t.Chat && earlier.FirstMessage == t.Event.Message
	if earlier.First == "" || editsEntry {
		return t.Revise(waiting, join, true)
	}
	return tellOnce(t, "join.waiting", "join.waiting"), nil
}

// waitingRequest finds the sender's open request to join, or nil.
func waitingRequest(t *session.Turn, conn store.Conn) (*models.Proposal, error) {
	open, err := report.UnmaskedOpenJoins(conn, t.House.ID, t.Event.From)
	if err != nil {
		return nil, fmt.Errorf("look for an earlier request to join: %w", err)
	}
	if len(open) == 0 {
		return nil, nil
	}
	return open[0], nil
}

func decodeJoin(p *models.Proposal) (*action.Join, error) {
	var join action.Join
	if err := json.Unmarshal(p.Args, &join); err != nil {
		return nil, fmt.Errorf("decode the request to join in proposal %d: %w", p.ID, err)
	}
	return &join, nil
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
		waiting, err := waitingRequest(t, out.Tx.Conn)
		if err != nil {
			return err
		}
		if waiting != nil {
			return tellOnce(t, "join.waiting", "join.waiting")(out)
		}
		return offer(out)
	}, nil
}

// queueFirstEntry puts the entry that a newcomer came in with into the inbox, if the saved card has let one in.
// It commits with the approval, so it is read whichever process or terminal approved, and after any kill.
func queueFirstEntry(t *session.Turn, out *session.Responder, saved gate.Card) error {
	if saved.Action != action.Name(&action.Join{}) {
		return nil
	}
	join, err := decodeJoin(saved.Proposal)
	if err != nil || join.First == "" {
		return err
	}
	first := chat.Event{
		Key: saved.Cause + "/first", Kind: chat.Message, Chat: join.FirstChat, From: join.Who,
		At: join.FirstAt, Message: join.FirstMessage, Addressed: true, Text: join.First,
	}
	if saved.Chat == join.FirstChat { // A card that was reopened elsewhere has that chat's thread.
		first.Thread = saved.Thread
	}
	if err := t.Queue.Enqueue(out.Tx, first); err != nil {
		return fmt.Errorf("queue a newcomer's first entry: %w", err)
	}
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
