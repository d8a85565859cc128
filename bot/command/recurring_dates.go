package command

import (
	"cmp"
	"regexp"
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
func (c *Call) repetition(d *action.RuleDetails, words []string) (rest []string, at int, err error) {
	for i, word := range slices.Backward(words) {
		word = models.Fold(word)
		d.Period, d.Every = c.periodNamed(word, true)
		if d.Period != "" {
			return slices.Delete(words, i, i+1), i, nil
		}
		meansEvery := word == "every" || word == "each" || word == "per"
		if !meansEvery || i+1 == len(words) {
			continue
		}
		unit, times := i+1, 1
		if n, err := strconv.ParseInt(words[unit], 10, 32); err == nil {
			unit, times = unit+1, int(n)
		} else if models.Fold(words[unit]) == "other" {
			unit, times = unit+1, 2
		}
		if unit == len(words) || times < 1 {
			return nil, 0, models.Refuse("needs_period")
		}
		d.Period, d.Every = c.periodNamed(models.Fold(words[unit]), false)
		if d.Period == "" {
			weekday := c.Words.Day(words[unit], c.Words.Context, phrase.Future)
			if len(weekday) != 1 || hasDigit(words[unit]) {
				continue
			}
			d.Period, d.Every, d.Starts = models.Weekly, 1, weekday[0]
		}
		d.Every *= times
		return slices.Delete(words, i, unit+1), i, nil
	}
	return words, len(words), nil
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
	words, monthEnd := cutMonthEnd(words)
	words, tail, err := c.repetition(&rule.RuleDetails, words)
	if err != nil {
		return "", err
	}
	if monthEnd {
		if rule.Period != "" && rule.Period != models.Monthly {
			return "", models.Refuse("unclear_date", models.TextArg(models.Shorten(text, plan.MaxNameChars)))
		}
		rule.Period = models.MonthEnd
	}
	if rule.Ends, words, err = c.dateClause(words, c.ahead, "until", "till", "ending"); err != nil {
		return "", err
	}
	starts, words, err := c.dateClause(words, c.firstDate, "from", "starting", "since", "on")
	if err != nil {
		return "", err
	}
	rule.Starts = cmp.Or(starts, rule.Starts)
	// A clause that was not understood must not slip into the description.
	i := lastWord(words, "until", "till", "from", "starting", "since", "for", "times")
	if i >= tail && len(models.Matching(c.house().Accounts, append(words, "")[i+1])) == 0 {
		return "", models.Refuse("unclear_date", models.TextArg(models.Shorten(strings.Join(words[i:], " "), plan.MaxNameChars)))
	}
	return strings.Join(words, " "), nil
}

// firstDate is nearest, but reads a bare day of the month, such as "the 31st", as the next one that exists, and a month as its first day.
func (c *Call) firstDate(text string) []models.Day {
	day, err := strconv.Atoi(strings.TrimRight(after("the", text), "stndrh"))
	if err != nil {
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

// monthEndWords matches "on the last day of the month", "at the end of each month" and their shorter forms.
var monthEndWords = regexp.MustCompile(`(?i)(^| )((on|at) )?(the )?(last day( of (the |each |every )?month)?|end of (the |each |every )?month|month[ -]end)( |$)`)

// cutMonthEnd takes out the words that put a rule on the last day of each month.
func cutMonthEnd(words []string) (rest []string, found bool) {
	text := strings.Join(words, " ")
	return strings.Fields(monthEndWords.ReplaceAllString(text, " ")), monthEndWords.MatchString(text)
}
