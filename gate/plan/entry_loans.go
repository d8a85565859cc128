package plan

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// findLoan makes a payment to a loan of a new expense that is described by that loan's name alone.
// The item keeps the loan, so that a person who then calls it an expense has the last word.
func (b *builder) findLoan() error {
	it := b.item
	isExpense := cmp.Or(it.Kind, models.Expense) == models.Expense && it.Ambiguity.Movements == nil
	isPlain := !it.Private && it.Split == nil && it.Parts == nil
	if b.old != nil || !isExpense || !isPlain || it.To != "" || it.ToID != 0 {
		return nil
	}
	loans := slices.DeleteFunc(b.usableAccounts(), func(a models.Account) bool { return a.Kind != models.LoanAccount })
	if named := models.Exactly(loans, it.Description); len(named) == 1 && named[0].ID != it.AccountID {
		it.Kind, it.ToID = models.Transfer, named[0].ID
	}
	return nil
}

// setInterest takes the interest, and its category, that a person gave for a payment to a loan. Where they gave none, chargeInterest works it out.
func (b *builder) setInterest() (err error) {
	it, e := b.item, b.entry
	if b.old != nil && b.old.To != e.To && e.Kind == models.Transfer {
		e.Interest, e.Category = money.Amount{}, 0
	}
	if !b.paysLoan(e) {
		if it.Interest != "" && b.Ready() {
			return models.Refuse("no_interest")
		}
		return nil
	}
	if it.CategoryID != 0 {
		e.Category = b.House.Category(it.CategoryID).ID
	} else if it.Category != "" {
		if e.Category, err = b.CategoryNamed(it.Category); err != nil {
			return err
		}
	}
	if it.Interest == "" || e.Unconverted() {
		return nil
	}
	if e.Interest, err = SignedAmount(it.Interest, e.Received.Currency); err != nil {
		return err
	}
	if e.Interest.Minor < 0 || e.Interest.Minor > e.Received.Minor {
		return models.Refuse("interest_too_large", models.AmountArg(e.Received))
	}
	return nil
}
