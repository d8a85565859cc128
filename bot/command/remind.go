package command

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

func remind(c *Call) (Answer, error) {
	waiting := c.house().RemindersFor(c.me(), c.Reader.Audience().Direct, c.View.Today)
	verb, rest := cutVerb(c.Args)
	if verb == "list" && rest == "" {
		const perPage, labelChars = 10, 24
		shown := pageOf(c, waiting, perPage)
		page := c.View.Reminders(shown)
		for _, r := range shown {
			label := c.View.Word("button.drop_reminder") + " " + models.Shorten(r.Text, labelChars)
			page.AddControls(1, view.CommandButton(label, c.Name, "retire "+strconv.FormatInt(r.ID, 10)))
		}
		c.addPaging(&page, perPage, len(waiting))
		return show(page)
	}
	if verb != "retire" {
		return propose(c.newReminder(strings.Fields(after("add", c.Args))))
	}
	if id, err := strconv.ParseInt(rest, 10, 64); err == nil {
		return propose(&action.Reminder{Remove: id}, nil)
	}
	named, err := models.Pick(waiting, "reminder", rest)
	return propose(&action.Reminder{Remove: named.ID}, err)
}

// newReminder reads "me to pay the water bill on the 20th", or "me tomorrow to call the bank".
func (c *Call) newReminder(words []string) (*action.Reminder, error) {
	repeats := &action.Rule{}
	if _, _, err := c.repetition(repeats, slices.Clone(words), false); repeats.Period != "" || err != nil {
		return nil, models.Refuse("reminder_repeats")
	}
	words = c.trimLeft(words, "words.remind.whom")
	day, words, err := c.dateClause(words, c.comingDate, c.View.WordsIn("words.when.on")...)
	if err != nil {
		return nil, err
	}
	for n := min(maxClauseWords, len(words)-1); day == "" && n > 0; n-- {
		if days := c.Words.Day(strings.Join(words[len(words)-n:], " "), c.Words.Context, phrase.Future); len(days) == 1 {
			day, words = days[0], words[:len(words)-n]
		} else if days := c.Words.Day(strings.Join(words[:n], " "), c.Words.Context, phrase.Future); len(days) == 1 {
			day, words = days[0], words[n:]
		}
	}
	text := strings.Join(c.trimRight(c.trimLeft(words, "words.remind.link"), "words.when.link"), " ")
	return &action.Reminder{Text: strings.Trim(text, " ,.:"), Day: day, Chat: c.Chat}, nil
}

// comingDate reads a day that lies ahead, such as "the 20th" or "3 May".
func (c *Call) comingDate(text string) []models.Day {
	if days := c.Words.Day(text, c.Words.Context, phrase.Future); len(days) > 0 && c.dayOfMonth(strings.Fields(text)) == 0 {
		return days
	}
	return c.firstDate(text)
}
