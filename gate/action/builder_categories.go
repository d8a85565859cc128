package action

import (
	"cmp"
	"slices"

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
			options = append(options, b.choice(models.TextArg(category.Name), fieldCategory, formatID(category.ID)))
		}
		b.menu("ask.category", b.line, options)
	}
	if e.Private && it.CategoryID == 0 && it.Category != "" && b.isNewCategory(it.Category) {
		b.note("note.private_category", models.TextArg(models.Shorten(it.Category, MaxNameChars)))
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
			return models.Refuse("retired", models.TextArg(category.Name))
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

// guessCategory goes by what the household has confirmed, then the hint, then what is only akin.
func (s *Planner) guessCategory(description string, kind models.Kind, hint string) (models.CategoryID, error) {
	habits, err := s.Reader.GuessCategory(description, kind == models.Income)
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
