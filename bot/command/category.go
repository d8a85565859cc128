package command

import (
	"strings"

	"tuppence/gate/action"
	"tuppence/models"
)

func category(c *Call) (Answer, error) {
	live := models.Live(c.house().Categories)
	verb, rest := cutVerb(c.Args)
	switch {
	case verb == "list":
		return show(c.View.Names("categories.title", models.Names(live), "usage.categories"))
	case verb == "add" && rest != "":
		return propose(&action.Category{Name: rest}, nil)
	case rest == "" || verb != "rename" && verb != "merge" && verb != "retire":
		return Answer{}, c.usage()
	}
	target, rest, err := subject(live, "category", verb, rest)
	switch {
	case err != nil:
		return Answer{}, err
	case verb == "retire":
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
	verb, rest := cutVerb(strings.ReplaceAll(c.Args, "#", ""))
	switch {
	case verb == "list":
		return show(c.View.Names("tags.title", models.Names(tags), "usage.tags"))
	case verb == "add" && rest != "":
		return propose(&action.Tag{Name: rest}, nil)
	case rest == "" || verb != "rename" && verb != "retire":
		return Answer{}, c.usage()
	}
	target, rest, err := subject(tags, "tag", verb, rest)
	if verb == "rename" {
		return propose(&action.Tag{ID: target.ID, Name: after("to", rest)}, err)
	}
	return propose(&action.Tag{ID: target.ID, Retire: true}, err)
}
