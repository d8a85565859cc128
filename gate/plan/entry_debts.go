package plan

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/report"
)

// memberMeant is the answer to "Which debt?" that picks a member over an outsider of the same name.
const memberMeant models.DebtID = -1

// setDebt finds the other side of a loan or a repayment: a member, or an outsider's debt.
func (b *builder) setDebt() error {
	it, e := b.item, b.entry
	if e.Kind != models.Loan && e.Kind != models.Repayment {
		return nil
	}
	if b.old != nil && !b.reshaped {
		if b.old.To == b.old.Account { // A payment between members that moved no money still moves none.
			e.To = e.Account
		}
		return nil
	}
	if it.Person == "" && it.DebtID == 0 {
		return models.Refuse("needs_person")
	}
	members := models.Exactly(b.House.Members, it.Person)
	open, err := b.repayable(len(members) > 0)
	noOutsider := it.DebtID == 0 && len(open) == 0
	switch {
	case err != nil:
		return fmt.Errorf("read the open debts: %w", err)
	case len(members) > 0 && (it.DebtID == memberMeant || noOutsider || it.Settles):
		return b.payMember(members[0])
	case e.Kind == models.Loan || b.Actor.Role.SeesOnlyOwn():
		return b.Require(models.Adult)
	case len(open) == 0:
		return models.Refuse("no_debt", models.TextArg(cmp.Or(it.Person, b.House.Debt(it.DebtID).Person)))
	case len(open) == 1 && (len(members) == 0 || it.DebtID != 0):
		// A saved entry keeps its currency, and is refused later if the debt is in another.
		e.Debt, e.Paid.Currency = open[0].ID, cmp.Or(e.Paid.Currency, open[0].Currency)
		return nil
	}
	var options []models.Option
	for _, member := range members {
		options = append(options, b.choice(models.TextArg(member.Name), FieldDebt, FormatID(memberMeant)))
	}
	for _, debt := range open {
		options = append(options, b.choice(models.TextArg(debt.Person+" · "+debt.Open.String()), FieldDebt, FormatID(debt.ID)))
	}
	b.AskFor(models.NewMessage("ask.debt"), options...)
	return nil
}

// sameParty reports whether a correction names the person and the direction that the entry already has.
func (b *builder) sameParty() bool {
	it, e := b.item, b.old
	if e.Debt != 0 {
		sameDirection := it.SameDirection || it.Incoming == (e.Paid.Minor > 0)
		return sameDirection && len(models.Matching([]models.Debt{b.House.Debt(e.Debt)}, it.Person)) > 0
	}
	other := e.Payer
	if !it.Incoming && len(e.Shares) > 0 {
		other = e.Shares[0].Member
	}
	return len(models.Matching([]models.Member{b.House.Member(other)}, it.Person)) > 0
}

// repayable lists the open debts that a repayment could be for.
func (b *builder) repayable(wholeName bool) ([]report.DebtBalance, error) {
	it := b.item
	if b.entry.Kind != models.Repayment {
		return nil, nil
	}
	open, err := b.Reader.Debts()
	open = slices.DeleteFunc(open, func(d report.DebtBalance) bool {
		return d.Borrowed == b.incoming || it.DebtID != 0 && d.ID != it.DebtID
	})
	if it.DebtID == 0 && wholeName {
		open = models.Exactly(open, it.Person)
	} else if it.DebtID == 0 {
		open = models.Matching(open, it.Person)
	}
	currency := cmp.Or(it.Currency, b.entry.Paid.Currency)
	if same := slices.DeleteFunc(slices.Clone(open), func(d report.DebtBalance) bool { return d.Currency != currency }); len(same) > 0 {
		open = same
	}
	return open, err
}

// openDebt ties a new loan to the debt that this person already has in its currency, or to a new one.
func (b *builder) openDebt() error {
	it, e := b.item, b.entry
	if e.Paid.Minor == 0 || e.Debt == 0 && e.Kind != models.Loan {
		return nil
	}
	debt := b.House.Debt(e.Debt)
	if e.Debt == 0 {
		var err error
		if debt, err = b.debtWith(it.Person, b.incoming); err != nil {
			return err
		}
	}
	e.Debt = debt.ID
	if debt.Currency != e.Paid.Currency {
		return models.Refuse("debt_currency", models.TextArg(debt.Person), models.TextArg(debt.Currency))
	}
	if it.Due != "" {
		if err := CheckDay(it.Due); err != nil {
			return err
		}
		debt.Due = it.Due
		if it.Due < e.Day {
			return models.Refuse("due_before_loan", models.DayArg(e.Day), models.DayArg(it.Due))
		}
	}
	models.Put(&b.Debts, &b.House.Debts, debt)
	return nil
}

// debtWith gives the debt that a person has in the entry's currency, or a new one. It does not add it to the plan.
func (b *builder) debtWith(name string, borrowed bool) (models.Debt, error) {
	person, err := CleanName(name)
	if err != nil {
		return models.Debt{}, err
	}
	debt := b.DebtLike(models.Debt{Person: person, Borrowed: borrowed, Currency: b.entry.Paid.Currency, MemberID: b.Actor.ID})
	open, err := b.Balance(models.DebtLedger, int64(debt.ID), debt.Currency)
	// The date of a loan that has been repaid is not the new loan's.
	if open.Minor == 0 && !b.plansDebt(debt.ID) {
		debt.Due = ""
	}
	return debt, err
}
