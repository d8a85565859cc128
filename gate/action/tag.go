package action

import "tuppence/models"

// Tag proposes a new tag or, with an ID, a change to one.
type Tag struct {
	ID     models.TagID `json:"id,omitempty"`
	Name   string       `json:"name,omitempty"`
	Retire bool         `json:"retire,omitempty"`
}

// Plan implements Action.
func (a *Tag) Plan(s *Scene) error {
	if err := s.require(models.Adult); err != nil {
		return err
	}
	if a.ID == 0 {
		_, err := s.tagNamed(a.Name, false)
		return err
	}
	tag := s.House.Tag(a.ID)
	if a.Name != "" {
		name, err := tagName(a.Name)
		if err != nil {
			return err
		}
		if tag.Name, err = freeName(s.House.PublicTags(), tag, name); err != nil {
			return err
		}
	}
	tag.Retired = a.Retire
	put(&s.Tags, &s.House.Tags, tag)
	return nil
}
