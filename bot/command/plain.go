package command

import (
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
)

// InPlainWords gives the command that some words stand for, and its arguments: a reminder,
// a move between budgets, or an entry that says how often it repeats. It reports false for any other words.
func InPlainWords(t *session.Turn, text string) (_ Command, args string, ok bool) {
	c := &Call{Reader: t.Reader(), View: t.View, Words: t.Words(), Args: text}
	words := strings.Fields(text)
	var name string
	switch {
	case len(words) < 3 || strings.ContainsAny(text, "?\n"):
		return Command{}, "", false
	case t.Addressed() && c.is(words[0], "words.remind.verb"):
		name, args = "remind", strings.Join(words[1:], " ")
	case t.Addressed() && c.is(words[0], "words.remind.whom") && c.is(words[1], "words.remind.verb"):
		name, args = "remind", strings.Join(words[2:], " ")
	case !t.Member.Role.Covers(models.Adult) || !hasDigit(text):
	case c.movesBudget(words):
		name, args = "budgets", text
	case c.repeats(words):
		name, args = "recurring", "add "+text
	}
	command, ok := Named(name)
	return command, args, ok
}

// movesBudget reports whether words such as "move 50 from Fun to Groceries" name two budgets and no account.
func (c *Call) movesBudget(words []string) bool {
	if len(c.house().Budgets) == 0 || !c.is(words[0], "words.budget.move") {
		return false
	}
	move, err := c.budgetMove(words[1:])
	isBudget := func(name string) bool {
		return (c.isCategory(name) || strings.HasPrefix(name, "#")) && len(models.Matching(models.Live(c.house().Accounts), name)) == 0
	}
	return err == nil && isBudget(move.From) && isBudget(move.To)
}

// repeats reports whether words are one entry and how often it repeats, as "water 84 every 3 months" is.
func (c *Call) repeats(words []string) bool {
	if !c.namesRhythm(words) {
		return false
	}
	rule := &action.Rule{}
	text, err := c.timetable(rule, strings.Join(words, " "))
	if err != nil || rule.Period == "" {
		return false
	}
	reading := c.Words.Entries(text)
	if reading.Verdict != phrase.Entries || len(reading.Drafts) != 1 {
		return false
	}
	draft := reading.Drafts[0]
	return draft.Description+draft.Category+draft.To != "" && slices.Contains([]models.Kind{"", models.Expense, models.Income, models.Transfer}, draft.Kind)
}

// namesRhythm reports whether words plainly say that something repeats. "monthly ticket 49", "84 weekly shop",
// "hotel 80 a day" and "lunch 12 last friday" are single entries.
func (c *Call) namesRhythm(words []string) bool {
	if _, twice := c.cutPhrase(slices.Clone(words), "words.when.twice_monthly"); twice {
		return true
	}
	for i := 1; i < len(words); i++ {
		next := append(slices.Clone(words), "")[i+1]
		adverb, _ := c.periodNamed(words[i], true)
		noun, _ := c.periodNamed(next, false)
		followsAmount := hasDigit(words[i-1]) || i > 1 && hasDigit(words[i-2]) && c.qualifiesAmount(words[i-2], words[i-1])
		endsEntry := next == "" || c.is(next, "words.when.on") || c.is(next, "words.when.from") || c.is(next, "words.when.until") ||
			c.is(next, "words.when.link") || strings.HasPrefix(next, "#") || c.qualifiesAmount("", next)
		perPeriod := c.is(words[i], "words.when.per") && noun != "" && noun != models.Daily
		if c.is(words[i], "words.when.every") || followsAmount && (adverb != "" && endsEntry || perPeriod) {
			return true
		}
	}
	return c.is(words[0], "words.when.every")
}

// qualifiesAmount reports whether a word is an account, or the currency of the amount before it.
func (c *Call) qualifiesAmount(amount, word string) bool {
	_, currency, _, _ := c.figure(amount+" "+word, c.house().Currency)
	return currency != "" || len(models.Exactly(c.house().Accounts, word)) > 0
}
