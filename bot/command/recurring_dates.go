package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
)

// periodNamed reads "month" or, as an adverb, "monthly".
func (c *Call) periodNamed(word string, adverb bool) (period models.Period, every int) {
	for _, known := range []struct {
		noun, adverb string
		period       models.Period
		every        int
	}{
		{"day", "daily", models.Daily, 1}, {"week", "weekly", models.Weekly, 1}, {"fortnight", "fortnightly", models.Weekly, 2},
		{"month", "monthly", models.Monthly, 1}, {"quarter", "quarterly", models.Monthly, 3},
		{"half_year", "half_yearly", models.Monthly, 6}, {"year", "yearly", models.Yearly, 1},
	} {
		list := known.noun
		if adverb {
			list = known.adverb
		}
		if c.is(word, "words.when."+list) {
			return known.period, known.every
		}
	}
	return "", 0
}

// repetition takes "monthly", "every 2 weeks" or "every friday" out of some
// words. The last one counts, since a "monthly ticket" may be bought yearly. At is where it stood.
func (c *Call) repetition(rule *action.Rule, words []string, adverbs bool) (rest []string, at int, err error) {
	for i, word := range slices.Backward(words) {
		if period, every := c.periodNamed(word, true); period != "" && adverbs {
			rule.Period, rule.Every = period, every
			return slices.Delete(words, i, i+1), i, nil
		}
		meansEvery := c.is(word, "words.when.every")
		if !meansEvery && !c.is(word, "words.when.per") || i+1 == len(words) {
			continue
		}
		unit, times := i+1, 1
		if meansEvery {
			unit, times = c.timesAt(words, unit)
		}
		if unit == len(words) || times < 1 {
			return nil, 0, models.Refuse("needs_period")
		}
		period, every := c.periodNamed(words[unit], false)
		if period == "" {
			if !meansEvery || c.weekday(words[unit]) == "" {
				continue
			}
			period, every, rule.Starts = models.Weekly, 1, c.weekday(words[unit])
		}
		rule.Period, rule.Every = period, every*times
		rest = c.cutAt(words, i, unit+1)
		return rest, len(rest) - len(words[unit+1:]), nil
	}
	return words, len(words), nil
}

// timesAt reads the count that may follow "every", as in "every 3 months" or "every other week", and gives the place after it.
func (c *Call) timesAt(words []string, at int) (end, times int) {
	at = len(words) - len(c.trimLeft(words[at:], "words.when.link"))
	if at == len(words) {
		return at, 1
	}
	if c.is(words[at], "words.when.other") || c.is(words[at], "words.when.second") {
		return at + 1, 2
	}
	figure, _, _, _ := c.figure(words[at], c.house().Currency) // It reads "three" too.
	if n, err := strconv.ParseInt(cmp.Or(figure, words[at]), 10, 32); err == nil {
		return at + 1, int(n)
	}
	return at, 1
}

// timetable takes out of the text all that says when a rule occurs, and returns the rest.
func (c *Call) timetable(rule *action.Rule, text string) (string, error) {
	words := strings.Fields(text)
	take := func(list string) bool {
		i := lastWord(words, c.View.WordsIn(list)...)
		if i >= 0 {
			words = slices.Delete(words, i, i+1)
		}
		return i >= 0
	}
	rule.Variable, rule.Endless = take("words.rule.variable"), take("words.rule.forever")
	pattern, words := c.monthPattern(rule, words)
	words, tail, err := c.repetition(rule, words, true)
	if err != nil {
		return "", err
	}
	if pattern != "" {
		if rule.Period != "" && rule.Period != models.Monthly {
			return "", models.Refuse("unclear_date", models.TextArg(models.Shorten(text, plan.MaxNameChars)))
		}
		rule.Period = pattern
	}
	until, from := c.View.WordsIn("words.when.until"), c.View.WordsIn("words.when.from")
	if rule.Ends, words, err = c.dateClause(words, c.ahead, until...); err != nil {
		return "", err
	}
	starts, words, err := c.dateClause(words, c.firstDate, slices.Concat(from, c.View.WordsIn("words.when.on"))...)
	if err != nil {
		return "", err
	}
	rule.Starts = cmp.Or(starts, rule.Starts)
	// A clause that was not understood must not slip into the description.
	i := lastWord(words, slices.Concat(until, from, []string{"for", "times"})...)
	if i >= tail && len(models.Matching(c.house().Accounts, append(words, "")[i+1])) == 0 {
		return "", models.Refuse("unclear_date", models.TextArg(models.Shorten(strings.Join(words[i:], " "), plan.MaxNameChars)))
	}
	if starts != "" {
		words = c.trimRight(words, "words.when.link")
	}
	return strings.Join(words, " "), nil
}

// firstDate is nearest, but reads a bare day of the month, such as "the 31st", as the next one that exists, and a month as its first day.
func (c *Call) firstDate(text string) []models.Day {
	day := c.dayOfMonth(strings.Fields(text))
	if day == 0 {
		days := c.nearest(text)
		if month, ok := c.Words.Month(text, c.Words.Context, phrase.Future); ok && len(days) == 0 {
			return []models.Day{models.DayOf(month.Time())}
		}
		return days
	}
	for months := range 3 {
		month := models.Payday(1).MonthOf(c.View.Today).Add(months).Time()
		if next, ok := models.NewDay(month.Year(), month.Month(), day); ok && next >= c.View.Today {
			return []models.Day{next}
		}
	}
	return nil
}
