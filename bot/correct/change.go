package correct

import (
	"fmt"
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/models"
)

// Change is what some words ask to change in an entry.
type Change struct {
	// Draft holds only the fields that are set or replaced.
	Draft models.Draft
	// Untag, Public and Unsplit take something away, which a draft cannot say.
	Untag   []string
	Public  bool
	Unsplit bool
}

// Reading is what came of reading words as a change.
type Reading struct {
	// Verdict is phrase.Entries if Change was read, and phrase.Faulty if Fault says what is wrong.
	Verdict phrase.Verdict
	Change  Change
	Fault   error
}

// Read is the one reader of a change, whether it follows "/edit 214" or replies to a card.
func Read(words phrase.Household, text string) Reading {
	understood := func(change Change) Reading { return Reading{Verdict: phrase.Entries, Change: change} }
	fields := strings.Fields(text)
	switch {
	case len(fields) == 1 && words.IsChangeWord(phrase.PublicWord, fields[0]):
		return understood(Change{Public: true})
	case len(fields) == 1 && words.IsChangeWord(phrase.UnsplitWord, fields[0]):
		return understood(Change{Unsplit: true})
	case len(fields) > 1 && words.IsChangeWord(phrase.UntagWord, fields[0]):
		return understood(Change{Untag: fields[1:]})
	case len(fields) > 1 && words.IsChangeWord(phrase.KindWord, fields[0]):
		if kind := words.Patch(strings.Join(fields[1:], " ")); kind.Verdict == phrase.Entries && kind.Drafts[0].Kind != "" {
			return understood(Change{Draft: kind.Drafts[0]})
		}
	}
	reading := words.Patch(text)
	if reading.Verdict == phrase.Entries {
		return understood(Change{Draft: reading.Drafts[0]})
	}
	return Reading{Verdict: reading.Verdict, Fault: reading.Fault}
}

// Edit is the action that makes the change to some saved entries.
func (c Change) Edit(numbers ...models.Number) *action.Edit {
	edit := action.NewEdit(action.TargetsOf(numbers...)...)
	edit.Draft, edit.Untag, edit.Public, edit.Unsplit = c.Draft, c.Untag, c.Public, c.Unsplit
	return edit
}

// Amend is an open card's action with the change laid over it.
func (c Change) Amend(p *models.Proposal) (action.Action, error) {
	a, err := action.Decode(p.Action, p.Args)
	if err != nil {
		return nil, fmt.Errorf("decode proposal %d: %w", p.ID, err)
	}
	amender, ok := a.(action.Amender)
	if !ok {
		return nil, models.Refuse("cannot_amend")
	}
	if err := amender.Amend(c.Draft, &p.Plan); err != nil {
		return nil, err
	}
	c.takeFrom(a)
	return a, nil
}

// takeFrom takes away from an action's entries what the change takes away.
func (c Change) takeFrom(a action.Action) {
	switch a := a.(type) {
	case *action.Add:
		for i := range a.Items {
			c.takeFromDraft(&a.Items[i].Draft)
		}
	case *action.Edit:
		c.takeFromDraft(&a.Draft)
		a.Untag = append(a.Untag, c.Untag...)
		a.Public = a.Public || c.Public
		a.Unsplit = a.Unsplit || c.Unsplit
	case *action.Several:
		for _, part := range a.Actions {
			c.takeFrom(part)
		}
	}
}

func (c Change) takeFromDraft(draft *models.Draft) {
	if c.Public {
		draft.Private = false
	}
	if c.Unsplit {
		draft.Split = nil
	}
	for _, unwanted := range c.Untag {
		draft.Tags = slices.DeleteFunc(draft.Tags, func(tag string) bool {
			return models.Fold(tag) == models.Fold(strings.TrimPrefix(unwanted, "#"))
		})
	}
}
