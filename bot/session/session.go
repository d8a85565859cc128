// Package session is what the bot needs in order to serve one member in one
// chat: their reader and view, the one way to offer them a card, and the
// Responder that queues what is said to them.
//
// Work is done in two stages. First a Session reads, plans and calls the
// network, and returns a Step. Then the Step writes, in one transaction.
package session

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/fx"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Services are the parts of the program that every session shares.
type Services struct {
	DB       *store.DB
	Gate     *gate.Gate
	Rates    *fx.Rates
	Queue    *queue.Queue
	Adapters []chat.Adapter
	Now      func() time.Time
	Log      *slog.Logger
}

// Adapter returns the adapter of a platform, or nil if this process has none for it.
func (s *Services) Adapter(platform models.Platform) chat.Adapter {
	for _, adapter := range s.Adapters {
		if adapter.Platform() == platform {
			return adapter
		}
	}
	return nil
}

// Place is where a session speaks.
type Place struct {
	Chat   models.ChatID
	Thread string
	// Direct marks a one-to-one chat, the only place where private entries show.
	Direct bool
}

// Session serves one member of one household in one place. It needs no chat
// event, so timed work and outside requests use it as messages do.
type Session struct {
	*Services
	Place
	Ctx context.Context
	// Conn reads outside any transaction. A Step reads through its own.
	Conn store.Conn
	// House is nil where the chat has no household, and Member is zero for a stranger.
	House  *models.Household
	Member models.Member
	View   view.View
	// Request is what every proposal of this session starts from. Whoever opens
	// the session sets its Cause and Origin, and may add a Rationale and Remarks.
	Request models.Proposal

	// trigger is the person's message that the session answers, if there is one.
	trigger gate.Trigger
	// overheard marks a group's message that was not addressed to the bot.
	overheard bool
	words     *phrase.Household
}

// New opens a session. The household's day at the given time is its "today".
func New(ctx context.Context, services *Services, house *models.Household, member models.Member, place Place, at time.Time) *Session {
	s := &Session{Services: services, Place: place, Ctx: ctx, Conn: services.DB.Read(ctx), House: house, Member: member}
	if house == nil {
		s.View = view.New(models.NoHousehold(), models.DayOf(at))
	} else {
		s.View = view.New(house, house.DayAt(at))
		s.View.Viewer = member
	}
	s.Request = models.Proposal{
		Household: s.View.House.ID, Chat: place.Chat, Direct: place.Direct, AskerID: member.ID,
		PlanContext: models.PlanContext{Today: s.View.Today, Thread: place.Thread},
	}
	return s
}

// Reader reads what this member may see in this place.
func (s *Session) Reader() report.Reader { return s.ReaderOn(s.Conn) }

// ReaderOn is Reader on another connection, such as a step's transaction.
func (s *Session) ReaderOn(conn store.Conn) report.Reader {
	return report.New(conn, s.House, report.Audience{Member: s.Member, Direct: s.Direct})
}

// Words reads this member's text against the household's names.
func (s *Session) Words() phrase.Household {
	if s.words != nil {
		return *s.words
	}
	words := phrase.In(s.House, s.Member, s.View.Today)
	words.Context.Addressed = !s.overheard
	words.Context.Familiar = func(description string) bool {
		learned, err := s.Reader().GuessCategory(description, false)
		return err == nil && learned.Same != 0
	}
	s.words = &words
	return words
}

// Step makes changes and queues replies, in one transaction. A nil Step is silence.
type Step func(out *Responder) error

// Say is a step that sends some lines as one message.
func Say(lines ...chat.Line) Step {
	return func(out *Responder) error {
		out.Say(lines...)
		return nil
	}
}

// Show is a step that sends a page.
func Show(page view.Page) Step {
	return func(out *Responder) error { return out.Page(page) }
}

// Steps runs steps in order, skips those that are nil, and stops at the first error.
func Steps(steps ...Step) Step {
	return func(out *Responder) error {
		for _, step := range steps {
			if step == nil {
				continue
			}
			if err := step(out); err != nil {
				return err
			}
		}
		return nil
	}
}

// run runs a step under the household's lock, and returns what it said.
func (s *Session) run(tx *store.Tx, step Step) (*Responder, error) {
	out := &Responder{Gate: s.Gate, Tx: tx, View: s.View, Chat: s.Chat, Thread: s.Thread}
	if step == nil {
		return out, nil
	}
	if s.House != nil {
		// This fails if the household has been erased since it was read.
		if err := s.Gate.LockHousehold(tx, s.House.ID); err != nil {
			return nil, fmt.Errorf("lock household %d: %w", s.House.ID, err)
		}
	}
	return out, step(out)
}

// Commit runs a step in a transaction of its own, and queues what it says. It
// is for work that no chat event caused: the inbox commits an event's step.
func (s *Session) Commit(step Step) error {
	return s.DB.Write(s.Ctx, func(tx *store.Tx) error {
		out, err := s.run(tx, step)
		if err != nil {
			return err
		}
		// A household has no chat to be told in while its only one is gone with a revoked login.
		deliverable := slices.DeleteFunc(out.Messages, func(m queue.OutboxMessage) bool { return m.Chat == "" })
		return s.Queue.Post(tx, deliverable...)
	})
}

// Refuse is a step that says why nothing was done, and audits that.
func (s *Session) Refuse(refusal *models.Refusal) Step {
	return Steps(Say(s.View.Refusal(refusal)), s.Audit(models.Refused, refusal.Reason))
}

// Audit is a step that records the session's request as one that never became a proposal.
func (s *Session) Audit(outcome models.Outcome, reason models.Reason) Step {
	event := models.AuditEvent{
		Household: s.View.House.ID, Outcome: outcome, Action: s.Request.Action, Origin: s.Request.Origin, Member: s.Member.ID,
		Rationale: s.Request.Rationale, Reason: reason, Private: s.Direct,
	}
	return func(out *Responder) error {
		if err := s.Gate.Audit(out.Tx, event); err != nil {
			return fmt.Errorf("audit a request: %w", err)
		}
		return nil
	}
}

const usageReason models.Reason = "usage"

// Usage is the refusal of arguments that a command cannot read. It shows the command's examples.
func Usage(command string) error {
	return models.Refuse(usageReason, models.TermArg("usage."+command))
}

// UsageOf is Usage for words that were typed, which it repeats.
func UsageOf(command, words string) error {
	examples := models.TermArg("usage." + command)
	if words == "" {
		return models.Refuse("usage_bare", examples)
	}
	return models.Refuse("usage_words", examples, models.TextArg(words))
}

// IsUsage reports whether an error was made by Usage or UsageOf.
func IsUsage(err error) bool {
	refusal, ok := errors.AsType[*models.Refusal](err)
	return ok && strings.HasPrefix(string(refusal.Reason), string(usageReason))
}
