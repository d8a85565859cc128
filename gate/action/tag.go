package action

import (
	"strings"

	"tuppence/models"
)

// Tag proposes a new tag or, with an ID, a change to one.
type Tag struct {
	ID     models.TagID `json:"id,omitempty"`
	Name   string       `json:"name,omitempty"`
	Retire bool         `json:"retire,omitempty"`
}

// Plan implements Action.
func (a *Tag) Plan(s *Planner) error {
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

// tagNamed finds a tag, or plans a new one. A tag stays private until something public uses it.
func (s *Planner) tagNamed(text string, private bool) (models.TagID, error) {
	name, err := tagName(text)
	if err != nil {
		return 0, err
	}
	tag := models.Tag{Record: models.NewRecord[models.TagID](s.House.Tags, name), Name: name, Private: private}
	if found := models.Exactly(s.House.Tags, name); len(found) > 0 {
		tag = found[0]
		tag.Private, tag.Retired = tag.Private && private, false
	}
	put(&s.Tags, &s.House.Tags, tag)
	return tag.ID, nil
}

func tagName(text string) (string, error) {
	return cleanName(strings.ReplaceAll(strings.TrimLeft(models.OneLine(text), "#"), " ", "-"))
}
