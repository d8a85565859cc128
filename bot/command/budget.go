package command

import (
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

func budget(c *Call) (Answer, error) {
	verb, rest := Cut(c.Args)
	if verb == "list" {
		c.Args = rest
	}
	if month, err := c.month(c.Args); err == nil {
		return c.budgets(month)
	}
	a, words := &action.Budget{}, strings.Fields(c.Args)
	if len(words) > 1 && slices.Contains([]string{"add", "set", "remove", "retire"}, verb) {
		words = words[1:]
		if verb == "remove" || verb == "retire" {
			words = append(words, "0")
		}
	}
	words = c.budgetOptions(&a.BudgetDetails, words)
	name, figure, currency, err := c.nameAndFigure(words)
	a.Category, a.Amount = name, figure
	switch {
	case err != nil:
		return Answer{}, err
	case currency != "" && currency != c.house().Currency:
		return Answer{}, models.Refuse("budget_currency", models.TextArg(c.house().Currency))
	case name == "", figure == "" && a.Carry == nil:
		return Answer{}, c.usage()
	}
	return propose(a, nil)
}

// budgetOptions takes the carry-over and the first month out of some words, and reads "off" as zero.
func (c *Call) budgetOptions(d *action.BudgetDetails, words []string) []string {
	isOff := func(i int) bool { return i > 0 && i < len(words) && c.isOff(words[i]) }
	if i := lastWord(words, "carry", "carry-over", "carryover", "rollover"); i > 0 {
		from, to := i, i+1
		d.Carry = new(!isOff(i-1) && !isOff(i+1))
		if isOff(i - 1) {
			from--
		} else if to < len(words) && (isOff(to) || lastWord(words[to:to+1], "on", "over") == 0) {
			to++
		}
		words = slices.Delete(words, from, to)
	}
	if i := lastWord(words, "from"); i > 0 {
		if month, ok := c.Words.Month(strings.Join(words[i+1:], " "), c.Words.Context, phrase.Future); ok {
			d.Month, words = month, words[:i]
		}
	}
	if i := lastWord(words, "monthly", "month"); i > 1 {
		words = slices.Delete(words, i, i+1)
		if lastWord(words[:i], "a", "per", "each") == i-1 {
			words = slices.Delete(words, i-1, i)
		}
	}
	last := len(words) - 1
	if month, ok := models.ParseMonth(words[last]); ok && last > 1 {
		d.Month, words = month, words[:last]
	} else if isOff(last) {
		words[last] = "0"
	}
	return words
}

func (c *Call) budgets(month models.Month) (Answer, error) {
	standings, err := c.Reader.Budgets(month)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.Budgets(month, standings)
	if earlier := month.Add(-1); len(c.house().Allowances(earlier)) > 0 {
		page.AddControls(1, view.PageButton("‹ "+c.View.Month(earlier), c.Name, string(earlier), "earlier"))
	}
	return c.report(page)
}
