package command

import (
	"cmp"

	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
)

// maxPaymentButtons keeps /owed within a phone's screen. The rest can be typed.
const maxPaymentButtons = 10

func owed(c *Call) (Answer, error) {
	if c.Args != "" {
		return Answer{}, c.usage()
	}
	tabs, err := c.Reader.Owed()
	if err != nil {
		return Answer{}, err
	}
	debts, err := c.Reader.Debts()
	if err != nil {
		return Answer{}, err
	}
	page := c.View.Owed(tabs)
	var payments []models.Payment
	for _, tab := range tabs {
		payments = append(payments, tab.Payments...)
	}
	for _, p := range payments[:min(len(payments), maxPaymentButtons)] {
		// The button names no amount, so that an old one cannot pay what is no longer owed.
		args := c.house().Member(p.From).Name + " to " + c.house().Member(p.To).Name + " " + string(p.Amount.Currency)
		page.AddControls(1, view.CommandButton(c.View.Payment(p).String(), "settle", args))
	}
	if len(debts) > 0 {
		page.Gap()
		page.Blocks = append(page.Blocks, c.View.Debts(debts[:min(len(debts), pageSize)]).Blocks...)
	}
	if len(debts) > pageSize {
		page.AddControls(1, view.CommandButton(c.View.Word("button.more"), "debts", ""))
	}
	return c.report(page)
}

// settlement is what follows /settle: who with, and any of direction, amount and currency.
type settlement struct {
	other, payer models.MemberID
	amount       string
	currency     money.Currency
}

// settle proposes a payment between the caller and another member, in the direction in which it is owed.
func settle(c *Call) (Answer, error) {
	if c.Args == "" {
		return owed(c)
	}
	asked, err := c.settlement()
	if err != nil {
		return Answer{}, err
	}
	tabs, err := c.Reader.Owed()
	if err != nil {
		return Answer{}, err
	}
	other := c.house().Member(asked.other)
	var open []models.Payment
	for _, tab := range tabs {
		p, ok := tab.Between(c.me().ID, other.ID)
		if ok && (asked.payer == 0 || asked.payer == p.From) && (asked.currency == "" || asked.currency == tab.Currency) {
			open = append(open, p)
		}
	}
	if len(open) == 0 {
		return Answer{}, models.Refuse("nothing_to_settle", models.TextArg(other.Name))
	} else if len(open) > 1 {
		return Answer{}, models.Refuse("settle_currency", models.TextArg(other.Name), models.TextArg(open[0].Amount.Currency))
	}
	p := open[0]
	draft := models.Draft{Kind: models.Repayment, Person: other.Name, Incoming: p.To == c.me().ID}
	draft.Amount, draft.Currency = cmp.Or(asked.amount, p.Amount.Figure()), p.Amount.Currency
	add := action.NewAdd(draft)
	add.Items[0].Settles = true
	return propose(add, nil)
}

func (c *Call) settlement() (s settlement, err error) {
	members := c.house().Members // Someone who has gone may still owe.
	first, rest, err := leading(members, "member", after("with", c.Args))
	if err != nil {
		return s, err
	}
	s.other = first.ID
	if link, name := Cut(rest); link == "to" {
		var second models.Member
		if second, rest, err = leading(members, "member", name); err != nil {
			return s, err
		}
		s.payer = first.ID
		if first.ID == c.me().ID {
			s.other = second.ID
		} else if second.ID != c.me().ID {
			return s, models.Refuse("not_your_payment", models.TextArg(first.Name), models.TextArg(second.Name))
		}
	}
	if s.other == c.me().ID {
		return s, models.Refuse("pay_yourself")
	}
	if currency, isCode := money.ParseCurrency(rest); isCode || rest == "" {
		s.currency = currency
		return s, nil
	}
	amount, currency, isFigure, err := c.figure(rest, c.house().Currency)
	if !isFigure {
		return s, c.usage()
	}
	s.amount, s.currency = amount, currency
	return s, err
}
