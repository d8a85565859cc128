package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// Accounts writes each account's balance, in its own currency.
func (v View) Accounts(accounts []report.AccountBalance, loans []report.LoanStanding, viewer models.Member) Page {
	if len(accounts) == 0 {
		return Say(v.Say("accounts.none"))
	}
	page := Say(v.Say("accounts.title").Bold())
	for _, a := range accounts {
		fields := v.accountFields(&a.Account)
		page.Add(Dots(fields[0].value.Bold(), v.Amount(a.Balance), fields[1].value, fields[3].value, v.yearlyRate(a.YearlyRate),
			when(a.ID == viewer.DefaultAccount, v.Say("account.yours_by_default"))))
		if loan := models.Find(loans, a.ID); loan != nil {
			page.Add(v.payOff(*loan))
		}
	}
	return page
}

// List writes one page of entries.
func (v View) List(title chat.Line, entries []*models.Entry) Page {
	page := Say(title.Bold())
	for _, e := range entries {
		page.Add(v.Row(e))
	}
	if len(entries) == 0 {
		page.Add(v.Say("list.none"))
	}
	return page
}

// Names writes a list of names under a title, and how to change it.
func (v View) Names(title string, names []string, usage string) Page {
	list := joinEach(", ", names, chat.Quote)
	if len(names) == 0 {
		list = v.Say("list.none")
	}
	return Say(v.Say(title).Bold(), list, v.Say(usage))
}

// Settings writes the household's settings.
func (v View) Settings() Page {
	page := Say(v.Say("settings.title").Bold())
	page.Add(v.labelled(v.settingsFields(&v.House.Settings))...)
	page.Add(v.labelled([]field{{"split", joinEach(", ", v.House.StandingSplit(), func(m models.Member) chat.Line {
		return chat.Join(" ", v.Member(m.ID), chat.Text(strconv.FormatInt(m.SplitWeight, 10)))
	})}})...)
	page.Add(v.Say("usage.settings"))
	return page
}

// Members writes who is in the household.
func (v View) Members() Page {
	page := Say(v.Say("members.title").Bold())
	for _, m := range models.Live(v.House.Members) {
		fields := v.memberFields(&m)
		page.Add(Dots(fields[0].value, fields[1].value, fields[2].value))
	}
	page.Add(v.Say("usage.members"))
	return page
}

// more says how many lines a list leaves out, if any.
func (v View) more(lines int) chat.Line {
	if lines <= 0 {
		return nil
	}
	return v.Count("list.more", int64(lines))
}

// atMost keeps the first lines of a list, and says how many follow.
func (v View) atMost(limit int, lines []chat.Line) []chat.Line {
	return append(lines[:min(len(lines), limit)], v.more(len(lines)-limit))
}
