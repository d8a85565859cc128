package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models/report"
)

// Stats writes how often cards were right as first shown, by origin.
func (v View) Stats(origins []report.Answered) Page {
	if len(origins) == 0 {
		return Say(v.Say("stats.none"))
	}
	number := func(n int64) chat.Line { return chat.Text(strconv.FormatInt(n, 10)) }
	page := Say(v.Say("stats.title").Bold())
	for _, a := range origins {
		// Rounded down, so that only a clean record reads 100%.
		page.Add(Dots(v.Say("origin."+string(a.Origin)), v.Say("stats.unchanged", number(100*a.Unchanged/a.Cards()), number(a.Unchanged), number(a.Cards())),
			when(a.Changed > 0, v.Say("stats.changed", number(a.Changed))), when(a.Cancelled > 0, v.Say("stats.cancelled", number(a.Cancelled)))))
	}
	return page
}
