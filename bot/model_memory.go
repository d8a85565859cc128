package bot

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"tuppence/agent"
	"tuppence/gate/action"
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
		if err := t.gate.Hold(tx, t.house.ID); err != nil {
			return err
		}
		count, err := tx.Mark(t.house.ID, name, now)
		if spent, _ = strconv.Atoi(count); err != nil || spent >= limit {
			return err
		}
		return tx.SetMark(t.house.ID, name, strconv.Itoa(spent+1), now.Add(48*time.Hour))
	})
	if err == nil && spent >= limit {
		return models.Refuse("model_budget", models.NumberFact(limit))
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

// Each correctable entry costs the prompt some sixty tokens, so only a few are chosen from the latest.
const (
	maxCorrectable = 5
	maxCandidates  = 50
)

// correctableEntries lists what the model may correct: the entries of the card or receipt
// being replied to or, with none, those of this member in this chat within a day.
func (c *consultation) correctableEntries(target *models.Proposal) (entries []*models.Entry, err error) {
	reader := c.reader().Public()
	proposals, latest := []*models.Proposal{target}, target
	if target == nil {
		if proposals, err = reader.Recent(models.Saved, c.event.Chat, c.parts.Now().Add(-conversation), 2*maxCorrectable); err != nil {
			return nil, err
		}
		if latest, err = c.correctable(); err != nil {
			return nil, err
		}
	}
	if c.mayAmend(latest) {
		c.open, entries = latest, append(entries, latest.Plan.Entries[0].After)
	}
	var saved []*models.Entry
	for _, p := range proposals {
		if p.State == models.Saved && len(p.Plan.Summary) == 0 {
			saved = append(saved, savedEntries(p)...)
		}
	}
	spoken := models.Words(c.said)
	var named, others []*models.Entry
	for _, e := range saved[:min(len(saved), maxCandidates)] {
		if slices.ContainsFunc(models.Words(e.Description+" "+strconv.FormatInt(int64(e.Number), 10)), func(word string) bool { return slices.Contains(spoken, word) }) {
			named = append(named, e)
		} else {
			others = append(others, e)
		}
	}
	for _, was := range append(named, others...) {
		if len(entries) == maxCorrectable || slices.ContainsFunc(entries, func(e *models.Entry) bool { return e.ID == was.ID }) {
			continue
		}
		if e, err := reader.Entry(was.Number); err != nil {
			return nil, err
		} else if !e.Void && !e.Masked {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// mayAmend reports whether a proposal is this member's open card for one new entry that is not private.
func (t *turn) mayAmend(p *models.Proposal) bool {
	return p != nil && p.State == models.Open && p.AskerID == t.member.ID && !p.Private &&
		p.Action == action.Name(&action.Add{}) && len(p.Plan.Entries) == 1
}
