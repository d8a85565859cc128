package command

import (
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/report"
)

// month reads a whole argument as a month. None is the current one.
func (c *Call) month(text string) (models.Month, error) {
	if text == "" {
		return c.house().Payday.MonthOf(c.View.Today), nil
	}
	if month, ok := models.ParseMonth(text); ok {
		return month, nil // As every button spells it, which needs no vocabulary.
	}
	month, ok := c.Words.Month(text, c.Words.Context, phrase.Past)
	if !ok {
		return "", c.usage()
	}
	// Before payday, "this month" is still the one that began in the last calendar month.
	context := c.Words.Context
	context.Today = c.house().Payday.Days(c.house().Payday.MonthOf(c.View.Today)).From
	if shifted, _ := c.Words.Month(text, context, phrase.Past); shifted == month.Add(-1) {
		return shifted, nil
	}
	return month, nil
}

// oneDay reads a whole argument as a date. It reports false for text that is none, and refuses one that has two readings.
func (c *Call) oneDay(text string, direction phrase.Direction) (day models.Day, ok bool, err error) {
	switch days := c.Words.Day(text, c.Words.Context, direction); len(days) {
	case 0:
		return "", false, nil
	case 1:
		return days[0], true, nil
	default:
		return "", true, models.Refuse("two_dates", models.TextArg(text), models.TextArg(days[0]), models.TextArg(days[1]))
	}
}

// dateClause takes a keyword and its date, such as "until 3 May", out of some words.
// A keyword that no date follows stays, unless what follows looks like a faulty one.
func (c *Call) dateClause(words []string, read func(string) []models.Day, keywords ...string) (models.Day, []string, error) {
	for i := lastWord(words, keywords...); i >= 0; i = lastWord(words[:i], keywords...) {
		for end := min(len(words), i+1+maxClauseWords); end > i+1; end-- {
			text := strings.Join(words[i+1:end], " ")
			if days := read(text); len(days) == 1 {
				if month := c.monthAfter(words[i+1:end], words[end:]); month != "" {
					return "", nil, models.Refuse("unclear_date", models.TextArg(text+" "+month))
				}
				return days[0], slices.Delete(words, i, end), nil
			} else if len(days) > 1 || end == i+2 && hasDigit(text[:1]) {
				return "", nil, models.Refuse("unclear_date", models.TextArg(models.Shorten(text, 40)))
			}
		}
	}
	return "", words, nil
}

// monthAfter gives the words for a month, such as "of June", that follow a bare day of the month. They are left over only when that month has no such day.
func (c *Call) monthAfter(day, rest []string) string {
	const dayOfEveryMonth, longest = "13 ", 3
	if c.dayOfMonth(day) == 0 {
		return ""
	}
	for n := 1; n <= min(longest, len(rest)) && !hasDigit(rest[n-1]); n++ {
		if month := strings.Join(rest[:n], " "); len(c.Words.Day(dayOfEveryMonth+month, c.Words.Context, phrase.Future)) == 1 {
			return month
		}
	}
	return ""
}

// ahead reads an end or a deadline. A month stands for its last day.
func (c *Call) ahead(text string) []models.Day {
	days := c.Words.Day(text, c.Words.Context, phrase.Future)
	if month, ok := c.Words.Month(text, c.Words.Context, phrase.Future); ok && len(days) == 0 {
		return []models.Day{models.Payday(1).Days(month).To}
	}
	return days
}

// nearest reads a start. With no year it is the nearer of the last such day and the next, and a weekday is the next.
func (c *Call) nearest(text string) []models.Day {
	const week = 7
	past, future := c.Words.Day(text, c.Words.Context, phrase.Past), c.Words.Day(text, c.Words.Context, phrase.Future)
	if len(future) == 0 || len(past) > 0 && future[0].Since(c.View.Today) > max(week, c.View.Today.Since(past[0])) {
		return past
	}
	return future
}

func (c *Call) thisYear() int { return c.house().Payday.MonthOf(c.View.Today).Time().Year() }

// year reads a whole argument as a year: "2026", "this year" or "last year".
func (c *Call) year(text string) (int, bool) {
	if days, ok := models.ParseYear(text); ok {
		return days.From.Time().Year(), true
	}
	reading, err := c.questions().Filter(text)
	q := reading.Query
	if err != nil || q.Narrowed() || q.Days == (models.Days{}) {
		return 0, false
	}
	year := q.Days.From.Time().Year()
	return year, q.Days == report.YearDays(c.house().Payday, year)
}
