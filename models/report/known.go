package report

import (
	"slices"

	"tuppence/models"
)

// Mentions reports whether any entry that the audience may search has these words.
func (r Reader) Mentions(text string) (bool, error) {
	found, _, err := r.Matching(Query{Text: text}, 1)
	return len(found) > 0, err
}

// VisibleTag finds the tag with a name. It gives zero both for one that does not exist and one that the audience may not know of.
func (r Reader) VisibleTag(name string) (models.TagID, error) {
	// A public tag and several members' private ones may share a name.
	named := models.Exactly(r.House.Tags, name)
	for _, tag := range append(models.Live(named), named...) {
		if !tag.Private && r.audience.only() == 0 {
			return tag.ID, nil
		}
	}
	for _, tag := range named {
		found, _, err := r.Matching(Query{Tags: []models.TagID{tag.ID}}, 1)
		if len(found) > 0 || err != nil {
			return tag.ID, err
		}
	}
	return 0, nil
}

// KnownTags lists the public tags that a name may mean. For someone who sees only their own entries, that is at most the one of that name, if they have used it.
func (r Reader) KnownTags(name string) ([]models.Tag, error) {
	tags := r.House.PublicTags()
	if r.audience.only() == 0 {
		return tags, nil
	}
	visible, err := r.VisibleTag(name)
	return slices.DeleteFunc(tags, func(tag models.Tag) bool { return tag.ID != visible }), err
}
