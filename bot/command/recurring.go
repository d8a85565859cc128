package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

func recurring(c *Call) (Answer, error) {
	live := models.Live(c.house().Rules)
	verb, rest := Cut(c.Args)
	switch {
	case verb == "" || verb == "list":
		return show(c.rules(live))
	case rest == "":
		return Answer{}, c.usage()
	case verb == "add":
		return propose(c.newRule(rest))
	case !slices.Contains([]string{"set", "edit", "change", "rename", "take", "retire", "remove", "stop"}, verb):
		return propose(c.newRule(c.Args))
	}
	target, rest, err := leading(live, "rule", rest)
	if err != nil {
		return Answer{}, err
	}
	change := &action.Rule{ID: target.ID}
	switch {
	case verb == "take":
		change.Mine = true
	case verb == "retire" || verb == "remove" || verb == "stop":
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

func (c *Call) rules(live []models.Rule) view.Page {
	const perPage = 15
	first, _ := strconv.Atoi(c.Page)
	live = live[min(first, len(live)):]
	page := c.View.Rules(live[:min(perPage, len(live))])
	if len(live) > perPage {
		page.AddControls(1, view.Turn(c.View.Word("button.more"), c.Name, "", strconv.Itoa(first+perPage)))
	}
	return page
}

func (c *Call) newRule(text string) (*action.Rule, error) {
	rule := &action.Rule{}
	text, err := c.timetable(rule, text)
	if err != nil {
		return nil, err
	}
	words := c.Words
	words.Context.Addressed, words.Context.Currency = true, c.house().Currency
	if rule.Variable = rule.Variable || !hasDigit(text) && len(words.Mentions(text, words.Context)) == 0; rule.Variable {
		text += " 1" // The phrase rules read no entry without an amount.
	}
	if err := c.fillRule(rule, words.Entries(text)); err != nil {
		return nil, err
	}
	if rule.Description = cmp.Or(rule.Description, rule.Category, rule.To); rule.Description == "" {
		return nil, c.usage()
	} else if rule.Period == "" {
		return nil, models.Refuse("needs_period")
	}
	return rule, nil
}

func (c *Call) changeRule(rule *action.Rule, text string) error {
	text, err := c.timetable(rule, text)
	if text == "" || err != nil {
		return err
	}
	reading := c.Words.Correction(text, c.Words.Context)
	if reading.Verdict == phrase.Entries && reading.Drafts[0].Description != "" {
		return c.usage() // Words that were not understood must not become its name.
	}
	return c.fillRule(rule, reading)
}

// fillRule takes a rule's payment from what the phrase rules read.
func (c *Call) fillRule(rule *action.Rule, reading phrase.Reading) error {
	if reading.Verdict == phrase.Faulty {
		return reading.Fault
	} else if reading.Verdict != phrase.Entries || len(reading.Drafts) != 1 {
		return c.usage()
	}
	d := reading.Drafts[0]
	switch doubt, all := d.Doubt, models.TextFact(models.Shorten(c.Args, action.MaxNameChars)); {
	case len(doubt.Amounts) > 1:
		return models.Refuse("two_amounts", all, models.TextFact(doubt.Amounts[0]), models.TextFact(doubt.Amounts[1]))
	case len(doubt.Currencies) > 0:
		return models.Refuse("two_currencies", all, models.TextFact(doubt.Currencies[0]))
	case len(doubt.Dates) > 0 || d.Date != "" && rule.Starts != "":
		return models.Refuse("unclear_date", all)
	case d.Private || d.Split != nil || len(d.Tags)+len(d.Parts)+len(d.Charged) > 0:
		return models.Refuse("rule_plain")
	}
	rule.Kind, rule.Description, rule.Amount, rule.Currency = d.Kind, d.Description, d.Amount, d.Currency
	rule.Category, rule.Hint, rule.Account, rule.To, rule.Starts = d.Category, d.Hint, d.Account, d.To, cmp.Or(rule.Starts, d.Date)
	return nil
}

// timetable takes out of the text all that says when a rule occurs, and returns the rest.
func (c *Call) timetable(rule *action.Rule, text string) (string, error) {
	words := strings.Fields(text)
	take := func(keywords ...string) bool {
		i := lastWord(words, keywords...)
		if i >= 0 {
			words = slices.Delete(words, i, i+1)
		}
		return i >= 0
	}
	rule.Variable, rule.Endless = take("variable", "varies", "?"), take("forever")
	words, tail, err := c.repetition(&rule.RuleDetails, words)
	if err != nil {
		return "", err
	}
	if rule.Ends, words, err = c.dateClause(words, c.ahead, "until", "till", "ending"); err != nil {
		return "", err
	}
	starts, words, err := c.dateClause(words, c.firstDate, "from", "starting", "since", "on")
	if rule.Starts = cmp.Or(starts, rule.Starts); err != nil {
		return "", err
	}
	// A clause that was not understood must not slip into the description.
	i := lastWord(words, "until", "till", "from", "starting", "since", "for", "times")
	if i >= tail && len(models.Matching(c.house().Accounts, append(words, "")[i+1])) == 0 {
		return "", models.Refuse("unclear_date", models.TextFact(models.Shorten(strings.Join(words[i:], " "), action.MaxNameChars)))
	}
	return strings.Join(words, " "), nil
}

// firstDate is nearest, but reads a bare day of the month, such as "the 31st", as the next one that exists, and a month as its first day.
func (c *Call) firstDate(text string) []models.Day {
	day, err := strconv.Atoi(strings.TrimRight(after("the", text), "stndrh"))
	if err != nil {
		if month, ok := c.Words.Month(text, c.Words.Context, phrase.Future); ok && len(c.nearest(text)) == 0 {
			return []models.Day{models.DayOf(month.Time())}
		}
		return c.nearest(text)
	}
	for months := range 3 {
		month := models.Payday(1).MonthOf(c.View.Today).Add(months).Time()
		if next, ok := models.NewDay(month.Year(), month.Month(), day); ok && next >= c.View.Today {
			return []models.Day{next}
		}
	}
	return nil
}

func upcoming(c *Call) (Answer, error) {
	const usualDays, mostDays = 31, 366
	count, _ := Cut(cmp.Or(c.Args, strconv.Itoa(usualDays)))
	days, err := strconv.Atoi(count)
	if err != nil || days < 1 || days > mostDays {
		return Answer{}, c.usage()
	}
	span := models.Days{From: c.View.Today.Add(1), To: c.View.Today.Add(days)}
	return c.report(c.View.Upcoming(span.To, c.Reader.Upcoming(span)))
}
