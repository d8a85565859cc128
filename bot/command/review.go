package command

import (
	"strconv"
	"strings"

	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/models"
)

func review(c *Call) (Answer, error) {
	if c.Args != "" {
		return Answer{}, c.usage()
	}
	unsaved, err := c.Reader.Unsaved()
	if err != nil {
		return Answer{}, err
	}
	if unsaved.Lines == 0 {
		return show(view.Say(c.View.Say("refusal.review_none")))
	}
	return propose(&importer.Review{}, nil)
}

func separate(c *Call) (Answer, error) {
	number, err := c.onlyNumber()
	return propose(&action.Separate{Number: number}, err)
}

func merge(c *Call) (Answer, error) {
	words := strings.Fields(c.Args)
	a := &action.Merge{}
	if len(words) != len(a.Entries) {
		return Answer{}, c.usage()
	}
	for i, word := range words {
		number, err := strconv.ParseInt(strings.TrimPrefix(word, "#"), 10, 64)
		if err != nil {
			return Answer{}, c.usage()
		}
		a.Entries[i].Number = models.Number(number)
	}
	return propose(a, nil)
}
