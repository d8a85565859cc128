package plan

import (
	"strings"

	"tuppence/models"
)

// TagNamed finds a tag, or plans a new one. A tag stays private until something public uses it.
func (p *Planner) TagNamed(text string, private bool) (models.TagID, error) {
	name, err := TagName(text)
	if err != nil {
		return 0, err
	}
	tag := models.Tag{Record: models.NewRecord[models.TagID](p.House.Tags, name), Name: name, Private: private}
	if found := models.Exactly(p.House.Tags, name); len(found) > 0 {
		tag = found[0]
		tag.Private, tag.Retired = tag.Private && private, false
	}
	models.Put(&p.Tags, &p.House.Tags, tag)
	return tag.ID, nil
}

func TagName(text string) (string, error) {
	return CleanName(strings.ReplaceAll(strings.TrimLeft(models.OneLine(text), "#"), " ", "-"))
}
