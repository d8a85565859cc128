package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// These keep each page within one message.
const (
	maxUpcoming  = 30
	maxLeftLines = 15
)

// bill writes "Thu 30 Apr · rent · €900.00", and the kind of anything but an expense.
func (v View) bill(b report.Bill) chat.Line {
	amount := v.Amount(b.Amount)
	if b.Amount.Minor == 0 {
		amount = v.Say("rule.variable")
	} else if b.Estimated {
		amount = v.Say("forecast.about", amount)
	}
	return Dots(chat.Text(v.Weekday(b.Day, v.Today)), chat.Quote(b.Description).Bold(), amount,
		when(b.Kind != models.Expense, v.Say("kind."+string(b.Kind))),
		when(b.PaidBy != 0, v.Say("forecast.paid", Number(b.PaidBy))), when(b.Uncounted, v.Say("forecast.uncounted")))
}

// Left writes what is safe to spend, and then the sums that it comes from.
func (v View) Left(l report.Left) Page {
	until := v.Date(l.Pay.Day)
	page := Say(v.Say("left.title", until, v.Base(l.TotalMinor)).Bold(), v.Count("left.per_day", l.Days, v.Base(l.PerDayMinor())))
	if l.TotalMinor < 0 {
		page = Say(v.Say("left.short", until, v.Base(-l.TotalMinor)).Bold())
	}
	var accounts, cards, bills []chat.Line
	for _, a := range l.Accounts {
		if a.IsCard && a.Balance.Minor != 0 {
			cards = append(cards, v.spendingAccount(a))
		} else if !a.IsCard {
			accounts = append(accounts, v.spendingAccount(a))
		}
	}
	for _, b := range l.Bills {
		bills = append(bills, v.bill(b))
	}
	section := func(title chat.Line, lines []chat.Line) {
		if len(lines) > 0 {
			page.Gap()
			page.Add(title.Bold())
			page.Add(v.atMost(maxLeftLines, lines)...)
		}
	}
	section(v.Say("left.accounts", v.Base(l.AccountsMinor)), accounts)
	section(v.Say("left.cards", v.Base(-l.CardsMinor)), cards)
	section(v.Say("left.bills", until, v.Base(-l.BillsMinor)), bills)
	page.Gap()
	sum := chat.Join(" − ", v.Base(l.AccountsMinor), when(l.CardsMinor < 0, v.Base(-l.CardsMinor)), v.Base(-l.BillsMinor))
	page.Add(chat.Join(" = ", chat.Join(" + ", sum, when(l.CardsMinor > 0, v.Base(l.CardsMinor))), v.Base(l.TotalMinor)))
	if l.Pay.Rule == 0 {
		page.Add(v.Say("left.no_pay"))
	} else {
		page.Add(v.Say("left.pay", chat.Quote(l.Pay.Description), until))
	}
	page.Add(when(l.AccountsMinor <= 0, v.Say("left.no_balance")))
	for _, rate := range l.Rates {
		page.Add(v.Rate(rate))
	}
	return page
}

func (v View) spendingAccount(a report.SpendingAccount) chat.Line {
	line := Dots(chat.Quote(a.Name), v.Amount(a.Balance))
	switch a.Worth.Currency {
	case "":
		return Dots(line, v.Say("forecast.uncounted"))
	case a.Currency:
		return line
	}
	return chat.Join(" ", line, chat.Text("("+v.Money(a.Worth)+")"))
}

// Upcoming writes what is due, with the spending money after each bill, and any account that would be overdrawn.
func (v View) Upcoming(f report.Forecast) Page {
	until := v.Date(f.Days.To)
	if len(f.Bills) == 0 {
		return Say(v.Say("upcoming.none", until))
	}
	page := Say(v.Say("upcoming.title", until).Bold(), v.Say("upcoming.start", v.Base(f.StartMinor)))
	var out, in int64
	for i, b := range f.Bills {
		if i < maxUpcoming {
			page.Add(chat.Join(" → ", v.bill(b), when(b.EffectMinor != 0, v.Base(b.BalanceMinor))))
		}
		out, in = out-min(b.EffectMinor, 0), in+max(b.EffectMinor, 0)
	}
	if more := len(f.Bills) - maxUpcoming; more > 0 {
		page.Add(v.Count("upcoming.more", int64(more)))
	}
	page.Add(Dots(when(out > 0, v.Say("batch.out", v.Base(out))), when(in > 0, v.Say("batch.in", v.Base(in)))))
	page.Add(v.Say("upcoming.end", until, v.Base(f.EndMinor())).Bold())
	page.Chart = v.forecastChart(f)
	for _, overdraft := range f.Overdrafts {
		page.Add(v.Overdraft(overdraft))
	}
	for _, rate := range f.Rates {
		page.Add(v.Rate(rate))
	}
	return page
}

// Overdraft warns of a bill that an account cannot pay.
func (v View) Overdraft(o report.Overdraft) chat.Line {
	return v.Say("forecast.overdraft", v.Account(o.Account), v.Date(o.Bill.Day),
		Dots(chat.Quote(o.Bill.Description), v.Amount(o.Bill.Amount)), v.Amount(o.Balance))
}
