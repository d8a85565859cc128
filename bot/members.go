package bot

import (
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// strangerSilence is how long a stranger hears nothing after their one line.
const strangerSilence = 24 * time.Hour

// stranger answers someone who is not a member. In a household's group, an entry asks to be let in.
func (t *turn) stranger(text string) (step, error) {
	key := "stranger"
	if t.house != nil {
		if key = "stranger.join"; text != "" && t.words().Entries(text).Verdict == phrase.Entries {
			return t.join(text)
		}
	} else if mayFound, err := t.gate.MayFound(t.conn, t.event.From); err != nil {
		return nil, err
	} else if mayFound && t.addressed() {
		return say(t.view.Say("start.greeting")), nil
	}
	if !t.addressed() {
		return nil, nil
	}
	return func(out *outlet.Responder) error { return t.tellOnce(out, key, t.view.Say(key)) }, nil
}

func (t *turn) tellOnce(out *outlet.Responder, topic string, line chat.Line) error {
	first, err := out.Tx.Once(0, "told:"+topic+":"+string(t.event.From), t.parts.Now().Add(strangerSilence))
	if first {
		out.Say(line)
	}
	return err
}

// join raises a card for an owner, unless one is already waiting.
func (t *turn) join(firstEntry string) (step, error) {
	if t.member.Suspended && !t.member.Retired && t.member.Role == models.Owner && len(t.house.ActiveMembers(models.Owner)) == 0 {
		// Nobody is left who could let the last owner back in.
		do, err := t.post(&action.Member{ID: t.member.ID, Suspended: new(false)})
		return func(out *outlet.Responder) error {
			out.Say(t.view.Say("join.back"))
			return do(out)
		}, err
	}
	join := &action.Join{Who: t.event.From, Name: t.senderName()}
	if firstEntry != "" {
		join.First, join.FirstAt, join.FirstMessage, join.FirstChat = firstEntry, t.event.At, t.event.Message, t.event.Chat
	}
	if firstEntry != "" && t.event.Kind == chat.Edit {
		// The entry that waits with the request follows its message.
		if p, _, err := t.reader().ProposalForMessage(t.event.Chat, t.event.Message); err != nil {
			return nil, err
		} else if p != nil && p.State == models.Open && p.Action == action.Name(join) {
			return t.revise(p, join)
		}
	}
	t.ask.AskerID = 0
	card, err := t.draft(join)
	if err != nil {
		return nil, err
	}
	return func(out *outlet.Responder) error {
		waiting, err := report.UnmaskedOpenJoins(out.Tx.Conn, t.house.ID, t.event.From)
		if err != nil {
			return err
		} else if len(waiting) > 0 {
			return t.tellOnce(out, "join.waiting", t.view.Say("join.waiting"))
		}
		return t.offer(card, func() view.Page { return t.view.Card(card) })(out)
	}, nil
}
