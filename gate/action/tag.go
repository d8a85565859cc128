package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// Tag proposes a new tag or, with an ID, a change to one.
type Tag struct {
	ID     models.TagID `json:"id,omitempty"`
	Name   string       `json:"name,omitempty"`
	Retire bool         `json:"retire,omitempty"`
}

// Plan implements Action.
func (a *Tag) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	if a.ID == 0 {
		return p.AddTag(a.Name)
	}
	tag := p.House.Tag(a.ID)
	if tag.ID == 0 || tag.Private {
		return models.Refuse("record_changed_since")
	}
	if a.Name != "" {
		name, err := plan.TagName(a.Name)
		if err != nil {
			return err
		}
		if tag.Name, err = plan.FreeName(p.House.PublicTags(), tag, name); err != nil {
			return err
		}
	}
	tag.Retired = a.Retire
	models.Put(&p.Tags, &p.House.Tags, tag)
	return nil
}
