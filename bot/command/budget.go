package command

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/plan"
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
	words := strings.Fields(c.Args)
	switch {
	case c.is(verb, "words.budget.move") && !c.isCategory(verb):
		return propose(c.budgetMove(words[1:]))
	case c.is(verb, "words.budget.suggest") && !c.isCategory(verb):
		return propose(c.budgetSuggestion(rest))
	case len(words) > 1 && (verb == "add" || verb == "set"):
		words = words[1:]
	case len(words) > 1 && (verb == "remove" || verb == "retire"):
		words = append(words[1:], "0")
	}
	return propose(c.budgetLimit(words))
}

func (c *Call) isCategory(name string) bool {
	return len(models.Exactly(models.Live(c.house().Categories), name)) > 0
}

// budgetLimit reads "Fun 80 carry", "total 900", "Gifts 600 a year" or "#rome 1500".
func (c *Call) budgetLimit(words []string) (*action.Budget, error) {
	a := &action.Budget{}
	words, err := c.budgetOptions(a, words)
	if err != nil {
		return nil, err
	}
	if len(words) > 0 && hasDigit(words[0]) && !c.isCategory(words[0]) {
		words = c.amountLast(words)
	}
	name, figure, currency, err := c.nameAndFigure(words)
	if err != nil {
		return nil, err
	}
	a.Amount = figure
	_, rest := Cut(name)
	switch {
	case currency != "" && currency != c.house().Currency:
		return nil, models.Refuse("budget_currency", models.TextArg(c.house().Currency))
	case c.isCategory(name):
		a.Category = name
	case c.is(strings.Join(models.Words(name), "-"), "words.budget.overall"):
		a.Overall = true
	case c.is(words[0], "words.budget.trip") && strings.HasPrefix(rest, "#"):
		a.Tag = rest
	case c.is(name, "words.budget.trip"):
		trip := c.house().NextTrip(c.me().ID, c.View.Today)
		if trip == nil {
			return nil, models.Refuse("budget_which_trip")
		}
		a.Tag = c.house().Tag(trip.TagID).Name
	case strings.HasPrefix(name, "#") && rest == "":
		a.Tag = name
	case figure != "" && (hasDigit(name) || strings.Contains(name, "#")):
		return nil, models.Refuse("budget_unclear", models.TextArg(models.Shorten(name, plan.MaxNameChars)))
	default:
		a.Category = name
	}
	if name == "" || figure == "" && a.Carry == nil {
		return nil, c.usage()
	}
	return a, nil
}

// amountLast turns "400 for Groceries" into "Groceries 400".
func (c *Call) amountLast(words []string) []string {
	name := words[1:]
	if len(name) > 1 && c.is(name[0], "words.budget.for") {
		name = name[1:]
	}
	return append(slices.Clone(name), words[0])
}

// budgetOptions takes the carry-over, the period and the first month out of some words, and reads "off" as zero.
func (c *Call) budgetOptions(a *action.Budget, words []string) ([]string, error) {
	isOff := func(i int) bool { return i > 0 && i < len(words) && c.isOff(words[i]) }
	if i := lastWord(words, c.View.WordsIn("words.budget.carry")...); i > 0 {
		from, to := i, i+1
		a.Carry = new(!isOff(i-1) && !isOff(i+1))
		if isOff(i - 1) {
			from--
		} else if to < len(words) && (isOff(to) || lastWord(words[to:to+1], "on", "over") == 0) {
			to++
		}
		words = slices.Delete(words, from, to)
	}
	if i := lastWord(words, c.View.WordsIn("words.when.from")...); i > 0 {
		if month, ok := c.Words.Month(strings.Join(words[i+1:], " "), c.Words.Context, phrase.Future); ok {
			a.Month, words = month, words[:i]
		}
	}
	if period, rest := c.budgetPeriod(words); period != "" {
		if period != models.Monthly && period != models.Yearly {
			return nil, models.Refuse("budget_period")
		}
		a.Yearly, words = new(period == models.Yearly), rest
	}
	last := len(words) - 1
	if last < 0 {
		return nil, c.usage()
	}
	if month, ok := models.ParseMonth(words[last]); ok && last > 1 {
		a.Month, words = month, words[:last]
	} else if isOff(last) {
		words[last] = "0"
	}
	return words, nil
}

// budgetPeriod takes "yearly", "a month" or "600/year" out of some words. One of several months or weeks counts as no month or week.
func (c *Call) budgetPeriod(words []string) (models.Period, []string) {
	for i, word := range slices.Backward(words) {
		amount, unit, joined := strings.Cut(word, "/")
		if !joined {
			amount, unit = "", word
		}
		period, every := c.periodNamed(unit, true)
		isLed := i > 1 && (c.is(words[i-1], "words.when.every") || c.is(words[i-1], "words.when.per"))
		if period == "" && (joined || isLed || i > 1 && hasDigit(words[i-1])) {
			period, every = c.periodNamed(unit, false)
		}
		if period == "" || c.isCategory(strings.Join(words[:i+1], " ")) || i+1 < len(words) && c.isCategory(word+" "+words[i+1]) {
			continue
		}
		if every > 1 {
			period = models.Daily
		}
		rest := slices.Concat(words[:i], strings.Fields(amount), words[i+1:])
		if isLed && !joined {
			rest = slices.Delete(rest, i-1, i)
		}
		return period, rest
	}
	return "", words
}

// budgetMove reads "50 from Fun to Groceries".
func (c *Call) budgetMove(words []string) (*action.MoveBudget, error) {
	from := slices.IndexFunc(words, func(word string) bool { return c.is(word, "words.budget.from") })
	to := lastWord(words, c.View.WordsIn("words.budget.to")...)
	if from < 1 || to < from+2 || to == len(words)-1 {
		return nil, models.Refuse("budget_move_how")
	}
	figure, currency, ok, err := c.figure(strings.Join(words[:from], " "), c.house().Currency)
	switch {
	case err != nil:
		return nil, err
	case !ok:
		return nil, models.Refuse("budget_move_how")
	case currency != "" && currency != c.house().Currency:
		return nil, models.Refuse("budget_currency", models.TextArg(c.house().Currency))
	}
	return &action.MoveBudget{Amount: figure, From: c.budgetName(words[from+1 : to]), To: c.budgetName(words[to+1:])}, nil
}

// budgetName reads "the Fun budget" as "Fun".
func (c *Call) budgetName(words []string) string {
	if name := strings.Join(words, " "); c.isCategory(name) {
		return name
	}
	return strings.Join(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return c.is(word, "words.budget.filler") }), " ")
}

// budgetSuggestion reads nothing, "6" or "6 months".
func (c *Call) budgetSuggestion(text string) (*action.SuggestBudgets, error) {
	if text == "" {
		return &action.SuggestBudgets{}, nil
	}
	count, unit := Cut(text)
	months, err := strconv.Atoi(count)
	if period, _ := c.periodNamed(unit, false); err != nil || months < 1 || unit != "" && period != models.Monthly {
		return nil, c.usage()
	}
	return &action.SuggestBudgets{Months: months}, nil
}

func (c *Call) budgets(month models.Month) (Answer, error) {
	standings, err := c.Reader.Budgets(month)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.Budgets(month, standings)
	if len(standings) == 0 && month == c.house().Payday.MonthOf(c.View.Today) {
		page.AddControls(1, view.CommandButton(c.View.Word("button.suggest_budgets"), c.Name, "suggest"))
	}
	earlier := month.Add(-1)
	if slices.ContainsFunc(c.house().Allowances(earlier), func(b models.Budget) bool { return b.Since <= earlier }) {
		page.AddControls(1, view.PageButton("‹ "+c.View.Month(earlier), c.Name, string(earlier), "earlier"))
	}
	return c.report(page)
}
