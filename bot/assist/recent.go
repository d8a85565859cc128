package assist

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/correct"
	"tuppence/models"
)

// Each recent entry costs the prompt some ten tokens, so only a few are chosen from the latest.
const (
	maxRecent     = 5
	maxCandidates = 50
)

// recentEntries lists what the model may change with no query: the entries that the person names by number, and those
// of the card or receipt being replied to or, with none, those of this member in this chat within a day.
func (m *modelTurn) recentEntries() ([]*models.Entry, error) {
	reader := m.Reader().Public()
	proposals, latest := []*models.Proposal{m.target}, m.target
	if m.target == nil {
		var err error
		proposals, err = reader.Recent(models.Saved, m.Chat, m.Now().Add(-correct.ConversationWindow), 2*maxRecent)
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
	numbers := m.namedNumbers()
	for _, candidate := range candidates(proposals, m.said) {
		numbers = append(numbers, candidate.Number)
	}
	for _, number := range numbers {
		listed := slices.ContainsFunc(entries, func(e *models.Entry) bool { return e.Number == number })
		if listed || len(entries) == maxRecent {
			continue
		}
		current, err := reader.Entry(number)
		if _, missing := errors.AsType[*models.Refusal](err); missing {
			continue
		} else if err != nil {
			return nil, err
		}
		if !current.Void && !current.Masked {
			entries = append(entries, current)
		}
	}
	return entries, nil
}

// numberPattern matches "#214", and a number with the word before it.
var numberPattern = regexp.MustCompile(`(#|\pL+\.? )([1-9]\d{0,17})\b`)

// namedNumbers lists the entries that the person names, as in "#214" or "entry 214". A bare number may be an amount.
func (m *modelTurn) namedNumbers() (numbers []models.Number) {
	for _, match := range numberPattern.FindAllStringSubmatch(m.message.Before+"\n"+m.said, -1) {
		if match[1] == "#" || m.View.Lists("words.entry_number", models.Fold(strings.Trim(match[1], ". "))) {
			number, _ := strconv.ParseInt(match[2], 10, 64)
			numbers = append(numbers, models.Number(number))
		}
	}
	return numbers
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
