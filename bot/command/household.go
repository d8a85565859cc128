package command

import (
	"cmp"
	"strconv"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
)

func settings(c *Call) (Answer, error) {
	key, value := Cut(c.Args)
	if key == "" {
		return show(c.View.Settings())
	} else if value == "" {
		return Answer{}, c.usage()
	}
	var change action.Settings
	var err error
	switch key {
	case "currency":
		change.Currency = money.Currency(value)
	case "zone", "timezone":
		change.Zone = value
	case "locale", "language":
		change.Locale = value
	case "payday":
		day, _ := strconv.Atoi(value)
		change.Payday = models.Payday(day)
		if day == 0 {
			err = c.usage()
		}
	case "digests", "digest":
		change.Digests, err = c.onOff(value)
	case "reminders", "reminder":
		change.Reminders, err = c.onOff(value)
	case "voice":
		change.GroupVoice, err = c.onOff(value)
	default:
		err = c.usage()
	}
	return propose(&change, err)
}

func member(c *Call) (Answer, error) {
	verb, rest := cutVerb(c.Args)
	switch {
	case verb == "list":
		return show(c.View.Members())
	case verb == "leave" && rest == "":
		return propose(&action.Member{ID: c.me().ID, Remove: true}, nil)
	case rest == "", verb != "rename" && verb != "role" && verb != "retire":
		return Answer{}, c.usage()
	}
	target, rest, err := subject(models.Live(c.house().Members), "member", verb, rest)
	change := &action.Member{ID: target.ID}
	switch role, _ := Cut(rest); {
	case err != nil:
	case verb == "rename":
		change.Name = after("to", rest)
	case verb != "role":
		change.Remove = true
	case role == string(models.Owner) || role == string(models.Adult) || role == string(models.Child):
		change.Role = models.Role(role)
	default:
		err = c.usage()
	}
	return propose(change, err)
}

func chats(c *Call) (Answer, error) {
	var names []string
	verb, rest := Cut(c.Args)
	for _, linked := range models.Live(c.house().Chats) {
		if verb == "remove" && linked.ChatID == cmp.Or(models.ChatID(rest), c.Chat) {
			return propose(&action.LinkChat{Unlink: linked.ChatID}, nil)
		}
		names = append(names, string(linked.ChatID))
	}
	if verb != "" {
		return Answer{}, c.usage()
	}
	return show(c.View.Names("chats.title", names, "usage.chats"))
}
