package command

import (
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/importer"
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
