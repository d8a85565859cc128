package grid

import (
	"slices"

	"tuppence/bank"
)

// maxInterleaved is how many rows of other pockets may stand between two rows of one.
const maxInterleaved = 8

// provedByBalance finds the amounts by which some other column moves from row to row.
func (p *profile) provedByBalance(choices []amounts, balances, fees []*column) (best amounts, ok bool) {
	most := 0
	for _, balance := range balances {
		for _, a := range choices {
			if slices.Contains(a.columns(), balance) {
				continue
			}
			a.balance = balance
			for _, newestFirst := range []bool{false, true} {
				s := p.countSteps(a, fees, newestFirst)
				held := s.exact + s.loose
				looksLikeBalance := balance.role == balanceRole || balance.moneyish > 0 || held > 2
				if score := 2*s.exact + s.loose; score > max(most, 1) && held*2 > s.all && looksLikeBalance {
					best, most = a, score
				}
			}
		}
	}
	return best, most > 0
}

// steps counts the changes of a balance. An exact one is the size of the amounts since
// the last balance. A loose one needs a fee, or a balance further back.
type steps struct{ all, exact, loose int }

func (p *profile) countSteps(a amounts, fees []*column, newestFirst bool) (s steps) {
	fees = only(fees, func(c *column) bool { return c != a.balance && !slices.Contains(a.columns(), c) })
	var earlier []bank.Figure
	var since bank.Figure
	for i := range p.sample {
		if newestFirst {
			i = len(p.sample) - 1 - i
		}
		amount, balance := p.sampled(a, i), p.figures(a.balance)[i]
		since += amount
		if !balance.known {
			continue
		}
		explains := func(before bank.Figure) bool {
			step, size := (balance.value - before).Abs(), amount.Abs()
			// Counted from zero, any copy of the amount would pass for a balance.
			return before != 0 && step != 0 && (step == size || slices.ContainsFunc(fees, func(fee *column) bool {
				return p.figures(fee)[i].value.Abs() == (step - size).Abs()
			}))
		}
		if last := len(earlier) - 1; last >= 0 && balance.value != earlier[last] {
			s.all++
			if step := (balance.value - earlier[last]).Abs(); step == amount.Abs() || step == since.Abs() {
				s.exact++
			} else if slices.ContainsFunc(earlier[max(0, last-maxInterleaved):], explains) {
				s.loose++
			}
		}
		earlier, since = append(earlier, balance.value), 0
	}
	return s
}

// sampled is the amount of a row of the sample, with the first of a pair of columns taken as money out.
func (p *profile) sampled(a amounts, row int) (amount bank.Figure) {
	for _, c := range a.columns() {
		switch value := p.figures(c)[row].value; c {
		case a.out:
			amount -= value.Abs()
		case a.in:
			amount += value.Abs()
		default:
			amount += value
		}
	}
	return amount
}

// likeliest narrows the choice among columns with no known heading and no balance to prove them.
func (p *profile) likeliest(choices []amounts, numeric []*column) []amounts {
	if len(choices) == 0 {
		choices = p.likelyAmounts(only(numeric, func(c *column) bool { return c.role == originalRole }))
	}
	choices = prefer(choices, func(a amounts) bool {
		return slices.ContainsFunc(a.columns(), func(c *column) bool { return c.moneyish > 0 })
	})
	choices = prefer(choices, func(a amounts) bool { return a.single == nil })
	choices = prefer(choices, func(a amounts) bool { return a.single == nil || a.single.nonZero*10 >= p.dated*9 })
	// An overdrawn balance is negative too, but it follows the amount.
	if len(choices) > 1 && choices[0].single != nil && choices[0].single.negative > 0 {
		choices = prefer(choices, func(a amounts) bool { return a.single.negative > 0 })
	}
	return choices
}

// narrow passes over an amount before its fee, and a price in the currency of the till.
func (p *profile) narrow(choices []amounts, numeric []*column) []amounts {
	choices = prefer(choices, func(gross amounts) bool {
		return !slices.ContainsFunc(choices, func(net amounts) bool {
			return slices.ContainsFunc(numeric, func(fee *column) bool { return p.isNet(net.single, gross.single, fee) })
		})
	})
	return prefer(choices, func(a amounts) bool {
		unit := p.unitBeside(a.single)
		return unit == nil || len(unit.distinct) == 1 || a.single.currency() != ""
	})
}

// isNet reports whether one signed column is another less a fee, on every row.
func (p *profile) isNet(net, gross, fee *column) bool {
	if net == nil || gross == nil || net == gross || fee == net || fee == gross || fee.nonZero == 0 || net.negative == 0 {
		return false
	}
	for i, f := range p.figures(fee) {
		if p.figures(gross)[i].value-f.value.Abs() != p.figures(net)[i].value {
			return false
		}
	}
	return true
}

// choose asks only if the choices differ, and shows each by what it has on one line.
func (p *profile) choose(choices []amounts, answer string) (amounts, error) {
	var names []string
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
	}
	differs := slices.IndexFunc(p.sample, func(r Row) bool {
		return slices.ContainsFunc(choices, func(a amounts) bool { return a.size(r) != choices[0].size(r) })
	})
	mayDifferLater := len(choices) > 1 && p.dated > len(p.sample)
	if differs < 0 && !mayDifferLater {
		return choices[0], nil
	}
	r := p.sample[max(differs, 0)]
	text := p.richest(p.where((*column).text)).in(r)
	q := bank.AskAbout(bank.AskColumn, bank.Line{Number: r.Line, Description: text}, "", names...)
	q.Samples = map[string]string{}
	for i, a := range choices {
		q.Samples[names[i]] = bank.Line{Description: a.columns()[0].heading, Amount: a.size(r)}.Sample()
		if q.Samples[names[i]] == "" {
			q.Samples[names[i]] = "0"
		}
	}
	if q.Value == "" {
		q.Value = bank.Quote(p.date.in(r))
	}
	return amounts{}, q
}
