package command

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/models"
)

// periodNamed reads "month" or, as an adverb, "monthly".
func periodNamed(word string, adverb bool) (period models.Period, every int) {
	for _, known := range []struct {
		noun, adverb string
		period       models.Period
		every        int
	}{
		{"day", "daily", models.Daily, 1}, {"week", "weekly", models.Weekly, 1}, {"fortnight", "fortnightly", models.Weekly, 2},
		{"month", "monthly", models.Monthly, 1}, {"quarter", "quarterly", models.Monthly, 3},
		{"year", "yearly", models.Yearly, 1}, {"year", "annually", models.Yearly, 1},
	} {
		if adverb && word == known.adverb || !adverb && strings.TrimSuffix(word, "s") == known.noun {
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
		if d.Period, d.Every = periodNamed(word, true); d.Period != "" {
			return slices.Delete(words, i, i+1), i, nil
		}
		if word != "every" && word != "each" && word != "per" || i+1 == len(words) {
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
		if d.Period, d.Every = periodNamed(models.Fold(words[unit]), false); d.Period == "" {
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
