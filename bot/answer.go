package bot

import (
	"strings"

	"tuppence/bot/command"
	"tuppence/bot/session"
)

// maxAnswerWords keeps a group's conversation from being taken for the name of a city.
const maxAnswerWords = 5

// routeAnswer chooses the handler of words that answer a question of /start or /setup, or nil if they do not.
func routeAnswer(t *session.Turn, text string) (handler, error) {
	if !looksLikeAnswer(t, text) {
		return nil, nil
	}
	awaited, err := t.Awaited()
	if awaited == nil || err != nil {
		return nil, err
	}
	known, ok := command.Named(awaited.Command)
	if !ok {
		return nil, nil
	}
	return func() (session.Step, error) { return known.Dispatch(t, awaited.Args+" "+text, "") }, nil
}

// looksLikeAnswer takes only a bare amount once the books are open, so that an entry is never lost to a question.
func looksLikeAnswer(t *session.Turn, text string) bool {
	if text == "" || strings.HasPrefix(text, "/") || t.Event.Attachment != nil || len(strings.Fields(text)) > maxAnswerWords {
		return false
	}
	if t.House == nil {
		return true
	}
	if !t.Member.Active() {
		return false
	}
	words := t.Words()
	_, _, isAmount := words.Money(text, words.Context)
	return isAmount
}
