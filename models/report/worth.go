package report

import (
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// Holding is an account's balance or an open debt. What the household owes is negative.
type Holding struct {
	Name   string
	IsDebt bool
	Amount money.Amount
	// Worth is in the household's currency, and has no currency where there is no rate.
	Worth money.Amount
}

// NetWorth is all that the household has and owes. Its total leaves out the holdings of unknown worth.
type NetWorth struct {
	Holdings   []Holding
	Rates      []models.Rate
	TotalMinor int64
}

// NetWorth values accounts and debts, asking for each foreign currency's rate once. The zero Rate means that there is none.
func (r Reader) NetWorth(rateFrom func(money.Currency) (models.Rate, error)) (n NetWorth, err error) {
	if n.Holdings, err = r.holdings(); err != nil {
		return n, err
	}
	rates := map[money.Currency]models.Rate{}
	for i := range n.Holdings {
		h := &n.Holdings[i]
		rate, asked := rates[h.Amount.Currency]
		if h.Amount.Currency == r.House.Currency {
			h.Worth = h.Amount
		} else if !asked {
			if rate, err = rateFrom(h.Amount.Currency); err != nil {
				return n, err
			}
			rates[h.Amount.Currency] = rate
			if rate.From != "" {
				n.Rates = append(n.Rates, rate)
			}
		}
		if rate.From != "" {
			h.Worth, _ = rate.Convert(h.Amount) // One too large to convert is named with those that have no rate.
		}
		n.TotalMinor += h.Worth.Minor
	}
	return n, nil
}

func (r Reader) holdings() (holdings []Holding, err error) {
	accounts, err := r.Accounts()
	if err != nil {
		return nil, err
	}
	for _, a := range accounts {
		holdings = append(holdings, Holding{Name: a.Name, Amount: a.Balance})
	}
	debts, err := r.Debts()
	for _, d := range debts {
		if d.Borrowed {
			d.Open = d.Open.Neg()
		}
		holdings = append(holdings, Holding{Name: d.Person, IsDebt: true, Amount: d.Open})
	}
	return slices.DeleteFunc(holdings, func(h Holding) bool { return h.Amount.Minor == 0 }), err
}
