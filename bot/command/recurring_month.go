package command

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/models"
)

// trimLeft drops the first words while they are in a list, and trimRight the last.
func (c *Call) trimLeft(words []string, list string) []string {
	for len(words) > 0 && c.is(strings.TrimRight(words[0], ",:"), list) {
		words = words[1:]
	}
	return words
}

func (c *Call) trimRight(words []string, list string) []string {
	for len(words) > 0 && c.is(words[len(words)-1], list) {
		words = words[:len(words)-1]
	}
	return words
}

// cutAt takes out the words from first to before end, with the small words that lead to them, such as "on the".
func (c *Call) cutAt(words []string, first, end int) []string {
	return slices.Concat(c.trimRight(words[:first], "words.when.link"), words[end:])
}

// phraseAt gives the end of the longest phrase of a list that starts at a word, or that word's own place. The list joins a phrase's words with hyphens.
func (c *Call) phraseAt(words []string, first int, list string) int {
	const longest = 6
	phrases := c.View.WordsIn(list)
	for end := min(first+longest, len(words)); end > first; end-- {
		if slices.Contains(phrases, models.Fold(strings.Join(words[first:end], "-"))) {
			return end
		}
	}
	return first
}

// cutPhrase takes out the first phrase of a list, and an "of the month" that follows it.
func (c *Call) cutPhrase(words []string, list string) (rest []string, found bool) {
	for i := range words {
		if end := c.phraseAt(words, i, list); end > i {
			return c.cutAt(words, i, c.phraseAt(words, end, "words.when.of_month")), true
		}
	}
	return words, false
}

// dayOfMonth reads words such as "the 15th" or "15.", or gives zero.
func (c *Call) dayOfMonth(words []string) int {
	words = c.trimLeft(words, "words.when.link")
	if len(words) != 1 {
		return 0
	}
	day, _ := strconv.Atoi(strings.TrimRight(words[0], "stndrhe.º°,"))
	return day
}

// monthPattern takes out the words that put a rule on certain days of each month, and gives that period, if there is one.
func (c *Call) monthPattern(rule *action.Rule, words []string) (models.Period, []string) {
	words, twice := c.cutPhrase(words, "words.when.twice_monthly")
	words, paired := c.cutDayPair(rule, words)
	if twice || paired {
		return models.TwiceMonthly, words
	}
	if rest, found := c.cutPhrase(words, "words.when.month_end"); found {
		return models.MonthEnd, rest
	}
	for i := 0; i+1 < len(words); i++ {
		week := 1 + slices.IndexFunc([]string{"first", "second", "third", "fourth", "last"}, func(name string) bool { return c.is(words[i], "words.when."+name) })
		isDate := i > 0 && (c.is(words[i-1], "words.when.from") || c.is(words[i-1], "words.when.until"))
		if week == 0 || isDate || c.weekday(words[i+1]) == "" {
			continue
		}
		end := c.phraseAt(words, i+2, "words.when.of_month")
		followsEvery := i > 0 && c.is(words[i-1], "words.when.every")
		if followsEvery && week == 2 && end == i+2 {
			break // "every second Friday" is every other one.
		}
		rule.Week, rule.Weekday = week, int(c.weekday(words[i+1]).Time().Weekday()+6)%7+1
		if followsEvery {
			i--
		}
		return models.MonthWeekday, c.cutAt(words, i, end)
	}
	return "", words
}

// cutDayPair takes out "on the 1st and 15th", or "on the 15th and the last day".
func (c *Call) cutDayPair(rule *action.Rule, words []string) (rest []string, found bool) {
	for i := 2; i+1 < len(words); i++ {
		first := c.dayOfMonth(words[i-1 : i])
		if first == 0 || !c.is(words[i], "words.when.and") || !c.is(words[i-2], "words.when.link") {
			continue
		}
		next := len(words) - len(c.trimLeft(words[i+1:], "words.when.link"))
		second, end := 31, c.phraseAt(words, next, "words.when.month_end")
		if end == next && next < len(words) {
			second, end = c.dayOfMonth(words[next:next+1]), next+1
		}
		if second != 0 && end > next {
			rule.MonthDays = [2]int{first, second}
			return c.cutAt(words, i-1, c.phraseAt(words, end, "words.when.of_month")), true
		}
	}
	return words, false
}

// weekday gives the next day that a weekday's name stands for, or "" for any other word, "tomorrow" among them.
func (c *Call) weekday(word string) models.Day {
	for _, name := range []string{word, strings.TrimSuffix(word, "s")} {
		next := c.Words.Day(name, c.Words.Context, phrase.Future)
		context := c.Words.Context
		context.Today = context.Today.Add(1)
		fromTomorrow := c.Words.Day(name, context, phrase.Future)
		if len(next) == 1 && len(fromTomorrow) == 1 && !hasDigit(name) && fromTomorrow[0].Since(next[0])%7 == 0 {
			return next[0]
		}
	}
	return ""
}
