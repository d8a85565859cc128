package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tuppence/bot/command"
	"tuppence/bot/phrase"
	"tuppence/bot/phrase/question"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/marks"
)

// followUpsFor is how long after a question "and the month before?" still builds on it.
const followUpsFor = 30 * time.Minute

// asked is a message as a question about the books.
type asked struct {
	question.Reading
	// refusal is why it cannot be answered, such as a date that does not exist.
	refusal error
}

// readQuestion reads a member's words as a question. Words that are not addressed to the bot never are one.
func (b *Bot) readQuestion(t *session.Turn, text string) (asked, error) {
	if !t.Addressed() || !t.Member.Active() || b.QuestionsToModel {
		return asked{}, nil
	}
	stored, err := marks.Get(t.Conn, lastQuestion(t), t.Now())
	if err != nil {
		return asked{}, fmt.Errorf("look up the last question: %w", err)
	}
	var earlier question.Reading
	if stored != "" {
		if err := json.Unmarshal([]byte(stored), &earlier); err != nil {
			return asked{}, fmt.Errorf("read the last question: %w", err)
		}
	}
	reading, err := question.In(t.Reader(), t.View.Today).Question(text, earlier)
	if _, refused := errors.AsType[*models.Refusal](err); err != nil && !refused {
		return asked{}, fmt.Errorf("read a question: %w", err)
	}
	return asked{reading, err}, nil
}

func lastQuestion(t *session.Turn) marks.Key {
	return marks.LastQuestion(t.House.ID, t.Member.ID, t.Chat)
}

// certain reports whether the words are a question whatever else they could be read as.
func (a asked) certain() bool { return a.Understood() && a.Plain && a.refusal == nil }

// routeQuestion chooses the handler of a question that is no correction, or nil if the words are left to the other readers.
func (b *Bot) routeQuestion(t *session.Turn, a asked, entries phrase.Verdict) handler {
	whole := a.Understood() && a.refusal == nil
	noPayment := entries == phrase.Chatter || entries == phrase.Unreadable && a.Plain
	switch {
	case a.Topic == "", !noPayment:
		return nil
	case !whole && b.assistant.HasModel():
		return nil
	case a.refusal != nil:
		return refusing(a.refusal)
	}
	return answering(t, a)
}

// answering answers a question, and remembers it for a follow-up.
func answering(t *session.Turn, a asked) handler {
	return func() (session.Step, error) {
		step, err := command.Question(a.Reading).Dispatch(t, "", "")
		if err != nil || !a.Understood() {
			return step, err
		}
		stored, err := json.Marshal(a.Reading)
		if err != nil {
			return nil, fmt.Errorf("write down a question: %w", err)
		}
		return session.Steps(step, func(out *session.Responder) error {
			return marks.Set(out.Tx, lastQuestion(t), string(stored), t.Now().Add(followUpsFor))
		}), nil
	}
}
