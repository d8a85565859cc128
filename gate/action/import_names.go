package action

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tuppence/models"
	"tuppence/models/money"
)

// names remembers what a file's names and descriptions were found to mean, since most of them recur.
type names struct {
	accounts   map[string]*models.Account
	categories map[string]models.CategoryID
	tags       map[tagUse]models.TagID
	guesses    map[guessed]guess
}

type tagUse struct {
	name    string
	private bool
}

type guessed struct {
	words  string
	income bool
}

type guess struct {
	category models.CategoryID
	refund   bool
}

func newNames() names {
	return names{map[string]*models.Account{}, map[string]models.CategoryID{}, map[tagUse]models.TagID{}, map[guessed]guess{}}
}

func fitName(text string) string { return models.Shorten(models.OneLine(text), MaxNameChars) }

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
		if account, found = recall(p.House.Accounts, name); !found {
			if !slices.Contains(models.AccountKinds, kind) {
				kind = models.Bank
			}
			account = models.Account{
				Record: models.NewRecord[models.AccountID](p.House.Accounts, name), Name: name, Kind: kind, Currency: cmp.Or(currency, p.House.Currency),
			}
		}
		account.Retired = false
		if put(&p.Accounts, &p.House.Accounts, account); !found && len(p.House.Accounts) > MaxAccounts {
			return nil, tooMany("accounts", MaxAccounts)
		}
	} else if account.Retired {
		return nil, models.Refuse("retired", models.TextFact(account.Name))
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
	if id = p.knownCategory(text); id != 0 {
		return id, nil
	}
	if id, err = p.addCategory(fitName(text)); err == nil && len(p.House.Categories) > MaxCategories {
		err = tooMany("categories", MaxCategories)
	}
	p.categories[text] = id
	return id, err
}

// sort gives a new line its kind and its category. A category that the file names is taken if the household has
// it. If not, it is added: always for another app's, and for a bank's only where nothing confirmed says otherwise.
func (p *importer) sort(l *bankLine) (kind models.Kind, id models.CategoryID, err error) {
	if id = p.knownCategory(l.Category); id == 0 && l.Category != "" {
		if !p.file.Format.IsApp() {
			id, err = p.confirmed(l)
		}
		if id == 0 && err == nil && (p.file.Format.IsApp() || len(p.House.Categories) < MaxCategories/2) {
			id, err = p.categoryFor(l.Category)
		}
	}
	if id == 0 && err == nil {
		id, err = p.guess(l)
	}
	switch {
	case l.Amount < 0:
		return models.Expense, id, err
	case l.Refund:
		return models.Refund, id, err
	}
	return models.Income, id, err
}

// confirmed is the category that the household last gave the very words of a line, or zero.
func (p *importer) confirmed(l *bankLine) (models.CategoryID, error) {
	key := guessed{"=" + models.HabitPhrase(l.Description), l.Amount > 0 && !l.Refund}
	known, ok := p.guesses[key]
	if !ok {
		habits, err := p.Reader.Habits(l.Description, key.income)
		if err != nil {
			return 0, err
		}
		known.category = habits.Same
		p.guesses[key] = known
	}
	return known.category, nil
}

// guess is the category that a line's description suggests. It is kept with the line, so that Confirm gives the same.
func (p *importer) guess(l *bankLine) (models.CategoryID, error) {
	if shown := p.House.Category(l.Guess); shown.ID != 0 && !shown.Retired {
		return shown.ID, nil
	}
	key := guessed{withoutDigits(l.Description), l.Amount > 0 && !l.Refund}
	known, ok := p.guesses[key]
	if !ok {
		var err error
		if known, err = p.guessAnew(l.Description, key.income); err != nil {
			return 0, err
		}
		p.guesses[key] = known
	}
	l.Guess, l.Refund = known.category, l.Refund || known.refund
	return l.Guess, nil
}

// withoutDigits blanks the references that make every line of one shop differ.
func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, text)
}

func (p *importer) guessAnew(description string, income bool) (g guess, err error) {
	kind, hint := models.Expense, ""
	if income {
		kind = models.Income
	}
	if p.file.Vocabulary != nil {
		hint = p.file.Vocabulary(description, kind)
	}
	if g.category, err = p.guessCategory(description, kind, hint); err != nil || !income || p.telling(g.category) {
		return g, err
	}
	// Money that comes from where the household spends is a refund.
	spent, err := p.Reader.Habits(description, false)
	if p.telling(spent.Same) {
		g = guess{spent.Same, true}
	}
	return g, err
}

// telling reports whether a category says anything about a payment.
func (p *importer) telling(id models.CategoryID) bool {
	return id != 0 && p.House.Category(id).Builtin != models.OtherCategory
}

func (p *importer) tagsNamed(texts []string, private bool) (ids []models.TagID, err error) {
	if len(texts) > MaxEntryTags {
		return nil, tooMany("tags", MaxEntryTags)
	}
	for _, text := range texts {
		id, ok := p.tags[tagUse{text, private}]
		if !ok {
			if id, err = p.tagNamed(fitName(text), private); err != nil {
				return nil, err
			} else if len(p.House.Tags) > MaxTags {
				return nil, tooMany("tags", MaxTags)
			}
			p.tags[tagUse{text, private}] = id
		}
		ids = append(ids, id)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
