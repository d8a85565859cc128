package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// maxMoneyColumns bounds the search for the columns whose balances add up.
const maxMoneyColumns = 10

// amounts is where a table keeps its money: in one column, or in one for each direction.
type amounts struct {
	single  *column
	out, in *column
	// unnamed means that nothing says which of out and in is really which.
	unnamed bool
	// byCurrency means that out and in are really two signed columns, one for each currency.
	byCurrency bool
	balance    *column
	// legs is set if each row gives both what was sent and what arrived. single is then what was sent.
	legs *legs
}

func (a amounts) columns() []*column {
	return only([]*column{a.single, a.out, a.in}, func(c *column) bool { return c != nil })
}

// findAmounts goes by a balance that adds up, then by the headings, then by the look of the numbers.
func (p *profile) findAmounts(answer string) (amounts, error) {
	numeric := p.moneyColumns()
	balances := only(numeric, func(c *column) bool { return c.hasRole(balanceRole, noRole) })
	plain := only(numeric, func(c *column) bool { return !c.hasRole(balanceRole, feeRole, originalRole) })
	unlikely := only(numeric, func(c *column) bool { return c.role != balanceRole })
	headed, likely := p.headedAmounts(plain), p.likelyAmounts(plain)
	for _, choices := range [][]amounts{headed, likely, p.likelyAmounts(unlikely)} {
		if proved, ok := p.provedByBalance(choices, balances, unlikely); ok {
			return proved, nil
		}
	}
	if legs := p.findLegs(); legs != nil {
		return amounts{single: legs.sent.amount, legs: legs}, nil
	}
	choices := headed
	if len(choices) == 0 {
		choices = p.likeliest(likely, unlikely)
	}
	if len(choices) == 0 {
		return amounts{}, models.Refuse(bank.NoTable)
	}
	chosen, err := p.choose(p.narrow(choices, unlikely), answer)
	chosen.balance = firstOf(only(p.headed(balanceRole), (*column).numeric))
	return chosen, err
}

// moneyColumns lists the columns that may hold money, with those that look most like it first.
func (p *profile) moneyColumns() []*column {
	numeric := p.where(func(c *column) bool {
		return c.numeric() && c.codes == 0 && c.hasRole(noRole, amountRole, outRole, inRole, balanceRole, kindRole, feeRole, originalRole)
	})
	slices.SortStableFunc(numeric, func(a, b *column) int { return min(b.moneyish, 1) - min(a.moneyish, 1) })
	return numeric[:min(len(numeric), maxMoneyColumns)]
}

func (p *profile) headedAmounts(numeric []*column) []amounts {
	sided := func(r role) []*column {
		found := only(p.headed(r), func(c *column) bool { return c.filled == 0 || c.numbers > 0 && c.codes < c.numbers })
		return prefer(found, func(c *column) bool { return c.nonZero > 0 })
	}
	outs, ins := sided(outRole), sided(inRole)
	var choices []amounts
	for i := range min(len(outs), len(ins)) {
		if outs[i].filled+ins[i].filled > 0 {
			choices = append(choices, amounts{out: outs[i], in: ins[i]})
		}
	}
	if len(choices) > 0 {
		return choices
	}
	singles := prefer(only(p.headed(amountRole), func(c *column) bool { return c.filled > 0 }), (*column).numeric)
	singles = prefer(singles, p.full)
	singles = prefer(singles, func(c *column) bool { return c.moneyish > 0 || len(c.distinct) > 1 })
	singles = prefer(singles, func(c *column) bool { return c.nonZero*2 > p.dated })
	singles = prefer(singles, func(c *column) bool { return c.phrase.Has(vocab.ChargedWords) })
	// A column that is half empty may be one of a pair whose headings differ by an unknown word.
	if len(singles) > 0 && (p.full(singles[0]) && singles[0].nonZero == singles[0].numbers || len(p.pairs(numeric)) == 0) {
		for _, c := range singles {
			choices = append(choices, amounts{single: c})
		}
		return choices
	}
	lone := amounts{out: firstOf(outs), in: firstOf(ins)}
	if len(lone.columns()) != 1 {
		return nil
	}
	c := lone.columns()[0]
	isPaired := slices.ContainsFunc(p.pairs(numeric), func(a amounts) bool { return a.out == c || a.in == c })
	switch {
	case !p.full(c) || isPaired:
		return nil
	case c.mixed(): // The heading names both directions, and only one of its words is known.
		return []amounts{{single: c}}
	}
	return []amounts{lone}
}

func (p *profile) likelyAmounts(numeric []*column) []amounts {
	choices := p.pairs(numeric)
	for _, c := range numeric {
		paired := slices.ContainsFunc(choices, func(a amounts) bool { return a.out == c || a.in == c })
		if !paired && c.nonZero > 0 && c.filled*3 >= p.dated {
			choices = append(choices, amounts{single: c})
		}
	}
	return choices
}

// pairs finds two columns that take turns to hold the amount.
func (p *profile) pairs(numeric []*column) []amounts {
	var pairs []amounts
	for _, a := range numeric {
		for _, b := range numeric {
			if a.index >= b.index || a.nonZero == 0 || b.nonZero == 0 || a.nonZero+b.nonZero > p.dated || (a.nonZero+b.nonZero)*3 < p.dated*2 ||
				slices.ContainsFunc(p.sample, func(r Row) bool { return sizeIn(a, r) != 0 && sizeIn(b, r) != 0 }) {
				continue
			}
			switch aMinus, bMinus := a.negative == a.nonZero, b.negative == b.nonZero; {
			case a.currency() != "" && b.currency() != "" && a.currency() != b.currency():
				pairs = append(pairs, amounts{out: a, in: b, byCurrency: true})
			case a.role == outRole || b.role == inRole:
				pairs = append(pairs, amounts{out: a, in: b})
			case b.role == outRole || a.role == inRole:
				pairs = append(pairs, amounts{out: b, in: a})
			case a.mixed() || b.mixed(): // One is the amount, and the other perhaps a fee.
			case aMinus && !bMinus && a.nonZero >= b.nonZero:
				pairs = append(pairs, amounts{out: a, in: b})
			case bMinus && !aMinus && b.nonZero >= a.nonZero:
				pairs = append(pairs, amounts{out: b, in: a})
			default:
				pairs = append(pairs, amounts{out: a, in: b, unnamed: true})
			}
		}
	}
	return pairs
}

func sizeIn(c *column, r Row) bank.Figure {
	if n, ok := field.ParseNumber(c.in(r)); ok {
		return n.Value("").Abs()
	}
	return 0
}

func (a amounts) size(r Row) bank.Figure {
	return sizeIn(a.single, r) + sizeIn(a.out, r) + sizeIn(a.in, r)
}
