package bot

import (
	"strings"

	"tuppence/bot/bankalert"
	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/correct"
	"tuppence/bot/phrase/alert"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/models"
)

// Redact implements queue.Handler. A message with a one-time code or a key loses all that it says and carries.
func (b *Bot) Redact(event chat.Event) chat.Event {
	if alert.HoldsCode(event.Text) || gate.HoldsKey(event.Text) {
		event.Text, event.Attachment, event.Redacted = "", nil, true
	}
	return event
}

// routeRedacted says that a secret was not kept, but only to a member who sent it to the bot.
func routeRedacted(t *session.Turn) handler {
	if !t.Member.Active() || !t.Addressed() {
		return nil
	}
	return saying(t.View.Say("alert.secret"))
}

// routeAlert chooses the handler of a bank's text, or reports false for anything that a person wrote.
func routeAlert(t *session.Turn, text string) (handler, bool) {
	if !t.Member.Active() || t.Event.Attachment != nil || isTypedCommand(t, text) {
		return nil, false
	}
	reading := bankalert.Reader(t.Session).Read(text)
	switch reading.Verdict {
	case alert.NotAnAlert:
		return nil, false
	case alert.Payments:
		return func() (session.Step, error) {
			t.Request.Origin = models.FromAlert
			return correct.OfferOrRevise(t, session.Offer{Action: bankalert.Action(t.Session, reading.Payments)})
		}, true
	}
	if !t.Addressed() {
		return nil, true
	}
	if reading.Verdict == alert.Unclear {
		return refusing(models.Refuse("unclear_alert")), true
	}
	return saying(t.View.Say("alert.no_payment")), true
}

// isTypedCommand tells "find payment of 12.50" from an alert that starts with a command's name, as "Account 1234 was debited" does.
func isTypedCommand(t *session.Turn, text string) bool {
	word, _ := command.Cut(text)
	known, named := command.Named(word)
	isSearch := named && known.AnyWords && t.Addressed() && !strings.Contains(text, "\n")
	return strings.HasPrefix(text, "/") || isSearch
}
