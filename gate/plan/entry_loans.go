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
	if b.old != nil || !isExpense || it.Private || it.To != "" || it.ToID != 0 {
		return nil
	}
	loan := b.loanNamed(it.Description)
	switch {
	case loan.ID == 0 || loan.ID == it.AccountID:
	case it.Split == nil && it.Parts == nil:
		it.Kind, it.ToID = models.Transfer, loan.ID
	case it.Rule == 0: // A rule's own card has said so.
		b.WarnOfSplitLoanPayment(it.Description)
	}
	return nil
}

// loanNamed gives the one loan that has a name, or a zero account.
func (p *Planner) loanNamed(name string) models.Account {
	loans := slices.DeleteFunc(p.usableAccounts(), func(a models.Account) bool { return a.Kind != models.LoanAccount })
	if named := models.Exactly(loans, name); len(named) == 1 {
		return named[0]
	}
	return models.Account{}
}

// WarnOfSplitLoanPayment says that a split cost with a loan's name does not lower that loan.
func (p *Planner) WarnOfSplitLoanPayment(description string) {
	if loan := p.loanNamed(description); loan.ID != 0 {
		p.Note("note.loan_split", models.TextArg(loan.Name))
	}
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
