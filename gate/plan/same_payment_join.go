package plan

import (
	"slices"

	"tuppence/gate/match"
	"tuppence/models"
)

func (m *itemMatcher) join(side int, option match.Option) (err error) {
	item, heard := m.itemOf[side], m.heard.Sides[side]
	change := &m.Entries[m.first+item]
	if len(option.Held) > 1 {
		m.joinToParts(change, option)
		return nil
	}
	held := m.held.Sides[option.Held[0]]
	_, taken := m.joined[held.Number]
	m.joined[held.Number] = item
	switch {
	case change.After == nil:
		return nil
	case change.Before != nil:
		m.absorb(change.After, held.Entry)
		return nil
	case taken:
		// An earlier item has the line's own entry, and this one is a further part of it.
		heard.Sources = slices.Concat(heard.AllSources(), bankSources(held.Entry))
		m.MoveTo(heard.Entry, held.In)
		return nil
	}
	var next models.Entry
	if option.Sum {
		next = m.JoinWords(held.Entry, heard.Entry)
		m.MoveTo(&next, held.In)
	} else if next, err = m.Join(held, heard); err != nil {
		return err
	}
	m.ChangeJoined(held.Entry, next)
	if held.Masked {
		m.Entries[m.first+item] = models.Change[models.Entry]{}
		return nil
	}
	// The change takes the place of the new entry, so that the card's lines keep their order.
	last := len(m.Entries) - 1
	m.Entries[m.first+item], m.Entries = m.Entries[last], m.Entries[:last]
	return nil
}

// joinToParts gives one alert or receipt to the typed entries that add up to it.
func (m *itemMatcher) joinToParts(change *models.Change[models.Entry], option match.Option) {
	sources, account := change.After.AllSources(), change.After.Account
	*change = models.Change[models.Entry]{}
	for _, index := range option.Held {
		held := m.held.Sides[index].Entry
		next := *held
		next.Sources = slices.Concat(held.AllSources(), sources)
		m.MoveTo(&next, account)
		m.ChangeJoined(held, next)
	}
}

// absorb makes one transfer of the two entries that its banks' lines had become.
func (m *itemMatcher) absorb(transfer, half *models.Entry) {
	transfer.Sources, transfer.Bank = slices.Concat(transfer.Sources, half.AllSources()), slices.Concat(transfer.Bank, half.Bank)
	voided := *half
	voided.Void, voided.Bank = true, nil
	m.ChangeEntry(half, voided)
}

func bankSources(e *models.Entry) []models.Source {
	return slices.DeleteFunc(slices.Clone(e.AllSources()), func(s models.Source) bool { return !s.Kind.FromBank() })
}

// keepBankText lets an entry remember its bank's text when somebody gives it other words, or makes a transfer of it.
func keepBankText(old, next *models.Entry) {
	reworded := old.Description != next.Description || old.To != next.To
	if len(old.Bank) > 0 && len(old.Sources) == 0 && !old.Private && reworded {
		next.Sources = old.AllSources()
	}
}
