package plan

import (
	"slices"

	"tuppence/models"
)

func (b *builder) setCategory() (err error) {
	it, e := b.item, b.entry
	if !e.Kind.Categorised() {
		return nil
	}
	if it.Menu == FieldCategory {
		var options []models.Option
		for _, category := range models.Live(b.House.Categories) {
			options = append(options, b.choice(models.TextArg(category.Name), FieldCategory, FormatID(category.ID)))
		}
		b.ShowMenu("ask.category", b.line, options)
	}
	if e.Private && it.CategoryID == 0 && it.Category != "" && b.isNewCategory(it.Category) {
		b.Note("note.private_category", models.TextArg(models.Shorten(it.Category, MaxNameChars)))
		it.Tags, it.Category = append(slices.Clone(it.Tags), it.Category), ""
	}
	// An edit keeps its category unless it changes sides, or brings a guess for new words.
	var stale bool
	if b.old != nil && e.RefundOf == 0 {
		reworded := it.Hint != "" && e.Description != b.old.Description
		stale = reworded || (b.old.Kind == models.Income) != (e.Kind == models.Income)
	}
	switch {
	case len(it.Parts) > 0 || len(e.Parts) > 0 && it.CategoryID == 0 && it.Category == "":
		return b.setParts()
	case it.CategoryID != 0:
		category := b.House.Category(it.CategoryID)
		e.Category = category.ID
		if category.Retired {
			return models.Refuse("retired", models.TextArg(category.Name))
		}
	case it.Category != "":
		// One that this card would add has no ID to hold on to yet.
		e.Category, err = b.CategoryNamed(it.Category)
		if err == nil && len(b.Categories) == 0 {
			it.CategoryID = e.Category
		}
	case e.Category == 0 || stale:
		it.CategoryID, err = b.GuessCategory(e.Description, e.Kind, it.Hint)
		e.Category = it.CategoryID
	}
	e.Parts = nil
	return err
}
