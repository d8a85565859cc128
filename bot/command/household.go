package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	if key == "split" {
		return propose(c.standingSplit(value))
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

// standingSplit reads "Ana 60 Ben 40", with or without commas and percent signs, or "off".
func (c *Call) standingSplit(text string) (*action.StandingSplit, error) {
	split := &action.StandingSplit{}
	if c.isOff(text) {
		return split, nil
	}
	var name []string
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",:%/", r) }) {
		weight, err := strconv.ParseInt(word, 10, 64)
		switch {
		case err != nil:
			name = append(name, word)
		case name == nil:
			return nil, c.usage()
		default:
			split.Among, name = append(split.Among, action.SplitWeight{Name: strings.Join(name, " "), Weight: weight}), nil
		}
	}
	if name != nil || split.Among == nil {
		return nil, c.usage()
	}
	return split, nil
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
	case slices.Contains(models.Roles, models.Role(role)):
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
