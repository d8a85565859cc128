package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

func (v View) feedLinkFields(link *models.FeedLink) []field {
	sign := func(answer models.FeedSign) chat.Line { return when(answer != "", v.Say("feed.sign."+string(answer))) }
	return []field{
		{"name", chat.Quote(link.Name)}, {"account", v.FeedTarget(*link)},
		{"line_sign", sign(link.LineSign)}, {"balance_sign", sign(link.BalanceSign)},
	}
}

// FeedTarget names the account that a feed's lines go to.
func (v View) FeedTarget(link models.FeedLink) chat.Line {
	if link.AccountID == 0 {
		return v.Say("feed.ignored")
	}
	return v.Account(link.AccountID)
}
