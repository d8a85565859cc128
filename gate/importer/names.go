package importer

import (
	"cmp"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// names remembers what a file's names and descriptions were found to mean, since most of them recur.
type names struct {
	accounts   map[string]*models.Account
	categories map[string]models.CategoryID
	tags       map[tagUse]models.TagID
	guesses    map[guessed]models.CategoryID
	// purchases is filled when the first line that may be a refund needs it.
	purchases map[string]purchase
}

type tagUse struct {
	name    string
	private bool
}

func newNames() names {
	return names{
		accounts: map[string]*models.Account{}, categories: map[string]models.CategoryID{},
		tags: map[tagUse]models.TagID{}, guesses: map[guessed]models.CategoryID{},
	}
}

func fitName(text string) string { return models.Shorten(models.OneLine(text), plan.MaxNameChars) }

// recall finds the record that a file's name means: one that has it, or one that was made under it and renamed since.
func recall[T models.Named, P models.Row[T]](records []T, name string) (record T, found bool) {
	if same := append(models.Exactly(models.Live[T, P](records), name), models.Exactly(records, name)...); len(same) > 0 {
		return same[0], true
	}
	if renamed := models.Find[T, P](records, models.NewRecord[int64, T, P](nil, name).ID); renamed != nil {
		return *renamed, true
	}
	return record, false
}

// accountNamed finds an account or plans a new one. No name means the import's own account.
func (p *importer) accountNamed(text string, currency money.Currency, kind models.AccountKind) (*models.Account, error) {
	if known := p.accounts[text]; known != nil {
		return known, nil
	}
	account := p.House.Account(p.file.Account)
	if name := fitName(text); name != "" {
		var found bool
		account, found = recall(p.House.Accounts, name)
		if !found {
			if !slices.Contains(models.AccountKinds, kind) {
				kind = models.Bank
			}
			account = models.Account{
				Record: models.NewRecord[models.AccountID](p.House.Accounts, name), Name: name, Kind: kind, Currency: cmp.Or(currency, p.House.Currency),
			}
		}
		account.Retired = false
		models.Put(&p.Accounts, &p.House.Accounts, account)
		if !found && len(p.House.Accounts) > plan.MaxAccounts {
			return nil, plan.TooMany("accounts", plan.MaxAccounts)
		}
	} else if account.Retired {
		return nil, models.Refuse("retired", models.TextArg(account.Name))
	}
	p.accounts[text] = &account
	return &account, nil
}

// knownCategory finds the category in use that a file's name means, or gives zero.
func (p *importer) knownCategory(text string) models.CategoryID {
	id, asked := p.categories[text]
	if !asked && text != "" {
		if old, found := recall(p.House.Categories, fitName(text)); found && !p.House.Category(old.ID).Retired {
			id = p.House.Category(old.ID).ID
		}
		p.categories[text] = id
	}
	return id
}

// categoryFor is knownCategory, or else plans a new one.
func (p *importer) categoryFor(text string) (id models.CategoryID, err error) {
	id = p.knownCategory(text)
	if id != 0 {
		return id, nil
	}
	id, err = p.AddCategory(fitName(text))
	if err == nil && len(p.House.Categories) > plan.MaxCategories {
		err = plan.TooMany("categories", plan.MaxCategories)
	}
	p.categories[text] = id
	return id, err
}

func (p *importer) tagsNamed(texts []string, private bool) (ids []models.TagID, err error) {
	if len(texts) > plan.MaxEntryTags {
		return nil, plan.TooMany("tags", plan.MaxEntryTags)
	}
	for _, text := range texts {
		id, ok := p.tags[tagUse{text, private}]
		if !ok {
			if id, err = p.TagNamed(fitName(text), private); err != nil {
				return nil, err
			} else if len(p.House.Tags) > plan.MaxTags {
				return nil, plan.TooMany("tags", plan.MaxTags)
			}
			p.tags[tagUse{text, private}] = id
		}
		ids = append(ids, id)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
