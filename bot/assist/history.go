package assist

import (
	"encoding/json"
	"fmt"

	"tuppence/agent"
	"tuppence/bot/correct"
	"tuppence/bot/session"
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
	return history, nil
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
