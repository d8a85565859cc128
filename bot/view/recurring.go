package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

func (v View) ruleAmount(r *models.Rule) chat.Line {
	if r.AmountMinor == 0 {
		return v.Say("rule.variable")
	}
	return v.Amount(r.Amount())
}

// payment writes "rent · €900.00", and the kind of anything but an expense.
func (v View) payment(r *models.Rule) chat.Line {
	return Dots(chat.Quote(r.Description).Bold(), v.ruleAmount(r), when(r.Kind != models.Expense, v.Say("kind."+string(r.Kind))))
}

// Rules writes some of the recurring entries.
func (v View) Rules(rules []models.Rule) Page {
	if len(rules) == 0 {
		return Say(v.Say("recurring.none"), v.Say("usage.recurring"))
	}
	page := Say(v.Say("recurring.title").Bold())
	for _, r := range rules {
		state := v.Say("recurring.ended")
		if next := r.Next(v.Today); next != "" {
			state = Dots(v.Say("recurring.next", v.Date(next)), when(r.Ends != "", v.Say("recurring.until", v.Date(r.Ends))))
		}
		page.Add(Dots(v.payment(&r), v.Count("rule.every."+string(r.Period), int64(r.Every)),
			chat.Join(" → ", v.Account(r.AccountID), v.Account(r.ToAccountID)), state))
	}
	return page
}
