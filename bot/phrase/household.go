package phrase

import (
	"cmp"

	"tuppence/models"
	"tuppence/models/money"
)

// Household is a reader together with what one member's words are read against.
type Household struct {
	*Reader
	Context Context
	house   *models.Household
}

// In prepares to read a member's words on a day.
func In(house *models.Household, member models.Member, today models.Day) Household {
	accounts := house.AccountsFor(member)
	c := Context{
		Today: today, Accounts: accounts, Goals: house.GoalsFor(member), Adults: len(house.ActiveMembers(models.Adult)),
		Categories: models.Names(models.Live(house.Categories)), Children: models.Names(house.Children()),
		Members: models.Names(models.Live(house.Members)), Debtors: models.Names(models.Live(house.Debts)),
		Currency: house.BareCurrency(member.ID, models.Expense, member.DefaultAccount, today), Known: []money.Currency{house.Currency},
	}
	if member.Role == models.Guest {
		c.Debtors = nil
	}
	for _, account := range accounts {
		c.Known = append(c.Known, account.Currency)
	}
	return Household{For(house.Locale), c, house}
}

// Entries is Read, with a guess at each category.
func (h Household) Entries(text string) Reading { return h.hinted(h.Read(text, h.Context)) }

// Patch is Correction, with a guess at the category of a new description.
func (h Household) Patch(text string) Reading { return h.hinted(h.Correction(text, h.Context)) }

func (h Household) hinted(reading Reading) Reading {
	for i, draft := range reading.Drafts {
		reading.Drafts[i].Hint = cmp.Or(draft.Hint, h.Hint(draft.Description, draft.Kind))
	}
	return reading
}

// Category is the reader's guess, among the everyday categories that this household uses.
func (h Household) Category(description string) string {
	var keys []string
	for _, category := range h.house.Categories {
		if category.Builtin != "" && !h.house.Category(category.ID).Retired {
			keys = append(keys, category.Builtin)
		}
	}
	return h.categoryAmong(description, keys)
}

// Hint names the household's category for a description, going by the built-in vocabulary alone.
func (h Household) Hint(description string, kind models.Kind) string {
	key := h.Category(description)
	if key == "" || (key == models.SalaryCategory) != (kind == models.Income) {
		return ""
	}
	for _, category := range h.house.Categories {
		if category.Builtin == key {
			return category.Name
		}
	}
	return ""
}
