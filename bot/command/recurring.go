package command

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
)

func recurring(c *Call) (Answer, error) {
	live := models.Live(c.house().Rules)
	verb, rest := cutVerb(c.Args)
	switch {
	case verb == "list":
		const perPage = 15
		page := c.View.Rules(pageOf(c, live, perPage))
		c.addPaging(&page, perPage, len(live))
		return show(page)
	case rest == "":
		return Answer{}, c.usage()
	case verb == "add":
		return propose(c.newRule(rest))
	case !slices.Contains([]string{"set", "edit", "change", "rename", "take", "retire", "stop"}, verb):
		return propose(c.newRule(c.Args))
	}
	target, rest, err := subject(live, "rule", verb, rest)
	if err != nil {
		return Answer{}, err
	}
	change := &action.Rule{ID: target.ID}
	switch {
	case verb == "take":
		change.Mine = true
	case verb == "retire" || verb == "stop":
		change.Retire = true
	case rest == "":
		err = c.usage()
	case verb == "rename":
		change.Description = after("to", rest)
	default:
		err = c.changeRule(change, after("to", rest))
	}
	return propose(change, err)
}

func (c *Call) newRule(text string) (*action.Rule, error) {
	rule := &action.Rule{}
	text, err := c.timetable(rule, text)
	if err != nil {
		return nil, err
	}
	words := c.Words
	words.Context.Addressed, words.Context.Currency = true, c.house().Currency
	noAmount := !hasDigit(text) && len(words.Mentions(text, words.Context)) == 0
	rule.Variable = rule.Variable || noAmount
	if rule.Variable {
		text += " 1" // The phrase reader finds no entry without an amount.
	}
	if err := c.fillRule(rule, words.Entries(text)); err != nil {
		return nil, err
	}
	rule.Description = cmp.Or(rule.Description, rule.Category, rule.To)
	if rule.Description == "" {
		return nil, c.usage()
	}
	if rule.Period == "" {
		return nil, models.Refuse("needs_period")
	}
	return rule, nil
}

func (c *Call) changeRule(rule *action.Rule, text string) error {
	if c.is(text, "words.rule.plain") {
		rule.Plain = true
		return nil
	}
	from, _, _ := c.dateClause(strings.Fields(text), c.firstDate, c.View.WordsIn("words.when.from")...) // The timetable reports a faulty date.
	text, err := c.timetable(rule, text)
	if err != nil {
		return err
	}
	// Beside an amount, a later "from" says when that holds, and leaves the rule's dates as they are.
	if from > c.View.Today && rule.Period == "" && (text != "" || rule.Variable) {
		rule.AmountFrom, rule.Starts = from, ""
	}
	if text == "" {
		return nil
	}
	reading := c.Words.Correction(text, c.Words.Context)
	if reading.Verdict == phrase.Entries && reading.Drafts[0].Description != "" {
		return c.usage() // Words that were not understood must not become its name.
	}
	return c.fillRule(rule, reading)
}

// fillRule takes a rule's payment from what the phrase reader found.
func (c *Call) fillRule(rule *action.Rule, reading phrase.Reading) error {
	if reading.Verdict == phrase.Faulty {
		return reading.Fault
	} else if reading.Verdict != phrase.Entries || len(reading.Drafts) != 1 {
		return c.usage()
	}
	d := reading.Drafts[0]
	ambiguity, all := d.Ambiguity, models.TextArg(models.Shorten(c.Args, plan.MaxNameChars))
	switch {
	case len(ambiguity.Amounts) > 1:
		return models.Refuse("two_amounts", all, models.TextArg(ambiguity.Amounts[0]), models.TextArg(ambiguity.Amounts[1]))
	case len(ambiguity.Movements) > 0:
		return models.Refuse("two_movements", all)
	case len(ambiguity.Currencies) > 0:
		return models.Refuse("two_currencies", all, models.TextArg(ambiguity.Currencies[0]))
	case len(ambiguity.Dates) > 0, d.Date != "" && rule.Starts != "":
		return models.Refuse("unclear_date", all)
	case d.Private || d.Payer != "" || len(d.Parts)+len(d.Charged) > 0:
		return models.Refuse("rule_plain")
	}
	rule.Kind, rule.Description, rule.Amount, rule.Currency = d.Kind, d.Description, d.Amount, d.Currency
	rule.Tags, rule.Split = d.Tags, d.Split
	rule.Category, rule.Hint, rule.Account, rule.To, rule.Starts = d.Category, d.Hint, d.Account, d.To, cmp.Or(rule.Starts, d.Date)
	return nil
}
