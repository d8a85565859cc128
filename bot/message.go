package bot

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/bot/access"
	"tuppence/bot/assist"
	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/correct"
	"tuppence/bot/phrase"
	"tuppence/bot/phrase/alert"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
)

// handler answers a message. Choosing one only reads the database; running it may call the network.
type handler func() (session.Step, error)

func refusing(refusal error) handler {
	return func() (session.Step, error) { return nil, refusal }
}

func saying(line chat.Line) handler {
	return func() (session.Step, error) { return session.Say(line), nil }
}

// message answers a new or edited message.
func (b *Bot) message(t *session.Turn) (session.Step, error) {
	if t.Event.Concealed {
		return b.unlock(t)
	}
	repeat, err := t.Recall()
	if repeat || err != nil {
		return nil, err
	}
	return run(b.route(t))
}

// run runs the handler that a route chose, if it chose one.
func run(handle handler, err error) (session.Step, error) {
	if handle == nil || err != nil {
		return nil, err
	}
	return handle()
}

// route chooses the handler of a message, or nil for chatter.
func (b *Bot) route(t *session.Turn) (handler, error) {
	if t.Event.Redacted {
		return routeRedacted(t), nil
	}
	if utf8.RuneCountInString(t.Event.Text) > session.MaxMessageChars {
		if t.Member.Active() && t.Addressed() {
			return refusing(models.Refuse("long_message", models.NumberArg(session.MaxMessageChars))), nil
		}
		return nil, nil
	}
	// Some keyboards, and pasting, put an invisible mark before a command's slash.
	invisible := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
	text := strings.TrimSpace(strings.TrimLeftFunc(t.Event.Text, invisible))
	if handle, isAlert := routeAlert(t, text); isAlert {
		return handle, nil
	}
	if handle := b.routeCommand(t, text); handle != nil {
		return handle, nil
	}
	if handle, err := routeAnswer(t, text); handle != nil || err != nil {
		return handle, err
	}
	return b.routeContent(t, text)
}

// routeContent chooses the handler of a message that is not a command, by its sender and by what it carries.
func (b *Bot) routeContent(t *session.Turn, text string) (handler, error) {
	slashed := strings.HasPrefix(text, "/")
	switch {
	case !t.Member.Active() && access.AsksToJoin(t, text):
		return func() (session.Step, error) { return access.JoinWithEntry(t, text) }, nil
	case !t.Addressed() && (slashed || !t.Member.Active()):
		return nil, nil
	case !t.Member.Active():
		return func() (session.Step, error) { return access.Stranger(t) }, nil
	case slashed:
		return func() (session.Step, error) { return session.Show(command.Unknown(t.View, t.Member, text)), nil }, nil
	case t.Carries(chat.Photo) && assist.WantsPhoto(t, text):
		return func() (session.Step, error) { return b.assistant.Photo(t, text) }, nil
	case t.Carries(chat.Photo):
		return nil, nil
	case t.Carries(chat.Voice) && b.assistant.WantsVoice(t):
		return func() (session.Step, error) { return b.voice(t) }, nil
	case t.Carries(chat.Document) && t.Addressed():
		return func() (session.Step, error) { return command.ImportFile(t, text) }, nil
	}
	return b.routeWords(t, text)
}

// routeWords takes a member's words as a question, a correction or entries. What the rules cannot read goes to the model.
func (b *Bot) routeWords(t *session.Turn, text string) (handler, error) {
	question, err := b.readQuestion(t, text)
	if err != nil {
		return nil, err
	}
	if question.certain() {
		return answering(t, question), nil
	}
	if answers, err := b.assistant.AwaitsAnswer(t, text); answers || err != nil {
		return func() (session.Step, error) { return b.assistant.Ask(t, text, nil) }, err
	}
	if handle, err := b.routeCorrection(t, text); handle != nil || err != nil {
		return handle, err
	}
	if known, args, ok := command.InPlainWords(t, text); ok {
		return func() (session.Step, error) { return known.Dispatch(t, args, "") }, nil
	}
	reading := t.Words().Entries(text)
	if handle := b.routeQuestion(t, question, reading.Verdict); handle != nil {
		return handle, nil
	}
	switch {
	case reading.Verdict == phrase.Entries:
		offer := session.Offer{Action: action.NewAdd(reading.Drafts...)}
		return func() (session.Step, error) { return correct.OfferOrRevise(t, offer) }, nil
	case reading.Verdict == phrase.ForGoal:
		saving := reading.Saving
		offer := session.Offer{Action: &action.Goal{ID: saving.Goal, Add: saving.Amount, Currency: saving.Currency}}
		return func() (session.Step, error) { return correct.OfferOrRevise(t, offer) }, nil
	case reading.Verdict == phrase.Faulty:
		return refusing(reading.Fault), nil
	case reading.Verdict == phrase.Chatter && !t.Addressed():
		return nil, nil
	case b.assistant.HasModel() && text != "":
		return func() (session.Step, error) { return b.assistant.Ask(t, text, nil) }, nil
	case reading.Verdict == phrase.Unreadable:
		return refusing(unreadable(t, text)), nil
	}
	return saying(t.View.Say("not_understood")), nil
}

// routeCorrection chooses the handler of words that are about a card or a receipt, or nil if they are not.
func (b *Bot) routeCorrection(t *session.Turn, text string) (handler, error) {
	correction, err := correct.Find(t, text)
	if correction == nil || err != nil {
		return nil, err
	}
	if correction.NeedsModel() && b.assistant.HasModel() {
		return func() (session.Step, error) { return b.assistant.Ask(t, text, correction.Target) }, nil
	}
	return correction.Apply, nil
}

// voice reads a voice note as if it had been typed. The answer, card or not, shows what was heard.
func (b *Bot) voice(t *session.Turn) (session.Step, error) {
	text, err := b.assistant.Transcribe(t)
	if text == "" || err != nil {
		return nil, err
	}
	if alert.HoldsCode(text) {
		return run(routeRedacted(t), nil)
	}
	heard := assist.Heard(text)
	t.Remark(heard)
	step, err := run(b.routeWords(t, text))
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		step = t.Refuse(refusal)
	} else if step == nil || err != nil {
		return nil, err
	}
	return session.Steps(step, assist.ShowHeard(heard)), nil
}
