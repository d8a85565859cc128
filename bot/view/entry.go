package view

import (
	"github.com/shopspring/decimal"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/money"
)

func (v View) kind(e *models.Entry) chat.Line {
	person := chat.Quote(v.House.Debt(e.Debt).Person)
	switch arrives := e.Paid.Minor > 0; {
	case e.Kind == models.Repayment && len(e.Shares) > 0:
		return v.Say("entry.settles", v.Member(e.Payer), v.Member(e.Shares[0].Member))
	case e.Kind == models.Transfer && v.House.Account(e.To).Kind == models.LoanAccount:
		return v.Say("entry.loan_payment")
	case e.Debt == 0:
		return v.Say("kind." + string(e.Kind))
	case e.Kind == models.Loan && arrives:
		return v.Say("entry.borrowed", person)
	case e.Kind == models.Loan:
		return v.Say("entry.lent", person)
	case arrives:
		return v.Say("entry.repaid_by", person)
	}
	return v.Say("entry.repaid_to", person)
}

// amounts writes what was paid, then each other currency that it comes to: "25.00 USD (€21.35)".
func (v View) amounts(e *models.Entry) chat.Line {
	paid := e.Paid.Abs()
	if e.Kind == models.Adjustment {
		paid = e.Paid
	}
	seen := map[money.Currency]bool{"": true, paid.Currency: true}
	var others []chat.Line
	for _, a := range []money.Amount{e.Charged, e.Received, e.Worth} {
		if !seen[a.Currency] {
			seen[a.Currency], others = true, append(others, v.Amount(a.Abs()))
		}
	}
	if len(others) == 0 {
		return v.Amount(paid)
	}
	return chat.Text(v.Money(paid) + " (" + chat.Join(", ", others...).String() + ")")
}

func (v View) accounts(e *models.Entry) chat.Line {
	if e.To == 0 || e.To == e.Account {
		return v.Account(e.Account)
	}
	return chat.Join(" → ", v.Account(e.Account), v.Account(e.To))
}

func (v View) categories(e *models.Entry) chat.Line {
	if len(e.Parts) == 0 {
		return v.Category(e.Category)
	}
	return joinEach(", ", e.Parts, func(p models.Part) chat.Line {
		return chat.Join(" ", v.Category(p.Category), v.Amount(money.Amount{Minor: p.Minor, Currency: e.Paid.Currency}))
	})
}

func (v View) shares(e *models.Entry) chat.Line {
	if !e.Spends() {
		return nil
	}
	return joinEach(", ", e.Shares, func(s models.Share) chat.Line {
		return chat.Join(" ", chat.Quote(v.House.Sharer(s)), v.Amount(money.Amount{Minor: s.Minor, Currency: e.Paid.Currency}))
	})
}

func (v View) privacy(e *models.Entry) chat.Line {
	if !e.Private {
		return nil
	}
	return v.Say("private")
}

func (v View) weekday(e *models.Entry) chat.Line { return chat.Text(v.Weekday(e.Day, v.Today)) }

// details is the second line of a card.
func (v View) details(e *models.Entry) chat.Line {
	return Dots(chat.Quote(e.Description), v.categories(e), v.accounts(e), v.weekday(e), joinEach(" ", e.Tags, v.Tag), v.privacy(e))
}

// Entry writes an entry in full.
func (v View) Entry(e *models.Entry) []chat.Line {
	lines := []chat.Line{Dots(v.kind(e), v.amounts(e)).Bold(), v.details(e)}
	if shares := v.shares(e); shares != nil {
		if e.Payer != 0 {
			shares = Dots(shares, v.Say("entry.paid_by", v.Member(e.Payer)))
		}
		lines = append(lines, v.Say("entry.shared", shares))
	}
	if e.Interest.Minor != 0 {
		repaid := money.Amount{Minor: e.Moves(e.To), Currency: e.Interest.Currency}
		lines = append(lines, v.Say("entry.interest", v.Amount(e.Interest), v.Amount(repaid)))
	}
	if e.RefundOf != 0 {
		lines = append(lines, v.Say("entry.refund_of", Number(e.RefundOf)))
	}
	return append(lines, v.rates(e)...)
}

func (v View) rates(e *models.Entry) (lines []chat.Line) {
	for _, rate := range e.Rates {
		lines = append(lines, v.Rate(rate))
	}
	return lines
}

// Rate writes "ECB rate of 9 Apr: 1 EUR = 1.1710 USD": per euro as published, and otherwise per the dearer currency.
func (v View) Rate(r models.Rate) chat.Line {
	one, other, figure := r.From, r.To, r.ToUnits.Div(r.FromUnits)
	if r.To == money.EUR || r.From != money.EUR && r.ToUnits.LessThan(r.FromUnits) {
		one, other, figure = r.To, r.From, r.FromUnits.Div(r.ToUnits)
	}
	places := int32(4)
	if !figure.Equal(figure.Round(places)) && figure.LessThan(decimal.NewFromInt(10)) {
		places++
	}
	return v.Say("entry.rate", chat.Text(r.Source), v.Date(r.Day), chat.Text(string(one)), chat.Text(v.Decimal(figure, places)+" "+string(other)))
}

// what is the few words by which an entry is known in a list.
func (v View) what(e *models.Entry) chat.Line {
	switch {
	case e.Masked:
		return v.Say("private")
	case e.Kind == models.Expense && e.Description != "":
		return chat.Quote(e.Description)
	case e.Kind == models.Expense:
		return v.categories(e)
	}
	return Dots(v.kind(e), chat.Quote(e.Description))
}

// Title writes "#214 taxi · €21.35".
func (v View) Title(e *models.Entry) chat.Line {
	return Dots(chat.Join(" ", Number(e.Number), v.what(e)), v.amounts(e))
}

// Row writes an entry on one line of a list.
func (v View) Row(e *models.Entry) chat.Line {
	where := v.accounts(e)
	if e.Description != "" && e.Kind.Categorised() {
		where = v.categories(e)
	}
	return Dots(v.Title(e), where, v.Date(e.Day), v.Member(e.Member))
}

func (v View) entryFields(e *models.Entry) []field {
	return []field{
		{"kind", v.kind(e)}, {"amount", v.amounts(e)}, {"description", chat.Quote(e.Description)}, {"category", v.categories(e)},
		{"account", v.accounts(e)}, {"date", v.weekday(e)}, {"tags", joinEach(" ", e.Tags, v.Tag)}, {"shares", v.shares(e)},
		{"member", v.Member(e.Member)}, {"payer", v.Member(e.Payer)}, {"privacy", v.privacy(e)}, {"refund_of", when(e.RefundOf != 0, Number(e.RefundOf))},
		{"interest", when(e.Interest.Minor != 0, v.Amount(e.Interest))},
	}
}

// entryChange writes a new entry in full, and a change as before → after.
func (v View) entryChange(c models.Change[models.Entry]) []chat.Line {
	switch {
	case c.Before == nil:
		return v.Entry(c.After)
	case c.After.Void:
		return []chat.Line{v.Say("change.remove", Dots(v.Title(c.Before), v.Date(c.Before.Day))).Bold()}
	case c.Before.Void:
		return append([]chat.Line{v.Say("change.restore", Number(c.After.Number)).Bold()}, v.Entry(c.After)...)
	}
	lines := []chat.Line{v.Say("change.change", v.Title(c.Before)).Bold()}
	return append(append(lines, v.differences(v.entryFields(c.Before), v.entryFields(c.After))...), v.rates(c.After)...)
}
