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
}

// Run holds a conversation until the input or ctx ends, neither of which is an
// error. A line is taken only once the one before it has been answered.
func Run(ctx context.Context, in io.Reader, out io.Writer, session Session) error {
	c := conversation{session: session, screen: newScreen(out), name: operatorName()}
	lines := newInput(in, out)
	err := c.show(session.Start(ctx))
	for err == nil && ctx.Err() == nil {
		var line string
		line, err = lines.next(ctx)
		if errors.Is(err, io.EOF) {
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

type conversation struct {
	session Session
	screen  screen
	name    string
	// card is the latest reply that had buttons.
	card    models.MessageID
	buttons buttons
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
	return c.show(c.session.Handle(ctx, event))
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
