package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// Category proposes a new category or, with an ID, a change to one.
type Category struct {
	ID     models.CategoryID `json:"id,omitempty"`
	Name   string            `json:"name,omitempty"`
	Retire bool              `json:"retire,omitempty"`
	// MergeInto has its entries, past and future, count under another category.
	MergeInto models.CategoryID `json:"merge_into,omitempty"`
}

// Plan implements Action.
func (a *Category) Plan(p *plan.Planner) (err error) {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	if a.ID == 0 {
		_, err := p.AddCategory(a.Name)
		return err
	}
	category := p.House.Category(a.ID)
	if category.Retired || category.ID != a.ID {
		return models.Refuse("record_changed_since")
	}
	if a.Name != "" {
		if category.Name, err = plan.FreeName(models.Live(p.House.Categories), category, a.Name); err != nil {
			return err
		}
	}
	if into := p.House.Category(a.MergeInto); a.MergeInto != 0 {
		if into.ID == category.ID || into.Retired {
			return models.Refuse("bad_merge")
		}
		category.MergedInto = into.ID
	}
	category.Retired = a.Retire || a.MergeInto != 0
	models.Put(&p.Categories, &p.House.Categories, category)
	return nil
}
