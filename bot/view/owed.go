package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// Owed writes each member's standing, and the payments that settle them.
func (v View) Owed(tabs []report.Tab) Page {
	if len(tabs) == 0 {
		return Say(v.Say("owed.none"))
	}
	page := Say(v.Say("owed.title").Bold())
	var payments []chat.Line
	for _, tab := range tabs {
		page.Add(joinEach(" · ", tab.Standings, func(s models.Standing) chat.Line {
			key := "owed.owes"
			if s.Minor > 0 {
				key = "owed.is_owed"
			}
			return v.Say(key, v.Member(s.Member), v.Amount(money.Amount{Minor: s.Minor, Currency: tab.Currency}.Abs()))
		}))
		for _, payment := range tab.Payments {
			payments = append(payments, v.Payment(payment))
		}
	}
	if len(payments) > 0 {
		page.Add(v.Count("owed.settle", int64(len(payments))).Bold())
		page.Add(payments...)
	}
	return page
}

// Payment writes "Ben pays Ana €45.00".
func (v View) Payment(p models.Payment) chat.Line {
	return v.Say("owed.pays", v.Member(p.From), v.Member(p.To), v.Amount(p.Amount))
}
