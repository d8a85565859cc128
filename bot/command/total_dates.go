package command

import (
	"strings"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/report"
)

// period reads some words as one year, month, week or day.
func (c *Call) period(words []string) (days models.Days, ok bool, err error) {
	text := strings.Join(words, " ")
	if year, ok := c.year(text); ok {
		return report.YearDays(c.house().Payday, year), true, nil
	}
	if back, ok := c.relative("week", text); ok {
		monday := c.View.Today.Add(-(int(c.View.Today.Time().Weekday())+6)%7 - 7*back)
		return models.Days{From: monday, To: monday.Add(6)}, true, nil
	}
	if month, err := c.month(text); err == nil && text != "" {
		return c.house().Payday.Days(month), true, nil
	}
	day, ok, err := c.oneDay(text, phrase.Past)
	if !ok && dateShaped(text) {
		return days, true, models.Refuse("bad_date", models.TextArg(text))
	}
	return models.Days{From: day, To: day}, ok, err
}

// span reads some words as a period, as "from … to …", or as either half of that.
func (c *Call) span(words []string) (days models.Days, ok bool, err error) {
	opens := c.is("from", words[0])
	if opens || c.is("in", words[0]) {
		words = words[1:]
	}
	for i, word := range words {
		if !c.is("to", word) {
			continue
		}
		start := models.AllDays
		if i > 0 {
			if start, ok, err = c.period(words[:i]); !ok || err != nil {
				return days, ok, err
			}
		}
		days, ok, err = c.period(words[i+1:])
		days.From = start.From
		if ok && err == nil && days.To < days.From {
			err = models.Refuse("backwards_dates", models.TextArg(days.From), models.TextArg(days.To))
		}
		return days, ok, err
	}
	days, ok, err = c.period(words)
	if opens {
		days.To = models.LastDay
	}
	return days, ok, err
}

// dateShaped recognises "2026-02-30" and "2026-13", which are slips and not text to search for.
func dateShaped(text string) bool {
	year, rest, _ := strings.Cut(text, "-")
	_, isYear := models.ParseYear(year)
	return isYear && rest != "" && strings.Trim(rest, digits+"-") == ""
}
