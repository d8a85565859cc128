package report

import (
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// LoanStanding is what is owed on a loan account, and when that will be paid off.
type LoanStanding struct {
	models.Account
	Owed money.Amount
	// Monthly is what its rules pay in an average month or, with none, its latest regular payment. It is zero if there is neither.
	Monthly money.Amount
	// Ends is the calendar month of the last payment. It is empty if such payments would never clear the loan.
	Ends models.Month
}

// calendarMonths counts months from their first day, as a lender does.
const calendarMonths = models.Payday(1)

// Loans reads the loan accounts that the audience may see.
func (r Reader) Loans(today models.Day) ([]LoanStanding, error) {
	if !slices.ContainsFunc(r.House.Accounts, func(a models.Account) bool { return a.Kind == models.LoanAccount }) {
		return nil, nil
	}
	accounts, err := r.Accounts()
	if err != nil {
		return nil, err
	}
	var loans []LoanStanding
	for _, account := range accounts {
		if account.Kind != models.LoanAccount {
			continue
		}
		loan := LoanStanding{Account: account.Account, Owed: account.Balance.Neg()}
		var next models.Month
		if loan.Monthly, next, err = r.monthlyPayment(loan.Account, today); err != nil {
			return nil, fmt.Errorf("look for a loan's payments: %w", err)
		}
		if months, ends := loan.YearlyRate.MonthsToRepay(loan.Owed.Minor, loan.Monthly.Minor); ends && months > 0 {
			loan.Ends = next.Add(months - 1)
		}
		loans = append(loans, loan)
	}
	return loans, nil
}

// How far back, and among how many transfers, a loan's regular payment is looked for.
const (
	paymentDays    = 100
	recentPayments = 6
)

// monthlyPayment gives what a loan is paid each month, and the month of the next payment.
func (r Reader) monthlyPayment(loan models.Account, today models.Day) (monthly money.Amount, next models.Month, err error) {
	monthly.Currency, next = loan.Currency, calendarMonths.MonthOf(today)
	rules := slices.DeleteFunc(r.House.RulesPaying(loan, today), func(rule models.Rule) bool {
		return rule.Next(today) == "" || rule.Currency != loan.Currency
	})
	if monthly.Minor = rules.YearlyMinor().DivRound(models.MonthsInYear, 0).IntPart(); monthly.Minor != 0 {
		first := models.LastDay
		for _, rule := range rules {
			first = min(first, rule.Next(today))
		}
		return monthly, calendarMonths.MonthOf(first), nil
	}
	days := models.Days{From: today.Add(-paymentDays), To: models.LastDay}
	transfers, _, err := r.Matching(Query{Kinds: []models.Kind{models.Transfer}, Account: loan.ID, Days: days}, recentPayments)
	for _, e := range transfers {
		isExtra := loan.YearlyRate != 0 && e.Interest.Minor == 0
		if e.To == loan.ID && !isExtra {
			return e.Received, max(next, calendarMonths.MonthOf(e.Day).Add(1)), nil
		}
	}
	return monthly, next, err
}
