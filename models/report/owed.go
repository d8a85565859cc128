package report

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// Tab is who owes whom in one currency.
type Tab struct {
	Currency  money.Currency
	Standings []models.Standing
	// Payments leave everyone at zero. A child, who sees only their own standing, gets none.
	Payments []models.Payment
}

// Payable is the most that one member can pay another without either passing zero.
func (t Tab) Payable(from, to models.MemberID) int64 {
	var owes, isOwed int64
	for _, s := range t.Standings {
		switch s.Member {
		case from:
			owes = -s.Minor
		case to:
			isOwed = s.Minor
		}
	}
	return max(min(owes, isOwed), 0)
}

// Between is the payment, in either direction, that two members can make towards settling up.
func (t Tab) Between(a, b models.MemberID) (models.Payment, bool) {
	if t.Payable(a, b) == 0 {
		a, b = b, a
	}
	if i := slices.IndexFunc(t.Payments, func(p models.Payment) bool { return p.From == a && p.To == b }); i >= 0 {
		return t.Payments[i], true
	}
	minor := t.Payable(a, b)
	return models.Payment{From: a, To: b, Amount: money.Amount{Minor: minor, Currency: t.Currency}}, minor > 0
}

// Owed gives a tab for each currency in which members owe each other, the household's own first.
func (r Reader) Owed() ([]Tab, error) {
	balances, err := r.Balances(models.MemberLedger)
	var tabs []Tab
	for _, b := range balances {
		if b.Amount.Minor == 0 {
			continue
		}
		i := slices.IndexFunc(tabs, func(t Tab) bool { return t.Currency == b.Amount.Currency })
		if i < 0 {
			i, tabs = len(tabs), append(tabs, Tab{Currency: b.Amount.Currency})
		}
		tabs[i].Standings = append(tabs[i].Standings, models.Standing{Member: models.MemberID(b.Target), Minor: b.Amount.Minor})
	}
	for i, tab := range tabs {
		slices.SortStableFunc(tab.Standings, func(a, b models.Standing) int { return cmp.Compare(b.Minor, a.Minor) })
		tabs[i].Payments = models.SettleUp(tab.Standings, tab.Currency)
	}
	rank := func(t Tab) money.Currency {
		if t.Currency == r.House.Currency {
			return ""
		}
		return t.Currency
	}
	slices.SortFunc(tabs, func(a, b Tab) int { return cmp.Compare(rank(a), rank(b)) })
	return tabs, err
}
