package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
	"tuppence/models/money"
)

// layout is what each column of a bank's table is for. A column that the table lacks is nil.
type layout struct {
	*profile
	amounts
	fee, id, account, category, tags *column
	currencies                       *column
	currency                         money.Currency // The whole table's, from a heading or a title.
	original, originalCurrencies     *column
	descriptions, memos              []*column
	statuses                         map[*column]map[string]bank.Why
	marks                            *column // Says of each row whether it is money in or out.
	sides                            map[string]field.Side
	mark                             bank.Decimal
	calendar                         *field.Calendar
	width                            int
}

func newLayout(p *profile, titles []Row, answers bank.Answers) (*layout, error) {
	found, err := p.findAmounts(answers)
	if err != nil {
		return nil, err
	}
	l := &layout{profile: p, amounts: found, width: len(p.header.Cells)}
	l.width = max(l.width, slices.Index(p.widths[:], slices.Max(p.widths[:])))
	l.account, l.category, l.tags = firstOf(p.headed(accountRole)), firstOf(p.headed(categoryRole)), firstOf(p.headed(tagsRole))
	// Short numbers only count the rows, and start again in the next file.
	l.id = firstOf(only(p.headed(idRole), func(c *column) bool { return len(c.distinct) > 0 && len(c.distinct[0]) >= 6 }))
	if l.single == nil || !l.single.phrase.Has(vocab.ChargedWords) {
		l.fee = firstOf(only(p.headed(feeRole), func(c *column) bool { return c.numeric() && c.nonZero > 0 }))
	}
	l.findCurrencies(titles)
	l.findMarks()
	l.findDescriptions()
	l.findStatuses()
	l.findUnknownMarks(answers.Spending)
	if l.calendar, err = p.orders.Calendar(answers.DateOrder); err != nil {
		return nil, err
	}
	var seen field.Decimals
	for _, c := range append(l.amounts.columns(), l.balance, l.fee) {
		if c != nil {
			seen.Merge(c.decimals)
		}
	}
	currency := l.currency
	if l.currencies != nil && len(l.currencies.distinct) == 1 {
		currency, _ = field.ParseUnit(l.currencies.distinct[0])
	}
	l.mark, err = seen.Mark(currency, answers.Decimal)
	return l, err
}

// findCurrencies tells the account's currency from that of a purchase abroad.
func (l *layout) findCurrencies(titles []Row) {
	held := l.amounts.columns()
	others := l.where(func(c *column) bool {
		return c.numeric() && c.moneyish > 0 && !slices.Contains(held, c) && c != l.balance &&
			(c.role == noRole || c.role == amountRole || c.role == originalRole)
	})
	beside := func(numbers []*column, offset int) func(*column) bool {
		return func(c *column) bool {
			return slices.ContainsFunc(numbers, func(n *column) bool { return n.index+offset == c.index })
		}
	}
	units := l.where(func(c *column) bool { return c.units > 0 && (c.units*10 >= c.filled*9 || c.role == currencyRole) })
	own := only(units, func(c *column) bool {
		foreign := len(c.distinct) > 1 && (beside(others, 1)(c) || beside(others, -1)(c) && !beside(held, 1)(c) && !beside(held, -1)(c))
		return c.role != originalRole && !foreign && (l.full(c) || c.role == currencyRole && len(others) == 0)
	})
	for _, c := range held {
		l.currency = cmp.Or(l.currency, c.currency())
	}
	if l.currency == "" {
		l.currencies = firstOf(prefer(prefer(own, beside(held, 1)), beside(held, -1)))
		l.currency = cmp.Or(l.balance.currency(), titleCurrency(titles))
	}
	l.original = firstOf(prefer(others, func(c *column) bool { return c.role == originalRole }))
	if l.original != nil {
		foreign := only(units, func(c *column) bool { return c != l.currencies })
		pair := []*column{l.original}
		l.originalCurrencies = firstOf(append(only(foreign, beside(pair, 1)), only(foreign, beside(pair, -1))...))
	}
}

// titleCurrency is the currency in a title such as "Currency: CHF".
func titleCurrency(titles []Row) money.Currency {
	for _, r := range titles {
		for i := range r.Cells {
			if vocab.PhraseOf(r.At(i)).Has(vocab.CurrencyWords) {
				if currency := cmp.Or(currencyIn(r.At(i)), statedCurrency(r.At(i+1))); currency != "" {
					return currency
				}
			}
		}
	}
	return ""
}

func isNoMark(cell string) bool { return markSide(cell) == field.NoSide }

func (l *layout) mayHoldMarks(c *column) bool {
	return l.single != nil && len(c.distinct) > 0 && c.numbers == 0 && c.units == 0 &&
		(c.role == noRole || c.role == kindRole || c.role == outRole || c.role == inRole || c.role == amountRole ||
			c.role == descriptionRole && len(l.headed(descriptionRole)) > 1 && !slices.ContainsFunc(c.distinct, isNoMark))
}

// findMarks finds the column with most known words for in and out.
func (l *layout) findMarks() {
	best := 0
	for _, c := range l.where(l.mayHoldMarks) {
		sides, seen, letters := map[string]field.Side{}, map[field.Side]bool{}, false
		for _, value := range c.distinct {
			if s := markSide(value); s != field.NoSide {
				sides[value], seen[s] = s, true
				letters = letters || len(value) == 1
			}
		}
		// A lone "C" may as well mean cleared, and one "Refund" among shops is a description.
		complete := len(sides) == len(c.distinct)
		if len(seen) == 0 || letters && len(seen) < 2 || !complete && c.role == noRole && len(seen) < 2 {
			continue
		}
		score := len(seen)
		if complete {
			score += 2
		}
		if score > best {
			l.marks, l.sides, best = c, sides, score
		}
	}
}

// findUnknownMarks looks, beside amounts with no sign, for a column of two words that may mean in and out.
func (l *layout) findUnknownMarks(answer string) {
	if l.single == nil || l.single.negative > 0 || answer == bank.NoMark || l.marks != nil && len(l.sides) == len(l.marks.distinct) {
		return
	}
	candidates := l.where(func(c *column) bool {
		return l.mayHoldMarks(c) && !slices.Contains(l.descriptions, c) && l.statuses[c] == nil && len(c.distinct) <= 2 &&
			(slices.Contains(c.distinct, answer) || len(c.distinct) == 2 && l.full(c) &&
				!slices.ContainsFunc(c.distinct, func(v string) bool { return scan.HasDigit(v) || v != bank.Quote(v) }))
	})
	candidates = prefer(candidates, func(c *column) bool { return slices.Contains(c.distinct, answer) })
	if c := firstOf(prefer(candidates, func(c *column) bool { return c.role == kindRole })); c != nil {
		l.marks, l.sides, l.unnamed = c, map[string]field.Side{c.distinct[0]: field.MoneyOut}, true
		if len(c.distinct) == 2 {
			l.sides[c.distinct[1]] = field.MoneyIn
		}
	}
}

func (l *layout) findDescriptions() {
	const maxParts = 3
	texts := l.where(func(c *column) bool { return c.filled > 0 && c != l.marks })
	headed := func(r role) []*column { return only(texts, func(c *column) bool { return c.role == r }) }
	l.descriptions, l.memos = append(headed(payeeRole), headed(descriptionRole)...), headed(memoRole)
	l.descriptions = l.descriptions[:min(len(l.descriptions), maxParts+1)]
	// A column that is the same on every row names the account, not the payment.
	varies := func(c *column) bool { return len(c.distinct) > 1 || c.filled < l.dated || l.dated < 3 }
	l.descriptions = prefer(l.descriptions, varies)
	if len(l.descriptions) == 0 {
		l.descriptions, l.memos = l.memos[:min(len(l.memos), maxParts)], nil
	}
	unknown := only(texts, func(c *column) bool {
		return c.text() && (c.role == noRole || c.role == kindRole || c.role == originalRole || c.role == dateRole && c.dates == 0)
	})
	if len(unknown) == 0 {
		return
	}
	richest := slices.MaxFunc(unknown, func(a, b *column) int { return cmp.Compare(l.richness(a), l.richness(b)) })
	if len(l.descriptions) == 0 {
		l.descriptions = []*column{richest}
	} else {
		l.memos = append(l.memos, richest)
	}
}

// richness is high for varied words, and low for account numbers and repeated labels.
func (l *layout) richness(c *column) int {
	letters, seen := 0, map[string]bool{}
	for _, r := range l.sample {
		cell := c.in(r)
		if seen[cell] {
			continue
		}
		seen[cell] = true
		for _, char := range cell {
			if char >= 'A' {
				letters++
			}
		}
	}
	return letters
}

func (l *layout) findStatuses() {
	l.statuses = map[*column]map[string]bank.Why{}
	for _, c := range l.profile.columns {
		if c.role != statusRole && (c.role != noRole && c.role != kindRole || slices.Contains(l.descriptions, c)) {
			continue
		}
		whys := map[string]bank.Why{}
		for _, value := range c.distinct {
			if why := statusOf(value); why != "" {
				whys[value] = why
			}
		}
		if len(whys) > 0 {
			l.statuses[c] = whys
		}
	}
}

func (l *layout) status(r Row) (why bank.Why) {
	for c, whys := range l.statuses {
		if found := whys[c.in(r)]; found != "" && why != bank.Declined {
			why = found
		}
	}
	return why
}

func (l *layout) description(r Row) (text string) {
	for _, c := range l.descriptions {
		text = scan.Describe(text, c.in(r))
	}
	for _, c := range l.memos {
		if text == "" {
			text = scan.OneLine(c.in(r))
		}
	}
	return text
}

// statusOf is why a cell's word keeps its row out of the books, if it does.
func statusOf(text string) bank.Why {
	switch p := vocab.PhraseOf(text); {
	case p.Is(vocab.PendingWords):
		return bank.Pending
	case p.Is(vocab.DeclinedWords):
		return bank.Declined
	}
	return ""
}
