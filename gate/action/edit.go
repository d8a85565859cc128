package action

import (
	"reflect"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Edit proposes the next version of a saved entry. Its item holds only what changes.
type Edit struct {
	Number models.Number `json:"number"`
	// Version is the one that was read. Zero means the current one, which is then pinned.
	Version int `json:"version"`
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
	if err := p.Require(models.Child); err != nil {
		return err
	}
	old, err := p.EntryToChange(a.Number, &a.Version)
	if err != nil {
		return err
	}
	if old.Void {
		return models.Refuse("void", models.NumberArg(old.Number))
	}
	e := *old
	if a.Delete {
		e.Void = true
		p.ChangeEntry(old, e)
		return nil
	}
	if a.Unsplit && e.Spends() {
		e.Payer, e.Shares = 0, nil
	}
	if a.Public && e.Private {
		if err := p.MakePublic(&e); err != nil {
			return err
		}
	}
	e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(id models.TagID) bool {
		return slices.ContainsFunc(a.Untag, func(text string) bool {
			name, _ := plan.TagName(text)
			return models.Fold(name) == models.Fold(p.House.Tag(id).Name)
		})
	})
	if err := p.EditEntry(old, &e, &a.Item); err != nil {
		return err
	}
	if len(e.Tags) == 0 {
		e.Tags = nil
	}
	if !reflect.DeepEqual(&e, old) || !p.Ready() {
		p.ChangeEntry(old, e)
		p.OfferMenus(plan.FieldMenu, e.Kind.Categorised())
	}
	return nil
}

// Choose implements Chooser.
func (a *Edit) Choose(choice models.Choice) {
	a.Item.Choose(choice)
	a.Picked = false
}

// Amend implements Amender.
func (a *Edit) Amend(patch models.Draft, _ *models.Plan) error {
	if a.Delete {
		return models.Refuse("cannot_amend")
	}
	a.Item.Amend(patch)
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
		if !ok {
			return nil
		}
		numbers = append(numbers, edit.Number)
	}
	return numbers
}
