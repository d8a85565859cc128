package forecast

import (
	"fmt"
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// bill is a line of the forecast, beside the entry that it is or would become.
type bill struct {
	report.Bill
	entry *models.Entry
}

// turn orders the bills of one day, since a bank mostly books what comes in first.
func (b bill) turn() int {
	switch b.Kind {
	case models.Income, models.Refund:
		return 0
	case models.Transfer:
		return 1
	}
	return 2
}

// amountIn is what the bill adds to one of its accounts. A rule's is in the rule's currency.
func (b bill) amountIn(account models.AccountID) money.Amount {
	switch {
	case b.Rule == 0:
		return b.entry.AmountIn(account)
	case account == b.To:
		return b.entry.Paid.Neg()
	}
	return b.entry.Paid
}

func billOf(e *models.Entry) bill {
	return bill{entry: e, Bill: report.Bill{
		Day: e.Day, Kind: e.Kind, Description: e.Description, Account: e.Account, To: e.To, Category: e.Category, Amount: e.Paid.Abs(),
	}}
}

// occurrence is a rule's bill for one day. Usual is what a variable bill came to last time.
func occurrence(house *models.Household, rule models.Rule, day models.Day, usual money.Amount) bill {
	e := &models.Entry{
		Day: day, Kind: rule.Kind, Description: rule.Description, Account: rule.AccountID, Category: rule.CategoryID,
		Paid: rule.On(day).Amount(), Extra: models.Extra{To: rule.ToAccountID, Rule: rule.ID},
	}
	estimated := e.Paid.Minor == 0
	if estimated && usual.Minor != 0 {
		e.Paid = usual
	}
	if rule.Kind != models.Income {
		e.Paid = e.Paid.Neg()
	}
	if house.CurrencyOf(e.Account) == e.Paid.Currency {
		e.Charged = e.Paid
	}
	if e.To != 0 && house.CurrencyOf(e.To) == e.Paid.Currency {
		e.Received = e.Paid.Neg()
	}
	b := billOf(e)
	b.Rule, b.Estimated = rule.ID, estimated
	return b
}

// maxLaterEntries bounds the saved entries after today that are read. Any more stay in today's balances.
const maxLaterEntries = 200

// readBills lists the rules' dates that the books do not hold yet, and the saved entries that are dated after today.
func (p *projection) readBills() (bills []bill, err error) {
	waiting, err := p.waitingDays()
	if err != nil {
		return nil, err
	}
	for _, rule := range models.Live(p.house.Rules) {
		first, err := p.books.FirstOpenDay(rule)
		if err != nil {
			return nil, err
		}
		days := append(waiting[rule.ID], rule.Due(models.Days{From: first, To: p.Days.To}, action.MaxBackDated)...)
		if len(days) == 0 {
			continue
		}
		usual, err := usualAmount(p.books, rule)
		if err != nil {
			return nil, err
		}
		for _, day := range days {
			bills = append(bills, occurrence(p.house, rule, day, usual))
		}
	}
	if err := markPaid(p.books, bills, p.Days.From); err != nil {
		return nil, err
	}
	later, _, err := p.books.Matching(report.Query{Days: models.Days{From: p.Days.From.Add(1), To: models.LastDay}}, maxLaterEntries)
	if err != nil {
		return nil, fmt.Errorf("read the entries after today: %w", err)
	}
	for _, e := range later {
		bills = append(bills, billOf(e))
	}
	return bills, nil
}

// waitingDays gives the dates of each rule whose cards have not been answered.
func (p *projection) waitingDays() (map[models.RuleID][]models.Day, error) {
	open, err := p.books.OpenOccurrences()
	if err != nil {
		return nil, err
	}
	days := map[models.RuleID][]models.Day{}
	for _, proposal := range open {
		stored, err := action.Decode(proposal.Action, proposal.Args)
		if err != nil {
			return nil, fmt.Errorf("read proposal %d: %w", proposal.ID, err)
		}
		for _, item := range stored.(*action.Occurrences).Items {
			days[item.Rule] = append(days[item.Rule], item.Date)
		}
	}
	return days, nil
}

// maxNamesakes bounds the entries with a rule's name that are looked through.
const maxNamesakes = 30

// usualAmount is what a variable bill came to last time, or zero.
func usualAmount(books report.Reader, rule models.Rule) (money.Amount, error) {
	if rule.AmountMinor != 0 && rule.LaterFrom == "" {
		return money.Amount{}, nil
	}
	found, _, err := books.Public().Matching(report.Query{Text: rule.Description}, maxNamesakes)
	if err != nil {
		return money.Amount{}, fmt.Errorf("find the last amount of rule %d: %w", rule.ID, err)
	}
	if i := slices.IndexFunc(found, func(e *models.Entry) bool { return e.Rule == rule.ID }); i >= 0 {
		return found[i].Paid.Abs(), nil
	}
	return money.Amount{}, nil
}
