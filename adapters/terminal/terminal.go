// Package terminal is the bot at the operator's own keyboard: lines become
// events, and replies are printed with numbered buttons. Nothing that it prints
// can control the terminal. It knows no finance.
package terminal

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os/user"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

// The terminal has one chat, with one person in it.
const (
	Chat     = models.ChatID(models.Terminal + ":local")
	Operator = models.Identity(models.Terminal + ":operator")
)

// Session is the bot's side of the conversation. An error ends the chat.
type Session interface {
	// Start gives the greeting and any waiting notices.
	Start(ctx context.Context) ([]chat.Outgoing, error)
	// Handle gives all the answers to one event.
	Handle(ctx context.Context, event chat.Event) ([]chat.Outgoing, error)
	// Aids gives what helps a person to type the next line. It is not called for piped input.
	Aids(ctx context.Context, in models.ChatID) (chat.TypingAids, error)
	// Remember adds a line that a person typed to the history.
	Remember(ctx context.Context, line string) error
}

// Run holds a conversation until the input or ctx ends, neither of which is an
// error. A line is taken only once the one before it has been answered.
func Run(ctx context.Context, in io.Reader, out io.Writer, session Session) error {
	c := conversation{session: session, input: newInput(in, out), screen: newScreen(out), name: operatorName()}
	err := c.show(session.Start(ctx))
	for err == nil && ctx.Err() == nil {
		var line string
		line, err = c.nextLine(ctx)
		if errors.Is(err, io.EOF) || quits(line) {
			return nil
		} else if err == nil && line != "" {
			err = c.handleLine(ctx, line)
		}
	}
	if ctx.Err() != nil {
		return nil //nolint:nilerr // Being told to stop is no failure.
	}
	return err
}

func quits(line string) bool {
	word := strings.ToLower(strings.TrimPrefix(line, "/"))
	return word == "quit" || word == "exit"
}

type conversation struct {
	session Session
	input   *input
	screen  screen
	name    string
	// card is the latest reply that had buttons.
	card    models.MessageID
	buttons buttons
	// hinted is true once the person has been told how to tap.
	hinted bool
}

func (c *conversation) nextLine(ctx context.Context) (string, error) {
	if !c.input.typed() {
		return c.input.next(ctx)
	}
	aids, err := c.session.Aids(ctx, Chat)
	if err != nil {
		return "", err
	}
	c.input.use(aids)
	if len(c.buttons) > 0 && !c.hinted {
		c.hinted = true
		if err := c.screen.print(chat.Say(aids.HowToTap.Italic())); err != nil {
			return "", err
		}
	}
	return c.input.next(ctx)
}

func (c *conversation) handleLine(ctx context.Context, line string) error {
	event := chat.Event{
		Key: string(models.Terminal) + ":" + rand.Text(), Kind: chat.Message, Message: newMessageID(),
		Chat: Chat, From: Operator, Name: c.name, Direct: true, Addressed: true,
	}
	if button, ok := c.buttons.chosen(line); ok {
		event.Kind, event.Message, event.Token, event.TapID = chat.Tap, c.card, button.Token, rand.Text()
	} else if command, rest, _ := strings.Cut(line, " "); strings.EqualFold(command, "/attach") {
		var err error
		if event.Attachment, event.Text, err = attach(rest); err != nil {
			return c.screen.print(chat.Say(chat.Text("Nothing was sent: " + err.Error() + ".")))
		}
	} else {
		event.Text = line
	}
	answers, err := c.session.Handle(ctx, event)
	if err == nil && c.input.typed() && event.Kind == chat.Message && worthRemembering(line, answers) {
		err = c.session.Remember(ctx, line)
	}
	return c.show(answers, err)
}

// worthRemembering is true of commands and entries. Any other line, such as a single word that answers a question, may be a secret.
func worthRemembering(line string, answers []chat.Outgoing) bool {
	madeCard := slices.ContainsFunc(answers, func(answer chat.Outgoing) bool { return buttonsOf(answer.Reply).primary() >= 0 })
	return strings.HasPrefix(line, "/") || madeCard && strings.Contains(line, " ")
}

// show prints what the session gave, even beside an error, which it passes on.
func (c *conversation) show(answers []chat.Outgoing, failure error) error {
	for _, answer := range answers {
		if err := c.screen.print(answer.Reply); err != nil {
			return errors.Join(failure, err)
		}
		if offered := buttonsOf(answer.Reply); len(offered) > 0 {
			c.card, c.buttons = cmp.Or(answer.Replace, newMessageID()), offered
		}
	}
	return failure
}

func newMessageID() models.MessageID { return models.MessageID(rand.Text()) }

// operatorName is the first name on the user's account, or else its login.
func operatorName() string {
	account, err := user.Current()
	if err != nil {
		return "Me"
	}
	first, _, _ := strings.Cut(models.OneLine(account.Name), " ")
	return cmp.Or(first, models.OneLine(account.Username), "Me")
}
