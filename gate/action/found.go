package action

import (
	"cmp"
	"strings"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// Found proposes a household for a chat, with one account and the everyday categories.
type Found struct {
	Currency money.Currency  `json:"currency"`
	Zone     string          `json:"zone"`
	Locale   string          `json:"locale"`
	Founder  models.Identity `json:"founder"`
	Name     string          `json:"name"`
	Chat     models.ChatID   `json:"chat"`
	// Account and Categories are the names in the household's language, the
	// latter in the order of models.EverydayCategories. A card from an earlier version has fewer.
	Account    string   `json:"account"`
	Categories []string `json:"categories"`
}

// DefaultLocale is the locale of a household that names none.
func DefaultLocale(currency money.Currency) string {
	if strings.EqualFold(string(currency), "USD") {
		return "en-US"
	}
	return "en-GB"
}

// Plan implements Action.
func (a *Found) Plan(p *plan.Planner) error {
	settings := models.Settings{Payday: 1, Digests: true, Reminders: true}
	settings.Version = 1
	wanted := Settings{Currency: a.Currency, Zone: a.Zone, Locale: cmp.Or(a.Locale, DefaultLocale(a.Currency))}
	if err := wanted.apply(&settings); err != nil {
		return err
	}
	p.House.Settings, p.Newcomer = settings, true
	p.Settings = []models.Change[models.Settings]{{After: &settings}}
	addMember(p, a.Founder, a.Name, models.Owner)
	linkChat(p, a.Chat)
	models.Put(&p.Accounts, &p.House.Accounts, models.Account{
		Record: models.NewRecord[models.AccountID](p.House.Accounts, a.Account), Name: a.Account, Kind: models.Bank, Currency: settings.Currency,
	})
	for i, name := range a.Categories {
		models.Put(&p.Categories, &p.House.Categories, models.Category{
			Record: models.NewRecord[models.CategoryID](p.House.Categories, name), Name: name, Builtin: models.EverydayCategories[i],
		})
	}
	return nil
}
