// Package assist brings in the models, for words that the phrase reader cannot
// read, for photos and for voice notes. All that a model can make is a card.
package assist

import (
	"fmt"
	"strconv"
	"time"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// Assistant holds the models that the operator has set up.
type Assistant struct {
	// Agent and Speech are nil where there is no such model.
	Agent  *agent.Agent
	Speech *llm.Speech
	// DailyCalls is what one household may ask of both in a day.
	DailyCalls int
}

// HasModel reports whether there is a language model to ask.
func (a Assistant) HasModel() bool { return a.Agent != nil }

// spendCall takes one call from the household's budget for the day. It commits
// before the call is made, so that a turn that fails and is tried again pays again.
func (a Assistant) spendCall(s *session.Session) error {
	now := s.Now()
	key := marks.ModelCalls(s.House.ID, s.House.DayAt(now))
	err := s.DB.Write(s.Ctx, func(tx *store.Tx) error {
		if err := s.Gate.LockHousehold(tx, s.House.ID); err != nil {
			return err
		}
		count, err := marks.Get(tx.Conn, key, now)
		if err != nil {
			return err
		}
		spent, _ := strconv.Atoi(count) // With no mark, nothing is spent yet.
		if spent >= a.DailyCalls {
			return models.Refuse("model_budget", models.NumberArg(a.DailyCalls))
		}
		return marks.Set(tx, key, strconv.Itoa(spent+1), now.Add(48*time.Hour))
	})
	if err != nil {
		return fmt.Errorf("count a model call: %w", err)
	}
	return nil
}

// maxMediaBytes bounds a photo or a voice note. It is the largest picture that Telegram will send back.
const maxMediaBytes = 10 << 20

func downloadMedia(t *session.Turn) ([]byte, error) {
	return t.Download(maxMediaBytes, "media_too_big", "media_lost")
}
