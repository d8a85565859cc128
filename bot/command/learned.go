package command

import (
	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate/action"
)

// learned shows, and removes, the categories that the household's confirmations have taught.
func learned(c *Call) (Answer, error) {
	if verb, rest := Cut(c.Args); (verb == "remove" || verb == "forget") && rest != "" {
		return propose(&action.Forget{Description: rest}, nil)
	} else if verb != "" {
		return Answer{}, c.usage()
	}
	const perPage = 25
	habits, err := c.Reader.Learned(c.Page, perPage+1)
	page := view.Say(c.View.Say("rules.title").Bold())
	for _, habit := range habits[:min(len(habits), perPage)] {
		page.Add(chat.Join(" → ", chat.Quote(habit.Phrase), c.View.Category(habit.Category)))
	}
	if len(habits) == 0 {
		page.Add(c.View.Say("list.none"))
	} else if len(habits) > perPage {
		page.AddControls(1, view.Turn(c.View.Word("button.more"), c.Name, "", habits[perPage].Phrase))
	}
	page.Add(c.View.Say("usage.rules"))
	return Answer{Page: page}, err
}
