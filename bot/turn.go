package bot

import (
	"context"
	"sync"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/outlet"
	"tuppence/bot/phrase"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// turn is the handling of one event. Its methods read, and call the network;
// all that they would write they leave to the step that they return.
type turn struct {
	*Bot
	ctx   context.Context
	event chat.Event
	gate  *gate.Gate
	conn  store.Conn
	// house is nil where the chat has none, and member is zero for a stranger to it.
	house  *models.Household
	member models.Member
	// houses lists, in a direct message, every household that the sender is in.
	houses []*models.Household
	view   view.View
	// words reads text against the household's names, which it gathers on first use.
	words func() phrase.Household
	// ask is what any proposal of this turn starts from, and picture what it keeps.
	ask     models.Proposal
	picture []byte
	// earlier is the proposal that an edited message made before.
	earlier *models.Proposal
	// replace is the message that the answer takes the place of, and note the answer to a tap.
	replace models.MessageID
	note    chat.Line
	// report is the whole answer, where that is known before the step.
	report []queue.OutboxMessage
}

// step makes a turn's changes and says its words, in one transaction. A nil step is silence.
type step func(out *outlet.Responder) error

// begin finds the event's household and member. It returns a turn that can speak even when it fails.
func (b *Bot) begin(ctx context.Context, event chat.Event) (*turn, error) {
	if event.At.IsZero() || event.Kind == chat.Tap {
		event.At = b.parts.Now()
	}
	t := &turn{Bot: b, ctx: ctx, event: event, gate: b.parts.Gate, conn: b.parts.DB.Read(ctx)}
	house, err := t.findHouse()
	t.enter(house)
	return t, err
}

func (t *turn) findHouse() (*models.Household, error) {
	if platform, _ := t.event.Chat.Split(); platform == models.Terminal {
		return t.gate.Households.Get(t.conn, t.console)
	}
	if t.event.Direct {
		return t.directHouse()
	}
	return t.gate.Households.InChat(t.conn, t.event.Chat)
}

// enter makes a household, which may be nil, the turn's.
func (t *turn) enter(house *models.Household) {
	if t.house = house; house == nil {
		t.view = view.View{Locale: lang.For(lang.Language(t.event.Language)), House: models.NoHousehold()}
		t.member, t.view.Today = models.Member{}, models.DayOf(t.event.At)
	} else {
		t.member, t.view = house.MemberFor(t.event.From), view.New(house, house.DayAt(t.event.At))
	}
	t.words = sync.OnceValue(t.prepareWords)
	t.ask = models.Proposal{
		Cause: t.event.Key, Origin: models.FromPhrase, Chat: t.event.Chat, Direct: t.event.Direct, AskerID: t.member.ID, Asker: t.event.From,
		PlanContext: models.PlanContext{Today: t.view.Today, Thread: t.event.Thread},
	}
	if len(t.houses) > 1 && house != nil {
		t.ask.Remarks = []models.Message{models.NewMessage("household.which", models.TextArg(houseName(house)))}
	}
}

func (t *turn) addressed() bool { return t.event.Addressed || t.event.Direct }

func (t *turn) reader() report.Reader {
	return report.New(t.conn, t.house, report.Audience{Member: t.member, Direct: t.event.Direct})
}

func (t *turn) prepareWords() phrase.Household {
	words := phrase.In(t.house, t.member, t.view.Today)
	words.Context.Addressed = t.addressed()
	words.Context.Familiar = func(description string) bool {
		habits, err := t.reader().GuessCategory(description, false)
		return err == nil && habits.Same != 0
	}
	return words
}

func (t *turn) responder(tx *store.Tx) *outlet.Responder {
	return &outlet.Responder{Gate: t.gate, Tx: tx, View: t.view, Chat: t.event.Chat, Thread: t.event.Thread, Replace: t.replace}
}

// finish runs a step, and gathers all that it said.
func (t *turn) finish(tx *store.Tx, do step) (queue.Result, error) {
	out := t.responder(tx)
	if do != nil && t.house != nil {
		// If it has been erased meanwhile, deciding again finds a stranger.
		if err := t.gate.LockHousehold(tx, t.house.ID); err != nil {
			return queue.Result{}, err
		}
	}
	if do != nil {
		if err := do(out); err != nil {
			return queue.Result{}, err
		}
	}
	if t.report == nil {
		out.Messages = t.answered(out.Messages)
	}
	return out.Result, nil
}

// answered puts the answer to a tap before some letters.
func (t *turn) answered(letters []queue.OutboxMessage) []queue.OutboxMessage {
	if t.event.Kind != chat.Tap {
		return letters
	}
	answer := chat.Outgoing{Chat: t.event.Chat, Thread: t.event.Thread, Reply: chat.Say(t.note)}
	answer.Answers = &chat.TapRef{ID: t.event.TapID, By: t.event.From}
	return append([]queue.OutboxMessage{{Outgoing: answer, Household: t.view.House.ID}}, letters...)
}

// reportPage makes a page the turn's whole answer, and leaves the step only its buttons and its chart.
func (t *turn) reportPage(page view.Page) step {
	written := t.responder(nil)
	tokens := written.Write(page)
	t.report = t.answered(written.Messages)
	return func(out *outlet.Responder) error {
		out.AfterCommit = written.AfterCommit
		return out.Mint(tokens)
	}
}

func say(lines ...chat.Line) step {
	return func(out *outlet.Responder) error {
		out.Say(lines...)
		return nil
	}
}

func show(page view.Page) step { return func(out *outlet.Responder) error { return out.Page(page) } }

// refuse says why nothing was done, and puts that on record.
func (t *turn) refuse(refusal *models.Refusal) step {
	return func(out *outlet.Responder) error {
		out.Say(t.view.Refusal(refusal))
		return t.audit(out.Tx, models.Refused, refusal.Reason)
	}
}

// audit records a near miss that never became a proposal.
func (t *turn) audit(tx *store.Tx, outcome models.Outcome, reason models.Reason) error {
	return t.gate.Audit(tx, models.AuditEvent{
		Household: t.view.House.ID, Outcome: outcome, Action: t.ask.Action, Origin: t.ask.Origin, Member: t.member.ID,
		Rationale: t.ask.Rationale, Reason: reason, Private: t.event.Direct,
	})
}
