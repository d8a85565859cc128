package report

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// DebtBalance is a debt with an outsider, and what is left of it.
type DebtBalance struct {
	models.Debt
	// Open is never negative: Borrowed says which way it is owed.
	Open money.Amount
}

// Overdue reports whether something is still open after the due date.
func (d DebtBalance) Overdue(today models.Day) bool {
	return d.Due != "" && d.Due < today && d.Open.Minor != 0 && !d.Retired
}

// AllDebts lists every debt that the audience may see, repaid and written off ones too, the soonest due first.
func (r Reader) AllDebts() ([]DebtBalance, error) {
	balances, err := r.Balances(models.DebtLedger)
	open := make(map[models.DebtID]int64, len(balances))
	for _, b := range balances {
		open[models.DebtID(b.Target)] = b.Amount.Abs().Minor
	}
	var debts []DebtBalance
	for _, debt := range r.House.Debts {
		if r.audience.sees(debt.MemberID) {
			debts = append(debts, DebtBalance{debt, money.Amount{Minor: open[debt.ID], Currency: debt.Currency}})
		}
	}
	slices.SortFunc(debts, func(a, b DebtBalance) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Due, models.LastDay), cmp.Or(b.Due, models.LastDay)), cmp.Compare(a.Person, b.Person), cmp.Compare(a.ID, b.ID))
	})
	return debts, err
}

// Debts lists the debts that are still open, the soonest due first.
func (r Reader) Debts() ([]DebtBalance, error) {
	debts, err := r.AllDebts()
	return slices.DeleteFunc(debts, func(d DebtBalance) bool { return d.Retired || d.Open.Minor == 0 }), err
}

// DebtStory is a debt and one page of its loans and repayments.
type DebtStory struct {
	DebtBalance
	Page
}

// Debt gives one debt, with up to size of its entries after a cursor, newest first.
func (r Reader) Debt(id models.DebtID, after Cursor, size int) (story DebtStory, err error) {
	debts, err := r.AllDebts()
	if err != nil {
		return story, err
	}
	debt := models.Find(debts, id)
	if debt == nil {
		return story, models.Refuse("unknown_debt")
	}
	story.DebtBalance = *debt
	story.Page, err = r.Find(Query{Debt: id}, after, size)
	return story, err
}
