package command

import (
	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate/action"
)

// learnedCategories answers /rules. It shows, and removes, the categories that the household's confirmations have taught.
func learnedCategories(c *Call) (Answer, error) {
	if verb, rest := Cut(c.Args); (verb == "remove" || verb == "forget") && rest != "" {
		return propose(&action.Forget{Description: rest}, nil)
	} else if verb != "" {
		return Answer{}, c.usage()
	}
	const perPage = 25
	categories, err := c.Reader.Learned(c.Page, perPage+1)
	page := view.Say(c.View.Say("rules.title").Bold())
	for _, learned := range categories[:min(len(categories), perPage)] {
		page.Add(chat.Join(" → ", chat.Quote(learned.Phrase), c.View.Category(learned.Category)))
	}
	if len(categories) == 0 {
		page.Add(c.View.Say("list.none"))
	} else if len(categories) > perPage {
		page.AddControls(1, view.PageButton(c.View.Word("button.more"), c.Name, "", categories[perPage].Phrase))
	}
	page.Add(c.View.Say("usage.rules"))
	return Answer{Page: page}, err
}
