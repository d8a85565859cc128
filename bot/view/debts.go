package view

import (
	"tuppence/bot/chat"
	"tuppence/models/report"
)

// DebtLine writes "Alex owes us €30.00 · due 1 May".
func (v View) DebtLine(d report.DebtBalance) chat.Line {
	key := "debt.lent"
	switch {
	case d.Open.Minor == 0:
		return v.Say("debt.repaid", chat.Quote(d.Person))
	case d.Retired:
		return v.Say("debt.written_off", chat.Quote(d.Person), v.Amount(d.Open))
	case d.Borrowed:
		key = "debt.borrowed"
	}
	due := when(d.Due != "", v.Say("debt.due", v.Date(d.Due)))
	if d.Overdue(v.Today) {
		due = v.Say("debt.overdue", v.Date(d.Due))
	}
	return Dots(v.Say(key, chat.Quote(d.Person), v.Amount(d.Open)), due)
}

// Debts writes a list of debts with outsiders.
func (v View) Debts(debts []report.DebtBalance) Page {
	if len(debts) == 0 {
		return Say(v.Say("debts.none"))
	}
	page := Say(v.Say("debts.title").Bold())
	for _, debt := range debts {
		page.Add(v.DebtLine(debt))
	}
	return page
}

// Debt writes one debt, with its loans and repayments.
func (v View) Debt(story report.DebtStory) Page {
	return v.List(v.DebtLine(story.DebtBalance), story.Entries)
}
