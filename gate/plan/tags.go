package plan

import (
	"slices"
	"strings"

	"tuppence/models"
)

// TagNamed finds a tag for an entry or a trip, or plans a new one. A tag is private until its own member
// uses it in public. Another member's private tag is treated as if it did not exist.
func (p *Planner) TagNamed(text string, private bool) (models.TagID, error) {
	name, err := TagName(text)
	if err != nil {
		return 0, err
	}
	tag := p.publicTag(name)
	if tag.ID == 0 {
		if tag, err = p.privateTag(name, private); err != nil {
			return 0, err
		}
	}
	return p.putTag(tag, name, private), nil
}

// AddTag plans a public tag. It takes no notice of private ones, since its card would name them.
func (p *Planner) AddTag(text string) error {
	name, err := TagName(text)
	if err != nil {
		return err
	}
	p.putTag(p.publicTag(name), name, false)
	return nil
}

// putTag brings a tag into use, or a new one if it is the zero Tag.
func (p *Planner) putTag(tag models.Tag, name string, private bool) models.TagID {
	if tag.ID == 0 {
		tag = models.Tag{Record: models.NewRecord[models.TagID](p.House.Tags, name), Name: name, Private: private}
	}
	tag.Private, tag.Retired = tag.Private && private, false
	models.Put(&p.Tags, &p.House.Tags, tag)
	return tag.ID
}

// publicTag gives the public tag with a name, a live one before a retired one, or the zero Tag.
func (p *Planner) publicTag(name string) (found models.Tag) {
	for _, tag := range models.Exactly(p.House.Tags, name) {
		if !tag.Private && (found.ID == 0 || found.Retired) {
			found = tag
		}
	}
	return found
}

// privateTag gives the private tag with a name that the actor may use, or the zero Tag.
func (p *Planner) privateTag(name string, private bool) (models.Tag, error) {
	var sameSpelling models.Tag
	for _, tag := range models.Exactly(p.House.Tags, name) {
		own, err := p.Reader.UsesTag(tag.ID)
		if err != nil || own || models.ChangeTo(p.Tags, tag.ID) != nil {
			return tag, err
		}
		// Sharing it gives nothing away, as long as it stays private and is spelled as it was just typed.
		if private && tag.Name == name {
			sameSpelling = tag
		}
	}
	return sameSpelling, nil
}

// MakePublic ends the privacy of an entry and of its tags.
func (p *Planner) MakePublic(e *models.Entry) error {
	var tags []models.TagID
	for _, id := range e.Tags {
		public, err := p.TagNamed(p.House.Tag(id).Name, false)
		if err != nil {
			return err
		}
		tags = append(tags, public)
	}
	slices.Sort(tags)
	e.Private, e.Tags = false, slices.Compact(tags)
	return nil
}

func TagName(text string) (string, error) {
	return CleanName(strings.ReplaceAll(strings.TrimLeft(models.OneLine(text), "#"), " ", "-"))
}
