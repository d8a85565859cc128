package action

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/models"
)

func (b *builder) setCategory() (err error) {
	it, e := b.item, b.entry
	if !e.Kind.Categorised() {
		return nil
	}
	if it.Menu == fieldCategory {
		var options []models.Option
		for _, category := range models.Live(b.House.Categories) {
			options = append(options, b.choice(models.TextFact(category.Name), fieldCategory, formatID(category.ID)))
		}
		b.menu("ask.category", b.line, options)
	}
	if e.Private && it.CategoryID == 0 && it.Category != "" && b.isNewCategory(it.Category) {
		b.note("note.private_category", models.TextFact(models.Shorten(it.Category, MaxNameChars)))
		it.Tags, it.Category = append(slices.Clone(it.Tags), it.Category), ""
	}
	// An edit keeps its category unless it changes sides, or brings a guess for new words.
	stale := b.old != nil && (it.Hint != "" && e.Description != b.old.Description || (b.old.Kind == models.Income) != (e.Kind == models.Income))
	switch {
	case len(it.Parts) > 0 || len(e.Parts) > 0 && it.CategoryID == 0 && it.Category == "":
		return b.setParts()
	case it.CategoryID != 0:
		category := b.House.Category(it.CategoryID)
		if e.Category = category.ID; category.Retired {
			return models.Refuse("retired", models.TextFact(category.Name))
		}
	case it.Category != "":
		// One that this card would add has no ID to hold on to yet.
		if e.Category, err = b.categoryNamed(it.Category); err == nil && len(b.Categories) == 0 {
			it.CategoryID = e.Category
		}
	case e.Category == 0 || stale:
		it.CategoryID, err = b.guessCategory(e.Description, e.Kind, it.Hint)
		e.Category = it.CategoryID
	}
	e.Parts = nil
	return err
}

// isNewCategory reports whether categoryNamed would add a category, whose name everyone would then see.
func (s *Scene) isNewCategory(text string) bool {
	return len(models.Matching(models.Live(s.House.Categories), text)) == 0 &&
		!slices.ContainsFunc(models.Exactly(s.House.Categories, text), func(c models.Category) bool { return !s.House.Category(c.ID).Retired })
}

// categoryNamed finds a category, or plans a new one of that name.
func (s *Scene) categoryNamed(text string) (models.CategoryID, error) {
	if found := models.Matching(models.Live(s.House.Categories), text); len(found) > 0 {
		category, err := models.Pick(found, "category", text)
		return category.ID, err
	}
	for _, old := range models.Exactly(s.House.Categories, text) {
		if into := s.House.Category(old.ID); !into.Retired {
			return into.ID, nil
		}
	}
	return s.addCategory(text)
}

// guessCategory goes by what the household has confirmed, then the hint, then what is only akin.
func (s *Scene) guessCategory(description string, kind models.Kind, hint string) (models.CategoryID, error) {
	habits, err := s.Reader.Habits(description, kind == models.Income)
	var hinted, other models.CategoryID
	for _, c := range s.House.Categories {
		if hint != "" && c.Name == hint && !s.House.Category(c.ID).Retired {
			hinted = s.House.Category(c.ID).ID
		} else if c.Builtin == models.OtherCategory {
			other = s.House.Category(c.ID).ID
		}
	}
	return cmp.Or(habits.Same, habits.Within, hinted, habits.Akin, other), err
}

func (b *builder) setTags() error {
	e := b.entry
	e.Tags = slices.Clone(e.Tags)
	if trip := b.House.TripOf(e.Member, e.Day); trip != nil && b.old == nil && e.Spends() && e.Rule == 0 {
		e.Tags = append(e.Tags, trip.TagID)
		b.note("note.trip", models.TextFact("#"+b.House.Tag(trip.TagID).Name), models.TextFact(trip.Currency), models.DayFact(trip.Ends))
	}
	if len(b.item.Tags) > MaxEntryTags {
		return tooMany("tags", MaxEntryTags)
	}
	for _, name := range b.item.Tags {
		id, err := b.tagNamed(name, e.Private)
		if err != nil {
			return err
		}
		e.Tags = append(e.Tags, id)
	}
	slices.Sort(e.Tags)
	if e.Tags = slices.Compact(e.Tags); len(e.Tags) > MaxEntryTags {
		return tooMany("tags", MaxEntryTags)
	}
	return nil
}

// tagNamed finds a tag, or plans a new one. A tag stays private until something public uses it.
func (s *Scene) tagNamed(text string, private bool) (models.TagID, error) {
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
