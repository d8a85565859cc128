package bot

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"tuppence/agent"
	"tuppence/models"
	"tuppence/models/store"
)

// spendCall takes one call from the household's budget for the day. It commits
// before the call is made, so that a turn that fails and is tried again pays again.
func (t *turn) spendCall() error {
	now, limit := t.parts.Now(), t.parts.DailyCalls
	name := "model_calls:" + string(t.house.DayAt(now))
	var spent int
	err := t.parts.DB.Write(t.ctx, func(tx *store.Tx) error {
		if err := t.gate.LockHousehold(tx, t.house.ID); err != nil {
			return err
		}
		count, err := tx.Mark(t.house.ID, name, now)
		if spent, _ = strconv.Atoi(count); err != nil || spent >= limit {
			return err
		}
		return tx.SetMark(t.house.ID, name, strconv.Itoa(spent+1), now.Add(48*time.Hour))
	})
	if err == nil && spent >= limit {
		return models.Refuse("model_budget", models.NumberArg(limit))
	}
	return err
}

func (t *turn) historyMark() string { return fmt.Sprintf("history:%d:%s", t.member.ID, t.event.Chat) }

// history is what this member and the model last said in this chat.
func (t *turn) history() (history agent.History, err error) {
	stored, err := t.conn.Mark(t.house.ID, t.historyMark(), t.parts.Now())
	if stored == "" || err != nil {
		return nil, err
	}
	return history, json.Unmarshal([]byte(stored), &history)
}

func (t *turn) keepHistory(tx *store.Tx, history agent.History) error {
	stored, err := json.Marshal(history)
	if err != nil {
		return err
	}
	return tx.SetMark(t.house.ID, t.historyMark(), string(stored), t.parts.Now().Add(followUpWindow))
}
