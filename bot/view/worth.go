package view

import (
	"tuppence/bot/chat"
	"tuppence/models/report"
)

// NetWorth writes the total, what it could not count, and then each holding and rate.
func (v View) NetWorth(n report.NetWorth) Page {
	page := Say(v.Say("worth.title", v.Base(n.TotalMinor)).Bold())
	var counted, unknown []chat.Line
	for _, h := range n.Holdings {
		line := Dots(v.holder(h), v.Amount(h.Amount))
		switch h.Worth.Currency {
		case "":
			unknown = append(unknown, line)
		case h.Amount.Currency:
			counted = append(counted, line)
		default:
			counted = append(counted, chat.Join(" ", line, chat.Text("("+v.Money(h.Worth)+")")))
		}
	}
	page.Add(v.atMost(SlicesPerPage, counted)...)
	for _, rate := range n.Rates {
		page.Add(v.Rate(rate))
	}
	if len(unknown) > 0 {
		page.Add(v.Say("worth.unknown").Bold())
		page.Add(v.atMost(SlicesPerPage/2, unknown)...)
	}
	return page
}

func (v View) holder(h report.Holding) chat.Line {
	switch {
	case !h.IsDebt:
		return chat.Quote(h.Name)
	case h.Amount.Minor > 0:
		return v.Say("entry.lent", chat.Quote(h.Name))
	}
	return v.Say("entry.borrowed", chat.Quote(h.Name))
}
