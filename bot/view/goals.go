package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models/money"
	"tuppence/models/report"
)

// Goal writes a goal's progress, and what it still needs.
func (v View) Goal(g report.Progress) chat.Line {
	amount := func(minor int64) chat.Line { return v.Amount(money.Amount{Minor: minor, Currency: g.Currency}) }
	var next chat.Line
	switch missing := g.TargetMinor - g.SavedMinor; {
	case missing <= 0:
		next = v.Say("goal.reached")
	case g.MonthlyMinor > 0:
		next = v.Say("goal.monthly", amount(g.MonthlyMinor), v.Date(g.Deadline))
	case g.Deadline != "":
		next = v.Say("goal.late", amount(missing), v.Date(g.Deadline))
	default:
		next = v.Say("goal.to_go", amount(missing))
	}
	percent := chat.Text(strconv.FormatInt(max(g.SavedMinor, 0)*100/g.TargetMinor, 10))
	return Dots(v.Say("goal.progress", chat.Quote(g.Name).Bold(), amount(g.SavedMinor), amount(g.TargetMinor), percent), next, v.Account(g.AccountID), v.Member(g.MemberID))
}

// Goals writes every goal.
func (v View) Goals(goals []report.Progress) Page {
	if len(goals) == 0 {
		return Say(v.Say("goals.none"), v.Say("usage.goals"))
	}
	page := Say(v.Say("goals.title").Bold())
	for _, g := range goals {
		page.Add(v.Goal(g))
	}
	return page
}
