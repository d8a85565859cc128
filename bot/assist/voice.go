package assist

import (
	"errors"
	"net/http"
	"slices"
	"unicode/utf8"

	"tuppence/agent/llm"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/models"
)

// WantsVoice reports whether a member's voice note is for the bot: it is addressed to it, or the household has it listen to all.
func (a Assistant) WantsVoice(t *session.Turn) bool {
	return t.Addressed() || (t.House.GroupVoice && a.Speech != nil)
}

// Transcribe returns the words of a voice note. It returns none for an overheard note that is empty or too long.
func (a Assistant) Transcribe(t *session.Turn) (string, error) {
	t.Request.Origin = models.FromVoice
	text, err := a.speechToText(t)
	if err != nil {
		return "", err
	}
	tooLong := utf8.RuneCountInString(text) > session.MaxMessageChars
	switch {
	case text != "" && !tooLong:
		return text, nil
	case !t.Addressed():
		return "", nil
	case tooLong:
		return "", models.Refuse("long_message", models.NumberArg(session.MaxMessageChars))
	}
	return "", models.Refuse("bad_voice")
}

func (a Assistant) speechToText(t *session.Turn) (string, error) {
	if a.Speech == nil {
		return "", models.Refuse("no_speech")
	}
	data, err := downloadMedia(t)
	if len(data) == 0 || err != nil {
		return "", err
	}
	if err := a.spendCall(t.Session); err != nil {
		return "", err
	}
	text, err := a.Speech.Transcribe(t.Ctx, data)
	if err == nil {
		return models.OneLine(text), nil
	}
	t.Log.Warn("the speech server failed", "error", err)
	// Any other refusal, such as of an unknown model or for want of credit, is no fault of the recording.
	unplayable := []int{http.StatusBadRequest, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity}
	if failure, ok := errors.AsType[*llm.Error](err); ok && failure.Kind == llm.Refused && slices.Contains(unplayable, failure.Status) {
		return "", models.Refuse("bad_voice")
	}
	return "", models.Refuse("speech_down")
}

const maxHeardChars = 300

// Heard is the line that shows what a voice note was taken to say.
func Heard(text string) models.Message {
	return models.NewMessage("note.heard", models.TextArg(models.Shorten(text, maxHeardChars)))
}

// ShowHeard puts that line above an answer that has no card. A card shows it among its remarks.
func ShowHeard(heard models.Message) session.Step {
	return func(out *session.Responder) error {
		hasCard := slices.ContainsFunc(out.Messages, func(m queue.OutboxMessage) bool { return m.Proposal != 0 })
		if len(out.Messages) > 0 && !hasCard {
			first := &out.Messages[0].Reply
			first.Blocks = slices.Insert(first.Blocks, 0, chat.Block{Line: out.View.Note(heard)})
		}
		return nil
	}
}
