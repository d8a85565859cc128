package action

import (
	"reflect"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Edit proposes the next version of one saved entry, or the same change to many. Its item holds only what changes.
type Edit struct {
	Number models.Number `json:"number"`
	// Version is the one that was read. Zero means the current one, which is then pinned.
	Version int `json:"version"`
	// Targets, if there are any, take the place of Number and Version.
	Targets []Target `json:"targets,omitempty"`
	// Undecided marks an edit that has its entries, and asks what should change.
	Undecided bool `json:"undecided,omitempty"`
	// OtherHalf answers whether a like entry in the other account of a new transfer is the same money.
	OtherHalf string `json:"other_half,omitempty"`
	// Sorting is handed on to the plan.
	Sorting string `json:"sorting,omitempty"`
	plan.Item
	// Untag lists the tags to take off.
	Untag []string `json:"untag,omitempty"`
	// Public ends an entry's privacy, and Unsplit its sharing.
	Public  bool `json:"public,omitempty"`
	Unsplit bool `json:"unsplit,omitempty"`
	Delete  bool `json:"delete,omitempty"`
}

// Plan implements Action.
func (a *Edit) Plan(p *plan.Planner) error {
	if err := p.Require(models.Guest); err != nil {
		return err
	}
	p.Sorting = a.Sorting
	if len(a.Targets) > 0 {
		return a.planMany(p)
	}
	old, err := p.EntryToChange(a.Number, &a.Version)
	if err != nil {
		return err
	}
	if old.Void {
		return models.Refuse("void", models.NumberArg(old.Number))
	}
	next, err := a.nextVersion(p, old, &a.Item)
	if err != nil {
		return err
	}
	if a.isComplete(p) && sameEntry(old, &next) {
		if a.setsCategory() && !next.Kind.Categorised() && !next.CountsInSpending() && p.Origin == models.FromCommand {
			return models.Refuse("no_category")
		}
		return nil
	}
	line, err := p.BankLineOf(old, &next, &a.Item)
	if err != nil {
		return err
	}
	if line != nil {
		return p.Merge(old, next, line)
	}
	if err := a.change(p, old, next); err != nil {
		return err
	}
	a.offerButtons(p, next.Kind.Categorised())
	return nil
}

// nextVersion lays the edit over one entry.
func (a *Edit) nextVersion(p *plan.Planner, old *models.Entry, item *plan.Item) (models.Entry, error) {
	e := *old
	if a.Delete {
		e.Void = true
		return e, nil
	}
	if a.Unsplit && e.Spends() {
		e.Payer, e.Shares = 0, nil
	}
	if a.Public && e.Private {
		if err := p.MakePublic(&e); err != nil {
			return e, err
		}
	}
	e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(id models.TagID) bool {
		return slices.ContainsFunc(a.Untag, func(text string) bool {
			name, _ := plan.TagName(text)
			return models.Fold(name) == models.Fold(p.House.Tag(id).Name)
		})
	})
	err := p.EditEntry(old, &e, item)
	if len(e.Tags) == 0 {
		e.Tags = nil
	}
	return e, err
}

func sameEntry(a, b *models.Entry) bool { return reflect.DeepEqual(a, b) }

func (a *Edit) setsCategory() bool { return a.Category != "" || a.CategoryID != 0 || len(a.Parts) > 0 }

// isComplete reports whether the edit says what changes, and waits for no answer or rate.
func (a *Edit) isComplete(p *plan.Planner) bool { return p.Ready() && !a.Undecided }

// offerButtons adds the card's menus. On the card of an undecided edit, they answer its question.
func (a *Edit) offerButtons(p *plan.Planner, categorised bool) {
	if a.Delete {
		return
	}
	p.OfferMenus(plan.FieldMenu, categorised)
	if a.Undecided {
		p.AskFor(models.NewMessage("ask.change"), p.Menus...)
	}
}

// Choose implements Chooser.
func (a *Edit) Choose(choice models.Choice) {
	if choice.Field == fieldOtherHalf {
		a.OtherHalf = choice.Value
	}
	a.Item.Choose(choice)
	a.Picked = false
	a.Undecided = a.Undecided && choice.Field == plan.FieldMenu
}

// Amend implements Amender.
func (a *Edit) Amend(patch models.Draft, _ *models.Plan) error {
	if a.Delete {
		return models.Refuse("cannot_amend")
	}
	a.Item.Amend(patch)
	a.Undecided, a.OtherHalf = false, ""
	return nil
}

// EditedNumbers lists the entries that a stored action edits, if that is all that it does.
func EditedNumbers(name string, args []byte) (numbers []models.Number) {
	if name != Name(&Edit{}) && name != Name(&Several{}) {
		return nil
	}
	a, err := Decode(name, args)
	if err != nil {
		return nil
	}
	parts := []Action{a}
	if several, ok := a.(*Several); ok {
		parts = several.Actions
	}
	for _, part := range parts {
		edit, ok := part.(*Edit)
		if !ok || len(edit.Targets) > 0 {
			return nil
		}
		numbers = append(numbers, edit.Number)
	}
	return numbers
}
