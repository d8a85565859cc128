// Package bot works out who is speaking and where their message goes: to a
// command, the phrase rules or the model. Whatever would change the books, it
// hands to the gate as a proposal.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/fx"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/store"
)

// Options are the parts that a bot is made of.
type Options struct {
	DB       *store.DB
	Gate     *gate.Gate
	Rates    *fx.Rates
	Adapters []chat.Adapter
	Queue    queue.Options
	Now      func() time.Time
	Log      *slog.Logger
	// Agent and Speech are nil where no such model is set up. DailyCalls is what one household may ask of both.
	Agent      *agent.Agent
	Speech     *llm.Speech
	DailyCalls int
}

// Bot handles the events of every household. It is safe for concurrent use.
type Bot struct {
	// Queue takes the adapters' events, and sends the replies.
	Queue *queue.Queue
	parts Options
	// console is the household that the terminal speaks for, once there is one.
	console models.HouseholdID
}

// New makes a bot, which starts nothing until its queue is served.
func New(options Options) *Bot {
	b := &Bot{parts: options}
	b.Queue = queue.New(options.DB, b, options.Queue, options.Adapters...)
	return b
}

func (b *Bot) adapter(in models.ChatID) chat.Adapter {
	platform, _ := in.Split()
	for _, adapter := range b.parts.Adapters {
		if adapter.Platform() == platform {
			return adapter
		}
	}
	return nil
}

// Accepts implements queue.Handler: in a group, what is not for the bot is chatter.
func (b *Bot) Accepts(ctx context.Context, event chat.Event) (bool, error) {
	if event.Addressed || event.Direct || event.Kind != chat.Message && event.Kind != chat.Edit {
		return true, nil
	}
	t, err := b.begin(ctx, event)
	if err != nil || t.house == nil {
		return false, err
	}
	return t.acceptsUnaddressed()
}

// Prepare implements queue.Handler.
func (b *Bot) Prepare(ctx context.Context, event chat.Event) (queue.Decision, error) {
	t, err := b.begin(ctx, event)
	if err != nil {
		return queue.Decision{}, err
	}
	var do step
	switch event.Kind {
	case chat.Message, chat.Edit:
		do, err = t.message()
	case chat.Tap:
		do, err = t.tap()
	case chat.Moved:
		do, err = t.moved()
	case chat.Left:
		do, err = t.left()
	case chat.Added:
		do, err = t.added()
	}
	if refusal := (*models.Refusal)(nil); errors.As(err, &refusal) {
		do = t.refuse(refusal)
	} else if err != nil {
		return queue.Decision{}, err
	}
	return queue.Decision{Report: t.report, Step: func(tx *store.Tx) (queue.Result, error) { return t.finish(tx, do) }}, nil
}

// FailureReply implements queue.Handler.
func (b *Bot) FailureReply(ctx context.Context, event chat.Event, why queue.Trouble) []queue.OutboxMessage {
	t, err := b.begin(ctx, event)
	if err == nil && !t.member.Active() && event.Kind != chat.Tap {
		return nil // A stranger learns nothing.
	}
	key := "trouble.failing"
	if why == queue.Flooding {
		key = "trouble.flooding"
	}
	letter := queue.OutboxMessage{Outgoing: chat.Outgoing{Chat: event.Chat, Thread: event.Thread, Reply: chat.Say(t.view.Say(key))}}
	if event.Kind == chat.Tap {
		letter.Answers = &chat.TapRef{ID: event.TapID, By: event.From}
	}
	return []queue.OutboxMessage{letter}
}

// Delivered implements queue.Handler.
func (b *Bot) Delivered(tx *store.Tx, letter queue.OutboxMessage, message models.MessageID, at time.Time) error {
	if err := b.parts.Gate.LinkMessage(tx, letter.Household, letter.Chat, message, letter.Proposal, 0); err != nil {
		return err
	}
	if letter.Revision == 0 {
		return nil
	}
	return b.parts.Gate.Delivered(tx, letter.Household, letter.Proposal, letter.Revision, message, at)
}
