package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
)

// maxKeyButtons keeps the list within a phone's screen. The rest can be typed.
const maxKeyButtons = 12

// Keys lists live keys, each with a button that revokes it.
func (v View) Keys(keys []models.Key) Page {
	if len(keys) == 0 {
		return Say(v.Say("keys.none"), v.Say("usage.keys"))
	}
	page := Say(v.Say("keys.title").Bold())
	var buttons []Control
	for _, key := range keys {
		number := strconv.FormatInt(int64(key.ID), 10)
		name := chat.Join(" ", chat.Text(number+"."), chat.Quote(key.Name))
		page.Add(Dots(name, v.Say("keys.for."+string(key.Purpose)), v.Member(key.MemberID), v.Date(v.House.DayAt(key.CreatedAt))))
		buttons = append(buttons, CommandButton(v.label("button.revoke", key.Name), "keys", "revoke "+number))
	}
	page.Add(v.Say("usage.keys"))
	page.AddControls(1, buttons[:min(len(buttons), maxKeyButtons)]...)
	return page
}

// NewKey shows a key's secret, last and on a line of its own so that it is easy to copy.
func (v View) NewKey(key models.Key, secret string) []chat.Line {
	return []chat.Line{
		v.Say("keys.made."+string(key.Purpose), chat.Quote(key.Name)), v.Say("keys.once"), {{Text: secret, Use: chat.Typed}},
	}
}

// KeyRevoked says that a key has ended.
func (v View) KeyRevoked(key models.Key) chat.Line {
	return v.Say("keys.revoked", chat.Quote(key.Name))
}
