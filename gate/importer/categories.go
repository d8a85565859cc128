package importer

import (
	"cmp"

	"tuppence/bank"
	"tuppence/gate/match"
	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/report"
)

// guessed is what a guess was made for.
type guessed struct {
	words, hint string
	kind        models.Kind
}

// sortLines gives each new line the kind, category and tags that it would be added with.
func (p *importer) sortLines(lines []*bankLine) (err error) {
	for _, l := range lines {
		if err := p.setOtherSide(l); err != nil {
			return err
		}
		if l.Tags, err = p.tagsNamed(l.source.Tags, false); err != nil {
			return err
		}
	}
	// Purchases go first, so that a refund can take after one.
	for _, incoming := range []bool{false, true} {
		for _, l := range lines {
			if l.Amount.Minor > 0 != incoming {
				continue
			}
			if err := p.categorise(l); err != nil {
				return err
			}
			p.findEnds(l)
		}
	}
	return nil
}

// setOtherSide notes the account and the amount that an app names on the other side of a transfer.
func (p *importer) setOtherSide(l *bankLine) error {
	transfer := l.source.Transfer
	if transfer == nil || transfer.Account == "" || l.source.Opening {
		return nil
	}
	currency := cmp.Or(transfer.Currency, l.Amount.Currency)
	other, err := p.accountNamed(transfer.Account, currency, "")
	if err != nil || other.ID == l.Account {
		return err
	}
	l.Other = other.ID
	l.OtherAmount, err = lineAmount(l.source.Number, transfer.Amount, currency)
	return err
}

// categorise gives a line its kind and its category. Another app's category is the household's own, and is added if need be. A bank's is a hint.
func (p *importer) categorise(l *bankLine) (err error) {
	from := l.source
	if from.Opening {
		l.Kind = models.Adjustment
		return nil
	}
	l.Kind = models.Expense
	if l.Amount.Minor > 0 {
		l.Kind = models.Income
	}
	// The guess is kept with the line, so that Confirm gives the same.
	shown := p.House.Category(from.Guess)
	switch {
	case from.Category != "" && l.App && l.Other == 0:
		l.Category, err = p.categoryFor(from.Category)
	case shown.ID != 0 && !shown.Retired:
		l.Category = shown.ID
	case l.Kind == models.Income:
		err = p.guessIncoming(l)
		from.Guess = l.Category
	default:
		l.Category, err = p.guess(l, models.Expense)
		from.Guess = l.Category
	}
	if l.Kind == models.Income && from.Refund {
		l.Kind = models.Refund
	}
	return err
}

// guess goes by the household's rules, then by what it has confirmed for the payee, then by the bank's category, and then by the words.
func (p *importer) guess(l *bankLine, kind models.Kind) (models.CategoryID, error) {
	key := guessed{payee.Pattern(l.Text), l.source.Category, kind}
	if id, ok := p.guesses[key]; ok {
		return id, nil
	}
	id, err := p.Reader.RuledCategory(l.Text, kind == models.Income)
	if id == 0 && err == nil {
		var learned report.CategoryGuesses
		learned, err = p.Reader.GuessCategory(payee.Key(l.Text), kind == models.Income)
		id = learned.Same
	}
	if err == nil && !p.IsDistinctive(id) {
		id, err = p.GuessCategory(l.Text, kind, p.hint(l, kind))
	}
	p.guesses[key] = id
	return id, err
}

// hint names the category that the bank's own category suggests or, failing that, the line's words.
func (p *importer) hint(l *bankLine, kind models.Kind) string {
	if named := p.knownCategory(l.source.Category); p.IsDistinctive(named) {
		return p.House.Category(named).Name
	}
	if p.file.Vocabulary != nil {
		if byWords := p.file.Vocabulary(l.Text, kind); byWords != "" {
			return byWords
		}
	}
	if l.source.Category == "" {
		return ""
	}
	key := match.CategoryHint(l.source.Category)
	for _, category := range p.House.Categories {
		if key != "" && category.Builtin == key && (key == models.SalaryCategory) == (kind == models.Income) {
			return category.Name
		}
	}
	return ""
}

// guessIncoming tells a refund from an income. Money that comes from where the household spends is a refund.
func (p *importer) guessIncoming(l *bankLine) (err error) {
	l.Category, err = p.guess(l, models.Income)
	saysRefund := l.source.Refund || match.IsRefund(l.Type+" "+l.Text)
	if err != nil || p.IsDistinctive(l.Category) && !saysRefund {
		return err
	}
	bought, err := p.boughtFrom(l)
	if err != nil {
		return err
	}
	onCard := match.KindOfAccount(p.House.Account(l.Account)) == models.Card
	spending, err := p.guess(l, models.Expense)
	// Anything can be sold or let, so the words alone make a refund only on a card, which takes no income.
	if bought != 0 || saysRefund || onCard && p.IsDistinctive(spending) {
		l.Category, l.source.Refund = cmp.Or(bought, spending), true
	}
	return err
}

// purchase is the most that was paid to a payee at once, and the category of that.
type purchase struct {
	minor    int64
	category models.CategoryID
}

// boughtFrom gives the category of a purchase, in the file or in the books, that a line may give money back for. It is zero if there is none.
func (p *importer) boughtFrom(l *bankLine) (models.CategoryID, error) {
	key := payee.Key(l.Text)
	if payee.Words(l.Text) == "" {
		return 0, nil
	}
	if p.purchases == nil {
		p.listPurchases()
	}
	if bought := p.purchases[key]; -bought.minor >= l.Amount.Minor && (p.IsDistinctive(bought.category) || !match.IsTransfer(l.Type+" "+l.Text)) {
		return bought.category, nil
	}
	learned, err := p.Reader.GuessCategory(key, false)
	if p.IsDistinctive(learned.Same) || err != nil || match.IsTransfer(l.Type+" "+l.Text) {
		return learned.Same, err
	}
	earlier, err := p.Reader.PaidTo(key, models.Days{From: l.Day.Add(-maxReturnDays), To: l.Day}, l.Amount.Minor)
	if earlier == nil {
		return 0, err
	}
	return earlier.Category, nil
}

// maxReturnDays is how long after a purchase a shop is taken to give money back.
const maxReturnDays = 120

func (p *importer) listPurchases() {
	p.purchases = map[string]purchase{}
	keys := map[string]string{}
	for i := range p.lines {
		l := &p.lines[i]
		if l.Kind != models.Expense {
			continue
		}
		text := payee.Pattern(l.Text)
		if _, known := keys[text]; !known {
			keys[text] = payee.Key(l.Text)
		}
		if l.Amount.Minor < p.purchases[keys[text]].minor {
			p.purchases[keys[text]] = purchase{l.Amount.Minor, l.Category}
		}
	}
}

// markRefunds finds the money that the file puts back into a category of spending.
func markRefunds(lines []ImportLine, house *models.Household, isApp bool) {
	net := map[string]bank.Figure{}
	for _, l := range lines {
		net[l.Category] += l.Amount
	}
	spending := map[string]bool{}
	for name, sum := range net {
		// A bank also files transfers and fees under its categories.
		hint := match.CategoryHint(name)
		spending[name] = name != "" && sum < 0 && (isApp || hint != "" && hint != models.SalaryCategory)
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
