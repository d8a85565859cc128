package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// Merge makes one entry of two that are the same payment. It is the inverse of Separate.
type Merge struct {
	Entries [2]Target `json:"entries"`
}

// Plan implements Action.
func (a *Merge) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	var entries [2]*models.Entry
	var ranks [2]int
	for i := range a.Entries {
		e, err := p.EntryToChange(a.Entries[i].Number, &a.Entries[i].Version)
		if err != nil {
			return err
		}
		if e.Void {
			return models.Refuse("void", models.NumberArg(e.Number))
		}
		entries[i] = e
		_, ranks[i] = models.BestSource(e.AllSources(), models.SourcesByWords)
	}
	// The one in a person's words stays, since refunds and debts may point to it.
	kept, other := entries[0], entries[1]
	if ranks[1] > ranks[0] {
		kept, other = other, kept
	}
	if other.Private && !kept.Private {
		return models.Refuse("cannot_merge", models.NumberArg(kept.Number), models.NumberArg(other.Number))
	}
	return p.Merge(kept, *kept, other)
}
