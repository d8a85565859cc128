package plan

import (
	"cmp"

	"tuppence/models"
)

// AddCategory plans a new category, or brings back a retired one of that name with its entries.
func (p *Planner) AddCategory(text string) (models.CategoryID, error) {
	name, err := FreeName(models.Live(p.House.Categories), models.Category{}, text)
	if err != nil {
		return 0, err
	}
	category := models.Category{Record: models.NewRecord[models.CategoryID](p.House.Categories, name), Name: name}
	for _, old := range models.Exactly(p.House.Categories, name) {
		if old.MergedInto == 0 {
			category = old
			category.Retired = false
		}
	}
	if p.Actor.Role.SeesOnlyOwn() {
		p.Approver = models.Adult
	}
	models.Put(&p.Categories, &p.House.Categories, category)
	return category.ID, nil
}

// categoriesCalled finds the categories in use that a name fits or, failing that, the one into which it was merged.
func (p *Planner) categoriesCalled(text string) []models.Category {
	found := models.Matching(models.Live(p.House.Categories), text)
	for _, old := range models.Exactly(p.House.Categories, text) {
		if into := p.House.Category(old.ID); len(found) == 0 && !into.Retired {
			found = append(found, into)
		}
	}
	return found
}

// isNewCategory reports whether categoryNamed would add a category, whose name everyone would then see.
func (p *Planner) isNewCategory(text string) bool { return len(p.categoriesCalled(text)) == 0 }

// CategoryNamed finds a category, or plans a new one of that name.
func (p *Planner) CategoryNamed(text string) (models.CategoryID, error) {
	switch found := p.categoriesCalled(text); len(found) {
	case 0:
		return p.AddCategory(text)
	case 1:
		return found[0].ID, nil
	default:
		category, err := models.Pick(found, "category", text)
		return category.ID, err
	}
}

// GuessCategory goes by what the household has confirmed, then the hint, then what is only akin.
func (p *Planner) GuessCategory(description string, kind models.Kind, hint string) (models.CategoryID, error) {
	learned, err := p.Reader.GuessCategory(description, kind == models.Income)
	var hinted, other models.CategoryID
	for _, c := range p.House.Categories {
		if hint != "" && c.Name == hint && !p.House.Category(c.ID).Retired {
			hinted = p.House.Category(c.ID).ID
		} else if c.Builtin == models.OtherCategory {
			other = p.House.Category(c.ID).ID
		}
	}
	return cmp.Or(learned.Same, learned.Within, hinted, learned.Akin, other), err
}
