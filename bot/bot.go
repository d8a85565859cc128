// Package bot is the router. It works out who is speaking and where their
// message goes: to a command, a correction, the phrase reader or the model.
// Whatever would change the books ends as a card, offered through a session.
package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/bot/access"
	"tuppence/bot/assist"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/queue/inbox"
	"tuppence/bot/session"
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
	// Services includes the Queue, which takes the adapters' events and sends the replies.
	*session.Services
	// QuestionsToModel leaves every plain question to the model, so that an evaluation measures the model and not the rules.
	QuestionsToModel bool

	assistant assist.Assistant
	passwords passwords
	// console is the household that the terminal speaks for, once there is one.
	console models.HouseholdID
	// consoleHeldSecret means that the terminal's last line held a password, a code or a key.
	consoleHeldSecret bool
}

// New makes a bot, which starts nothing until its queue is served.
func New(options Options) *Bot {
	b := &Bot{
		Services: &session.Services{
			DB: options.DB, Gate: options.Gate, Rates: options.Rates, Adapters: options.Adapters, Now: options.Now, Log: options.Log,
		},
		assistant: assist.Assistant{Agent: options.Agent, Speech: options.Speech, DailyCalls: options.DailyCalls},
	}
	options.Queue.Conceal = b.conceal
	b.Queue = queue.New(options.DB, b, options.Queue, options.Adapters...)
	return b
}

// ClaimCode makes a single-use code that makes its user the server's owner. It is empty if the server has one.
func (b *Bot) ClaimCode(ctx context.Context) (string, error) {
	return access.ClaimCode(ctx, b.Services)
}

// identify finds the event's household and member. Even when it fails, it returns a turn that can speak.
func (b *Bot) identify(ctx context.Context, event chat.Event) (*session.Turn, error) {
	t := session.NewTurn(ctx, b.Services, event)
	var house *models.Household
	var err error
	switch {
	case t.Platform() == models.Terminal:
		house, err = b.Gate.Households.Get(t.Conn, b.console)
	case event.Direct:
		house, t.Households, err = access.DirectHousehold(t)
	default:
		house, err = b.Gate.Households.InChat(t.Conn, event.Chat)
	}
	if err != nil {
		return t, fmt.Errorf("find the household: %w", err)
	}
	t.Enter(house)
	return t, nil
}

// Accepts implements queue.Handler. A group's message that has no route is chatter, and is never stored.
func (b *Bot) Accepts(ctx context.Context, event chat.Event) (bool, error) {
	isMessage := event.Kind == chat.Message || event.Kind == chat.Edit
	if event.Addressed || event.Direct || !isMessage {
		return true, nil
	}
	t, err := b.identify(ctx, event)
	if err != nil {
		return false, err
	}
	if t.House == nil {
		handle, err := routeAnswer(t, event.Text)
		return handle != nil, err
	}
	if event.Kind == chat.Edit {
		// Whether it is a repeat is left to Prepare, since another edit may still be in the inbox.
		if _, err := t.Recall(); err != nil {
			return false, err
		}
	}
	handle, err := b.route(t)
	return handle != nil, err
}

// Prepare implements queue.Handler. It does the event's reading and network calls, and returns the step that writes.
func (b *Bot) Prepare(ctx context.Context, event chat.Event) (queue.Step, error) {
	t, err := b.identify(ctx, event)
	if err != nil {
		return nil, err
	}
	var step session.Step
	switch event.Kind {
	case chat.Message, chat.Edit:
		step, err = b.message(t)
	case chat.Tap:
		step, err = b.tap(t)
	case chat.Moved:
		step, err = access.ChatMoved(t)
	case chat.Left:
		step, err = access.MemberLeft(t)
	case chat.Added:
		step, err = access.BotAdded(t)
	}
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		step = t.Refuse(refusal)
	} else if err != nil {
		return nil, fmt.Errorf("answer %s event: %w", event.Kind, err)
	}
	return func(tx *store.Tx) (queue.Result, error) { return t.Finish(tx, step) }, nil
}

// FailureReply implements queue.Handler.
func (b *Bot) FailureReply(ctx context.Context, event chat.Event, why inbox.Trouble) []queue.OutboxMessage {
	t, err := b.identify(ctx, event)
	if err == nil && !t.Member.Active() && event.Kind != chat.Tap {
		return nil // A stranger learns nothing.
	}
	key := "trouble.failing"
	if why == inbox.Flooding {
		key = "trouble.flooding"
	}
	return []queue.OutboxMessage{t.Answer(t.View.Say(key))}
}

// Delivered implements queue.Handler. It links a card's message to its proposal, and starts the life of its Confirm button.
func (b *Bot) Delivered(tx *store.Tx, sent queue.OutboxMessage, message models.MessageID, at time.Time) error {
	if err := b.Gate.LinkMessage(tx, sent.Household, sent.Chat, message, sent.Proposal, 0); err != nil {
		return fmt.Errorf("link a card's message: %w", err)
	}
	if sent.Revision == 0 {
		return nil // A receipt has no Confirm button.
	}
	if err := b.Gate.Delivered(tx, sent.Household, sent.Proposal, sent.Revision, message, at); err != nil {
		return fmt.Errorf("record a card's delivery: %w", err)
	}
	return nil
}
