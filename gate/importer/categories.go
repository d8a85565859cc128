package importer

import (
	"strings"
	"unicode"

	"tuppence/bank"
	"tuppence/gate/plan"
	"tuppence/models"
)

// guessed is what a guess was made for.
type guessed struct {
	words  string
	income bool
}

type guess struct {
	category models.CategoryID
	refund   bool
}

// categorise gives a new line its kind and its category. A category that the file names is taken if the household has
// it. If not, it is added: always for another app's, and for a bank's only where nothing confirmed says otherwise.
func (p *importer) categorise(l *bankLine) (kind models.Kind, id models.CategoryID, err error) {
	if !p.file.Format.IsApp() {
		// The household's own rule comes before the bank's idea of a category.
		if id, err = p.Reader.RuledCategory(l.Description, l.Amount > 0 && !l.Refund); err != nil {
			return "", 0, err
		}
	}
	if id == 0 {
		id = p.knownCategory(l.Category)
	}
	if id == 0 && l.Category != "" {
		if !p.file.Format.IsApp() {
			id, err = p.confirmed(l)
		}
		if id == 0 && err == nil && (p.file.Format.IsApp() || len(p.House.Categories) < plan.MaxCategories/2) {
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
	key := guessed{"=" + models.LearnedPhrase(l.Description), l.Amount > 0 && !l.Refund}
	known, ok := p.guesses[key]
	if !ok {
		learned, err := p.Reader.GuessCategory(l.Description, key.income)
		if err != nil {
			return 0, err
		}
		known.category = learned.Same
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
	if g.category, err = p.GuessCategory(description, kind, hint); err != nil || !income || p.distinctive(g.category) {
		return g, err
	}
	// Money that comes from where the household spends is a refund.
	spent, err := p.Reader.GuessCategory(description, false)
	if p.distinctive(spent.Same) {
		g = guess{spent.Same, true}
	}
	return g, err
}

// distinctive reports whether a category says anything about a payment.
func (p *importer) distinctive(id models.CategoryID) bool {
	return id != 0 && p.House.Category(id).Builtin != models.OtherCategory
}

// markRefunds finds the money that the file puts back into a category of spending.
func markRefunds(lines []ImportLine, house *models.Household) {
	net := map[string]bank.Figure{}
	for _, l := range lines {
		net[l.Category] += l.Amount
	}
	spending := map[string]bool{}
	for name, sum := range net {
		spending[name] = name != "" && sum < 0
		for _, known := range models.Exactly(house.Categories, name) {
			if known.Builtin != "" {
				spending[name] = known.Builtin != models.SalaryCategory && known.Builtin != models.OtherCategory
			}
		}
	}
	for i, l := range lines {
		lines[i].Refund = l.Amount > 0 && spending[l.Category]
	}
}
