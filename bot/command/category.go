package command

import (
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

func category(c *Call) (Answer, error) {
	live := models.Live(c.house().Categories)
	verb, rest := Cut(c.Args)
	switch {
	case verb == "" || verb == "list":
		return show(c.View.Names("categories.title", models.Names(live), "usage.categories"))
	case verb == "add" && rest != "":
		return propose(&action.Category{Name: rest}, nil)
	case rest == "" || verb != "rename" && verb != "merge" && verb != "retire" && verb != "remove":
		return Answer{}, c.usage()
	}
	target, rest, err := leading(live, "category", rest)
	switch {
	case err != nil:
		return Answer{}, err
	case verb == "retire" || verb == "remove":
		return propose(&action.Category{ID: target.ID, Retire: true}, nil)
	case rest == "":
		return Answer{}, c.usage()
	case verb == "rename":
		return propose(&action.Category{ID: target.ID, Name: after("to", rest)}, nil)
	}
	into, err := models.Pick(live, "category", after("into", rest))
	return propose(&action.Category{ID: target.ID, MergeInto: into.ID}, err)
}

func tag(c *Call) (Answer, error) {
	tags := c.house().PublicTags()
	verb, rest := Cut(strings.ReplaceAll(c.Args, "#", ""))
	switch {
	case verb == "" || verb == "list":
		return show(c.View.Names("tags.title", models.Names(tags), "usage.tags"))
	case verb == "add" && rest != "":
		return propose(&action.Tag{Name: rest}, nil)
	case rest == "" || verb != "rename" && verb != "retire" && verb != "remove":
		return Answer{}, c.usage()
	}
	target, rest, err := leading(tags, "tag", rest)
	if verb == "rename" {
		return propose(&action.Tag{ID: target.ID, Name: after("to", rest)}, err)
	}
	return propose(&action.Tag{ID: target.ID, Retire: true}, err)
}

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
