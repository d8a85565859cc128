package assist

import (
	"encoding/json"
	"fmt"
	"slices"

	"tuppence/agent"
	"tuppence/bot/correct"
	"tuppence/bot/phrase/question"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/marks"
)

func historyMark(s *session.Session) marks.Key {
	return marks.ModelHistory(s.House.ID, s.Member.ID, s.Chat)
}

// loadHistory reads what this member and the model last said in this chat.
func loadHistory(s *session.Session) (agent.History, error) {
	stored, err := marks.Get(s.Conn, historyMark(s), s.Now())
	if err != nil {
		return nil, fmt.Errorf("read the model's history: %w", err)
	}
	if stored == "" {
		return nil, nil
	}
	var history agent.History
	if err := json.Unmarshal([]byte(stored), &history); err != nil {
		return nil, fmt.Errorf("decode the model's history: %w", err)
	}
	if open := history.Latest().Open; open != nil {
		latest, err := latestCard(s)
		if latest > open.LatestCard || err != nil {
			return history.Closed(), err
		}
	}
	return history, nil
}

// nextHistory is the conversation after a turn. A card ends it: later messages refer to the entry, not to what was said.
func (m *modelTurn) nextHistory(outcome agent.Outcome) (agent.History, error) {
	if outcome.Drafted || m.photo != nil {
		return nil, nil
	}
	exchange := agent.Exchange{Said: m.said, Reads: outcome.Reads, Answer: outcome.Text, Memory: m.memory}
	// A question after a greeting, such as "How can I help?", waits for nothing in particular.
	if isQuestion(outcome) && (outcome.Asked || !m.words.isCourtesy(m.said) || m.message.Before != "") {
		latest, err := latestCard(m.Session)
		if err != nil {
			return nil, err
		}
		exchange.Open = &agent.OpenQuestion{
			Options: outcome.Options, LatestCard: latest, Forwarded: m.message.Forwarded, SaysPrivate: m.message.SaysPrivate,
		}
	}
	return outcome.History.With(exchange), nil
}

// recallQuestion lets "those" mean the entries of a question that the rules have just answered. It words that question for the model.
func (m *modelTurn) recallQuestion() (string, error) {
	stored, err := marks.Get(m.Conn, marks.LastQuestion(m.House.ID, m.Member.ID, m.Chat), m.Now())
	if stored == "" || err != nil {
		return "", err
	}
	var reading question.Reading
	if err := json.Unmarshal([]byte(stored), &reading); err != nil {
		return "", fmt.Errorf("decode the last question: %w", err)
	}
	q := reading.Query
	// Its words may be those of a private entry.
	if slices.ContainsFunc(q.Tags, func(id models.TagID) bool { return m.House.Tag(id).Private }) {
		return "", nil
	}
	if q.Text != "" {
		if public, err := m.Reader().Public().Mentions(q.Text); !public || err != nil {
			return "", err
		}
	}
	if m.memory.Query == nil {
		m.memory.Query = &q
	}
	return m.View.Subject(q).String(), nil
}

func saveHistory(s *session.Session, history agent.History) session.Step {
	return func(out *session.Responder) error {
		stored, err := json.Marshal(history)
		if err != nil {
			return fmt.Errorf("encode the model's history: %w", err)
		}
		if err := marks.Set(out.Tx, historyMark(s), string(stored), s.Now().Add(correct.FollowUpWindow)); err != nil {
			return fmt.Errorf("store the model's history: %w", err)
		}
		return nil
	}
}
