package bot

import (
	"context"
	"fmt"
	"path"
	"strings"
	"sync"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/session"
	"tuppence/models/store"
)

// holdPasswordFor bounds how long a password stays in memory if its event is never handled by this process.
const holdPasswordFor = 10 * time.Minute

// passwords holds the passwords of PDFs by their events' keys, from when they arrive until they are used. It is only in memory.
type passwords struct{ byEvent sync.Map }

// conceal takes a password, or what may be one, out of an event before the event is stored. It leaves other events as they are.
func (b *Bot) conceal(ctx context.Context, event chat.Event) (chat.Event, error) {
	isMessage := event.Kind == chat.Message || event.Kind == chat.Edit
	isCaption := carriesPDF(event)
	mayAnswer := event.Direct && event.Attachment == nil
	if !isMessage || event.Text == "" || !isCaption && !mayAnswer {
		return event, nil
	}
	t, err := b.identify(ctx, event)
	if store.Outage(err) {
		return event, err
	}
	if isCaption {
		event.Text = command.CaptionWithoutPassword(t)
		return event, nil
	}
	// A household that cannot be loaded has asked for nothing, and must not hold up the platform's other events.
	if !t.Member.Active() {
		return event, nil
	}
	isPassword, err := command.IsPassword(t)
	if err != nil {
		return event, fmt.Errorf("check for a password: %w", err)
	}
	if isPassword {
		key := event.Key
		b.passwords.byEvent.Store(key, strings.TrimSpace(event.Text))
		time.AfterFunc(holdPasswordFor, func() { b.passwords.byEvent.Delete(key) })
		event.Text, event.Concealed = "", true
	}
	return event, nil
}

// carriesPDF goes by the name, since the file is fetched only after its event is stored.
func carriesPDF(event chat.Event) bool {
	return event.Attachment != nil && strings.EqualFold(path.Ext(event.Attachment.Name), ".pdf")
}

// unlock answers an event whose text was concealed.
func (b *Bot) unlock(t *session.Turn) (session.Step, error) {
	key := t.Event.Key
	if !t.Member.Active() {
		return nil, nil
	}
	held, _ := b.passwords.byEvent.Load(key)
	password, _ := held.(string)
	step, err := command.Unlock(t, password)
	if step == nil || err != nil {
		return nil, err
	}
	return session.Steps(step, func(out *session.Responder) error {
		out.Tx.AfterCommit(func() { b.passwords.byEvent.Delete(key) })
		return nil
	}), nil
}
