package bot

import (
	"fmt"
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
)

// Each correctable entry costs the prompt some forty tokens, so only a few are chosen from the latest.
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
	saved = saved[:min(len(saved), maxCandidates)]
	spoken := models.Words(c.said)
	unnamed := func(e *models.Entry) bool {
		words := models.Words(fmt.Sprint(e.Description, " ", int64(e.Number)))
		return !slices.ContainsFunc(words, func(word string) bool { return slices.Contains(spoken, word) })
	}
	// Those that the words name come first.
	for _, was := range append(slices.DeleteFunc(slices.Clone(saved), unnamed), saved...) {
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
