package assist

import (
	"fmt"
	"slices"
	"strings"

	"tuppence/agent"
	"tuppence/bot/chat"
	"tuppence/bot/correct"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
)

// AnswerCommand is the command on a button that answers the model's question. It cannot be typed.
const AnswerCommand = "answer_model"

func (m *modelTurn) optionButtons(outcome agent.Outcome) (buttons []view.Control) {
	for _, option := range outcome.Options {
		button := view.PageButton(option, AnswerCommand, option, outcome.Text)
		button.For = m.Event.From
		buttons = append(buttons, button)
	}
	return buttons
}

// TapAnswer takes a tapped option as the member's next message. A button of an earlier question does nothing.
func (a Assistant) TapAnswer(t *session.Turn, button *gate.Button) (session.Step, error) {
	note := "tap.not_for_you"
	if button.For == t.Event.From && t.Member.Active() && a.HasModel() {
		history, err := loadHistory(t.Session)
		if err != nil {
			return nil, err
		}
		if latest := history.Latest(); latest.Open != nil && latest.Answer == button.Page {
			return a.Ask(t, button.Args, nil)
		}
		note = "tap.answered"
	}
	return func(out *session.Responder) error {
		out.TapAnswer = t.View.Say(note)
		return nil
	}, nil
}

// AwaitsAnswer reports whether a member's words answer a question that the model has just asked them. It only reads.
func (a Assistant) AwaitsAnswer(t *session.Turn, text string) (bool, error) {
	toSomeoneElse := t.Event.ReplyTo != "" && !t.Addressed()
	if !a.HasModel() || t.Event.Kind != chat.Message || text == "" || toSomeoneElse {
		return false, nil
	}
	history, err := loadHistory(t.Session)
	open := history.Latest().Open
	if open == nil || err != nil {
		return false, err
	}
	if t.Event.ReplyTo != "" {
		card, _, err := t.Reader().ProposalForMessage(t.Chat, t.Event.ReplyTo)
		if card != nil || err != nil {
			return false, err
		}
	}
	if slices.ContainsFunc(open.Options, func(option string) bool { return models.Fold(option) == models.Fold(text) }) {
		return true, nil
	}
	words := t.Words()
	change := words.Patch(text)
	onlyAValue := change.Verdict == phrase.Entries && change.Drafts[0].Description == "" && change.Drafts[0].Person == "" && change.Drafts[0].Kind == ""
	reading := words.Entries(text)
	// "coffee 3.50" and "groceries 42" are entries of their own.
	if reading.Verdict == phrase.Entries && (!onlyAValue || change.Drafts[0].Category != "") {
		return false, nil
	}
	// In a group, other words are talk between people, and are sent nowhere.
	return t.Addressed() || onlyAValue || isYesOrNo(t.View, text), nil
}

func isYesOrNo(v view.View, text string) bool {
	words := models.Words(text)
	return len(words) > 0 && v.Lists("words.yes_no", words[0]) && !strings.Contains(text, "?") &&
		!slices.ContainsFunc(words, func(word string) bool { return !v.Lists("words.yes_no", word) && !v.Lists("words.courtesy", word) })
}

// latestCard is the member's newest card or receipt in this chat, or zero.
func latestCard(s *session.Session) (latest models.ProposalID, err error) {
	for _, state := range []models.State{models.Open, models.Saved} {
		recent, err := s.Reader().Recent(state, s.Chat, s.Now().Add(-correct.FollowUpWindow), 1)
		if err != nil {
			return 0, fmt.Errorf("find the member's latest card: %w", err)
		}
		if len(recent) > 0 {
			latest = max(latest, recent[0].ID)
		}
	}
	return latest, nil
}
