package assist

import (
	"fmt"
	"slices"

	"tuppence/bot/correct"
	"tuppence/models"
)

// Each correctable entry costs the prompt some forty tokens, so only a few are chosen from the latest.
const (
	maxCorrectable = 5
	maxCandidates  = 50
)

// correctableEntries lists what the model may correct: the entries of the card or receipt
// being replied to or, with none, those of this member in this chat within a day.
func (m *modelTurn) correctableEntries() ([]*models.Entry, error) {
	reader := m.Reader().Public()
	proposals, latest := []*models.Proposal{m.target}, m.target
	if m.target == nil {
		var err error
		proposals, err = reader.Recent(models.Saved, m.Chat, m.Now().Add(-correct.ConversationWindow), 2*maxCorrectable)
		if err != nil {
			return nil, err
		}
		latest, err = correct.Target(m.Turn)
		if err != nil {
			return nil, err
		}
	}
	var entries []*models.Entry
	if correct.ModelMayAmend(latest, m.Member) {
		m.open = latest
		entries = append(entries, latest.Plan.Entries[0].After)
	}
	for _, candidate := range candidates(proposals, m.said) {
		listed := slices.ContainsFunc(entries, func(e *models.Entry) bool { return e.ID == candidate.ID })
		if listed || len(entries) == maxCorrectable {
			continue
		}
		current, err := reader.Entry(candidate.Number)
		if err != nil {
			return nil, err
		}
		if !current.Void && !current.Masked {
			entries = append(entries, current)
		}
	}
	return entries, nil
}

// candidates lists the entries that some proposals saved. Those that the person's words name come first.
func candidates(proposals []*models.Proposal, said string) []*models.Entry {
	var saved []*models.Entry
	for _, p := range proposals {
		if p.State == models.Saved && len(p.Plan.Summary) == 0 {
			saved = append(saved, correct.SavedEntries(p)...)
		}
	}
	spoken := models.Words(said)
	var named, others []*models.Entry
	for _, entry := range saved[:min(len(saved), maxCandidates)] {
		words := models.Words(fmt.Sprint(entry.Description, " ", int64(entry.Number)))
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(spoken, word) }) {
			named = append(named, entry)
		} else {
			others = append(others, entry)
		}
	}
	return append(named, others...)
}
