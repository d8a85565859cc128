package action

import "tuppence/models"

// Category proposes a new category or, with an ID, a change to one.
type Category struct {
	ID     models.CategoryID `json:"id,omitempty"`
	Name   string            `json:"name,omitempty"`
	Retire bool              `json:"retire,omitempty"`
	// MergeInto has its entries, past and future, count under another category.
	MergeInto models.CategoryID `json:"merge_into,omitempty"`
}

// Plan implements Action.
func (a *Category) Plan(s *Planner) (err error) {
	if err := s.require(models.Adult); err != nil {
		return err
	}
	if a.ID == 0 {
		_, err := s.addCategory(a.Name)
		return err
	}
	category := s.House.Category(a.ID)
	if category.Retired || category.ID != a.ID {
		return models.Refuse("record_changed_since")
	}
	if a.Name != "" {
		if category.Name, err = freeName(models.Live(s.House.Categories), category, a.Name); err != nil {
			return err
		}
	}
	if into := s.House.Category(a.MergeInto); a.MergeInto != 0 {
		if into.ID == category.ID || into.Retired {
			return models.Refuse("bad_merge")
		}
		category.MergedInto = into.ID
	}
	category.Retired = a.Retire || a.MergeInto != 0
	put(&s.Categories, &s.House.Categories, category)
	return nil
}

// addCategory plans a new category, or brings back a retired one of that name with its entries.
func (s *Planner) addCategory(text string) (models.CategoryID, error) {
	name, err := freeName(models.Live(s.House.Categories), models.Category{}, text)
	if err != nil {
		return 0, err
	}
	category := models.Category{Record: models.NewRecord[models.CategoryID](s.House.Categories, name), Name: name}
	for _, old := range models.Exactly(s.House.Categories, name) {
		if old.MergedInto == 0 {
			category = old
			category.Retired = false
		}
	}
	if s.Actor.Role == models.Child {
		s.Approver = models.Adult
	}
	put(&s.Categories, &s.House.Categories, category)
	return category.ID, nil
}

// categoriesCalled finds the categories in use that a name fits or, failing that, the one into which it was merged.
func (s *Planner) categoriesCalled(text string) []models.Category {
	found := models.Matching(models.Live(s.House.Categories), text)
	for _, old := range models.Exactly(s.House.Categories, text) {
		if into := s.House.Category(old.ID); len(found) == 0 && !into.Retired {
			found = append(found, into)
		}
	}
	return found
}

// isNewCategory reports whether categoryNamed would add a category, whose name everyone would then see.
func (s *Planner) isNewCategory(text string) bool { return len(s.categoriesCalled(text)) == 0 }

// categoryNamed finds a category, or plans a new one of that name.
func (s *Planner) categoryNamed(text string) (models.CategoryID, error) {
	switch found := s.categoriesCalled(text); len(found) {
	case 0:
		return s.addCategory(text)
	case 1:
		return found[0].ID, nil
	default:
		category, err := models.Pick(found, "category", text)
		return category.ID, err
	}
}
