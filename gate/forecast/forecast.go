// Package forecast works out what the recurring entries will do to the household's money.
// It only reads. It lies above package report because the matcher decides which bills are paid already.
package forecast

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/gate/match"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// RateFunc gives today's rate between two currencies, or the zero Rate if there is none.
type RateFunc func(from, to money.Currency) (models.Rate, error)

// projection is a forecast in the making.
type projection struct {
	report.Forecast
	books report.Reader
	house *models.Household
	rate  RateFunc
	rates map[[2]money.Currency]models.Rate
	// balances holds every account's balance after the bills that were applied so far.
	balances map[models.AccountID]int64
}

// Read forecasts some days, of which the first is today. A child is shown nothing.
func Read(books report.Reader, days models.Days, rate RateFunc) (report.Forecast, error) {
	p := &projection{
		Forecast: report.Forecast{Days: days}, books: books, house: books.House, rate: rate,
		rates: map[[2]money.Currency]models.Rate{}, balances: map[models.AccountID]int64{},
	}
	if role := books.Audience().Member.Role; role != "" && !role.Covers(models.Adult) {
		return p.Forecast, nil
	}
	bills, err := p.readBills()
	if err != nil {
		return p.Forecast, err
	}
	if err := p.readAccounts(bills); err != nil {
		return p.Forecast, err
	}
	slices.SortStableFunc(bills, func(a, b bill) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.turn(), b.turn()))
	})
	for _, b := range bills {
		if b.Day > days.To {
			break
		}
		if err := p.apply(b); err != nil {
			return p.Forecast, err
		}
	}
	return p.Forecast, nil
}

// readAccounts reads the balances as they stand today, without the saved entries that are dated later.
func (p *projection) readAccounts(bills []bill) error {
	accounts, err := p.books.Accounts()
	if err != nil {
		return fmt.Errorf("read the accounts: %w", err)
	}
	for _, account := range accounts {
		for _, b := range bills {
			if b.Rule == 0 {
				account.Balance.Minor -= b.entry.Moves(account.ID)
			}
		}
		p.balances[account.ID] = account.Balance.Minor
		kind := match.KindOfAccount(account.Account)
		isEveryday := kind == models.Bank || kind == models.Cash || kind == models.Card
		isPocketMoney := account.OwnerID != 0 && !p.house.Member(account.OwnerID).Role.Covers(models.Adult)
		if !isEveryday || isPocketMoney {
			continue
		}
		worth, err := p.convert(account.Balance, p.house.Currency)
		if err != nil {
			return err
		}
		p.Accounts = append(p.Accounts, report.SpendingAccount{AccountBalance: account, IsCard: kind == models.Card, Worth: worth})
		p.StartMinor += worth.Minor
	}
	return nil
}

// convert gives an amount in another currency. With no rate, the result has no currency.
func (p *projection) convert(amount money.Amount, to money.Currency) (money.Amount, error) {
	if amount.Currency == to || amount.Minor == 0 {
		return money.Amount{Minor: amount.Minor, Currency: to}, nil
	}
	pair := [2]money.Currency{amount.Currency, to}
	rate, asked := p.rates[pair]
	if !asked {
		var err error
		if rate, err = p.rate(amount.Currency, to); err != nil {
			return money.Amount{}, fmt.Errorf("convert %s to %s: %w", amount.Currency, to, err)
		}
		p.rates[pair] = rate
		if rate.From != "" && to == p.house.Currency {
			p.Rates = append(p.Rates, rate)
		}
	}
	if rate.From == "" {
		return money.Amount{}, nil
	}
	converted, _ := rate.Convert(amount) // One too large to convert is left out, like one with no rate.
	return converted, nil
}

// apply adds a bill to the forecast, and moves the balances by it.
func (p *projection) apply(b bill) error {
	for _, account := range []models.AccountID{b.Account, b.To} {
		if account == 0 || b.PaidBy != 0 {
			continue
		}
		if err := p.move(&b, account); err != nil {
			return err
		}
	}
	if b.Rule != 0 && p.Spends(b.Account) && p.Spends(b.To) {
		b.Uncounted = false // Whatever it comes to, it stays in the spending money.
	}
	b.BalanceMinor = p.EndMinor() + b.EffectMinor
	p.Bills = append(p.Bills, b.Bill)
	return nil
}

// move applies one side of a bill.
func (p *projection) move(b *bill, id models.AccountID) error {
	amount, account := b.amountIn(id), p.house.Account(id)
	if p.Spends(id) {
		worth, err := p.convert(amount, p.house.Currency)
		if err != nil {
			return err
		}
		b.EffectMinor += worth.Minor
		b.Uncounted = b.Uncounted || worth.Minor == 0
	}
	moved, err := p.convert(amount, account.Currency)
	if err != nil {
		return err
	}
	before := p.balances[id]
	p.balances[id] += moved.Minor
	// An account at zero or below mostly has no opening balance, so the books cannot tell what it holds.
	overdraws := before > 0 && p.balances[id] < 0 || before == 0 && moved.Minor < 0 && p.wasEmptied(id)
	isNews := !slices.ContainsFunc(p.Overdrafts, func(o report.Overdraft) bool { return o.Account == id })
	if overdraws && isNews && match.KindOfAccount(account) != models.Card {
		balance := money.Amount{Minor: p.balances[id], Currency: account.Currency}
		p.Overdrafts = append(p.Overdrafts, report.Overdraft{Account: id, Bill: b.Bill, Balance: balance})
	}
	return nil
}

// wasEmptied reports whether an account that stands at zero was brought there by an earlier bill.
func (p *projection) wasEmptied(id models.AccountID) bool {
	return slices.ContainsFunc(p.Bills, func(b report.Bill) bool { return b.Account == id && b.PaidBy == 0 && b.Amount.Minor != 0 })
}
