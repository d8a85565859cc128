package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// maxMoneyColumns bounds the search for the columns whose balances add up.
const maxMoneyColumns = 8

// amounts is where a table keeps its money: in one column, or in one for each direction.
type amounts struct {
	single  *column
	out, in *column
	// unnamed means that nothing says which of out and in is really which.
	unnamed bool
	balance *column
}

func (a amounts) columns() []*column {
	return only([]*column{a.single, a.out, a.in}, func(c *column) bool { return c != nil })
}

// findAmounts goes by the headings, then by a balance that adds up, then by the look of the numbers.
func (p *profile) findAmounts(answers bank.Answers) (amounts, error) {
	numeric := p.where(func(c *column) bool {
		return c.numeric() && c.codes == 0 && slices.Contains([]role{noRole, amountRole, outRole, inRole, balanceRole, kindRole}, c.role)
	})
	slices.SortStableFunc(numeric, func(a, b *column) int { return min(b.moneyish, 1) - min(a.moneyish, 1) })
	numeric = numeric[:min(len(numeric), maxMoneyColumns)]
	balances := only(numeric, func(c *column) bool { return c.role == balanceRole || c.role == noRole })
	numeric = only(numeric, func(c *column) bool { return c.role != balanceRole })

	choices := p.headedAmounts(numeric)
	headed := len(choices) > 0
	if !headed {
		choices = p.likelyAmounts(numeric)
	}
	if proved, ok := p.provedByBalance(choices, balances); ok {
		return proved, nil
	}
	if !headed {
		choices = likeliest(choices)
	}
	if len(choices) == 0 {
		return amounts{}, models.Refuse(bank.NoTable)
	}
	chosen, err := p.choose(choices, answers.Column)
	chosen.balance = firstOf(only(p.headed(balanceRole), (*column).numeric))
	return chosen, err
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
	singles = prefer(singles, func(c *column) bool { return c.phrase.Has(vocab.ChargedWords) })
	// A column that is half empty may be one of a pair whose headings differ by an unknown word.
	if len(singles) > 0 && (p.full(singles[0]) && singles[0].nonZero == singles[0].numbers || len(p.pairs(numeric)) == 0) {
		for _, c := range singles {
			choices = append(choices, amounts{single: c})
		}
		return choices
	}
	if lone := (amounts{out: firstOf(outs), in: firstOf(ins)}); len(lone.columns()) == 1 && p.full(lone.columns()[0]) {
		return []amounts{lone}
	}
	return nil
}

// full reports whether a column has something on nearly every row.
func (p *profile) full(c *column) bool {
	return c.filled*10 >= p.dated*9 || c.filled > 1 && c.filled == p.dated-1
}

func (p *profile) likelyAmounts(numeric []*column) []amounts {
	choices := p.pairs(numeric)
	for _, c := range numeric {
		paired := slices.ContainsFunc(choices, func(a amounts) bool { return a.out == c || a.in == c })
		if !paired && c.nonZero > 0 && c.filled*2 > p.dated {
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
			case a.role == outRole || b.role == inRole:
				pairs = append(pairs, amounts{out: a, in: b})
			case b.role == outRole || a.role == inRole:
				pairs = append(pairs, amounts{out: b, in: a})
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

// provedByBalance finds the amounts by which some other column moves from row to row.
func (p *profile) provedByBalance(choices []amounts, balances []*column) (best amounts, ok bool) {
	most := 0
	for _, balance := range balances {
		for _, a := range choices {
			if slices.Contains(a.columns(), balance) {
				continue
			}
			held, links := moves(p.sample, a, balance)
			if held > most && held*2 > links && (balance.role == balanceRole || balance.moneyish > 0 || held > 2) {
				best, most = a, held
				best.balance = balance
			}
		}
	}
	return best, most > 0
}

// moves counts the neighbouring rows whose balances differ by the size of an amount, in either order of rows.
func moves(rows []Row, a amounts, balance *column) (held, links int) {
	var forward, backward int
	for i := 1; i < len(rows); i++ {
		before, ok := field.ParseNumber(balance.in(rows[i-1]))
		after, ok2 := field.ParseNumber(balance.in(rows[i]))
		if !ok || !ok2 {
			continue
		}
		links++
		step := (after.Balance("") - before.Balance("")).Abs()
		if step != 0 && step == a.size(rows[i]) {
			forward++
		}
		if step != 0 && step == a.size(rows[i-1]) {
			backward++
		}
	}
	return max(forward, backward), links
}

// likeliest narrows the choice among columns with no known heading and no balance to prove them.
func likeliest(choices []amounts) []amounts {
	choices = prefer(choices, func(a amounts) bool {
		return slices.ContainsFunc(a.columns(), func(c *column) bool { return c.moneyish > 0 })
	})
	choices = prefer(choices, func(a amounts) bool { return a.single == nil })
	// An overdrawn balance is negative too, but it follows the amount.
	if len(choices) > 1 && choices[0].single != nil && choices[0].single.negative > 0 {
		choices = prefer(choices, func(a amounts) bool { return a.single.negative > 0 })
	}
	return choices
}

// choose asks only if the choices differ.
func (p *profile) choose(choices []amounts, answer string) (amounts, error) {
	var names []string
	var differs field.Example
	for _, a := range choices {
		c := a.columns()[0]
		name := c.name()
		if slices.Contains(names, name) {
			name = (&column{index: c.index}).name()
		}
		if name == answer {
			return a, nil
		}
		names = append(names, name)
		for _, r := range p.sample {
			if a.size(r) != choices[0].size(r) {
				differs = cmp.Or(differs, field.Example{Line: r.Line, Value: c.in(r)})
			}
		}
	}
	if differs.Line != 0 || len(choices) > 1 && p.dated > len(p.sample) {
		return amounts{}, bank.Ask(bank.AskColumn, cmp.Or(differs.Line, p.first), differs.Value, names...)
	}
	return choices[0], nil
}
