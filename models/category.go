package models

import "slices"

// Category is a heading for spending or income.
type Category struct {
	Record[CategoryID]
	Name string `json:"name"`
	// Builtin ties an everyday category to the built-in vocabulary, whatever it is renamed to.
	Builtin    string     `json:"builtin,omitempty"`
	MergedInto CategoryID `json:"merged_into,omitempty"`
}

// OtherCategory is the everyday category for what fits no other, and SalaryCategory the only one for income.
const (
	OtherCategory  = "other"
	SalaryCategory = "salary"
)

// EverydayCategories are the built-in keys of a new household's categories.
// New keys go at the end, since a stored founding card gives its names in this order.
var EverydayCategories = []string{
	"groceries", "eating_out", "transport", "housing", "utilities", "health", "shopping", "fun", "travel", SalaryCategory, OtherCategory,
	"children", "gifts", "insurance", "subscriptions",
}

// Tag marks entries across categories.
type Tag struct {
	Record[TagID]
	Name string `json:"name"`
	// Private marks a tag that only private entries have used, so that no list gives it away.
	Private bool `json:"private,omitempty"`
}

// Label is the record's name.
func (c Category) Label() string { return c.Name }

// Label is the record's name.
func (t Tag) Label() string { return t.Name }

// Other gives the category for what fits no other.
func (h *Household) Other() Category {
	for _, category := range h.Categories {
		if category.Builtin == OtherCategory {
			return h.Category(category.ID)
		}
	}
	return Category{}
}

// PublicTags lists the live tags that anyone may know of.
func (h *Household) PublicTags() []Tag {
	return slices.DeleteFunc(Live(h.Tags), func(t Tag) bool { return t.Private })
}
