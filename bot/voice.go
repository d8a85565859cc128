package bot

import (
	"errors"
	"net/http"
	"slices"
	"unicode/utf8"

	"tuppence/agent/llm"
	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/queue"
	"tuppence/models"
)

const maxHeardChars = 300

// voice reads a voice note as if it had been typed. Its answer, card or not, shows what was heard.
func (t *turn) voice() (step, error) {
	t.ask.Origin = models.FromVoice
	text, err := t.transcribe()
	switch {
	case err != nil:
		return nil, err
	case text == "" && t.addressed():
		return nil, models.Refuse("bad_voice")
	case utf8.RuneCountInString(text) > MaxMessageChars && t.addressed():
		return nil, models.Refuse("long_message", models.NumberArg(MaxMessageChars))
	case text == "" || utf8.RuneCountInString(text) > MaxMessageChars:
		return nil, nil
	}
	heard := models.NewMessage("note.heard", models.TextArg(models.Shorten(text, maxHeardChars)))
	t.ask.Remarks = append(t.ask.Remarks, heard)
	do, err := t.read(text)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		do = t.refuse(refusal)
	} else if do == nil || err != nil {
		return nil, err
	}
	return func(out *outlet.Responder) error {
		err := do(out)
		if len(out.Messages) > 0 && !slices.ContainsFunc(out.Messages, func(l queue.OutboxMessage) bool { return l.Proposal != 0 }) {
			first := &out.Messages[0].Reply
			first.Blocks = slices.Insert(first.Blocks, 0, chat.Block{Line: t.view.Note(heard)})
		}
		return err
	}, nil
}

func (t *turn) transcribe() (string, error) {
	if t.parts.Speech == nil {
		return "", models.Refuse("no_speech")
	}
	data, err := t.downloadMedia()
	if err != nil {
		return "", err
	} else if len(data) == 0 {
		return "", nil
	}
	if err := t.spendCall(); err != nil {
		return "", err
	}
	text, err := t.parts.Speech.Transcribe(t.ctx, llm.Audio{Name: t.event.Attachment.Name, Data: data})
	if err == nil {
		return models.OneLine(text), nil
	}
	t.parts.Log.Warn("the speech server failed", "error", err)
	// Any other refusal, such as of an unknown model or for want of credit, is no fault of the recording.
	unplayable := []int{http.StatusBadRequest, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity}
	if failure, ok := errors.AsType[*llm.Error](err); ok && failure.Why == llm.Refused && slices.Contains(unplayable, failure.Status) {
		return "", models.Refuse("bad_voice")
	}
	return "", models.Refuse("speech_down")
}
