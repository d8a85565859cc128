package plan

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// payMember makes a payment between members: a cost that is all the receiver's share.
func (b *builder) payMember(other models.Member) error {
	e := b.entry
	if other.ID == e.Member {
		return models.Refuse("pay_yourself")
	}
	payer, receiver := e.Member, other.ID
	gift, err := b.isGiftToChild(other)
	if err != nil {
		return err
	}
	if gift {
		return b.payChild(other)
	}
	e.To = b.accountOf(other)
	if b.incoming {
		payer, receiver, e.Account, e.To, b.incoming = receiver, payer, e.To, e.Account, false
	}
	e.Kind, e.Payer, e.Shares = models.Repayment, payer, []models.Share{{Member: receiver, Minor: 1}}
	return nil
}

// isGiftToChild reports whether a payment goes to a child who is owed nothing. A loan to a child is still a loan.
func (b *builder) isGiftToChild(other models.Member) (bool, error) {
	payer, receiver := b.House.Member(b.entry.Member), other
	if b.incoming {
		payer, receiver = receiver, payer
	}
	if b.entry.Kind != models.Repayment || b.item.Settles || receiver.Role != models.Child || !payer.Role.Covers(models.Adult) {
		return false, nil
	}
	standings, err := b.Reader.Balances(models.MemberLedger)
	if err != nil {
		return false, fmt.Errorf("read what a child is owed: %w", err)
	}
	return !slices.ContainsFunc(standings, func(s report.Balance) bool { return s.Target == int64(receiver.ID) && s.Amount.Minor > 0 }), nil
}

// payChild makes a payment to a child a transfer to their own account, which nobody owes back.
func (b *builder) payChild(other models.Member) error {
	e := b.entry
	e.Kind = models.Transfer
	if b.incoming {
		e.To = b.ownAccount(b.Actor)
		e.Account, b.incoming = e.To, false
		e.Account = b.accountOf(other)
	} else {
		e.To = b.ownAccount(other)
	}
	if e.To == e.Account {
		return models.Refuse("same_account", models.TextArg(b.House.Account(e.To).Name))
	}
	return nil
}

// accountOf is the other member's side of a payment: their default account, one of
// their own, or one that is nobody's, and above all one in the payment's currency.
// With none of those, the money stays where it is.
func (b *builder) accountOf(other models.Member) models.AccountID {
	if other.Role == models.Guest {
		return b.ownAccount(other)
	}
	mine := b.House.Account(b.entry.Account)
	theirs, best := mine.ID, 0
	for _, account := range models.Live(b.House.Accounts) {
		var rank int
		switch {
		case mine.ID == 0 || !account.IsSpending() || account.Joint:
			continue
		case account.ID == other.DefaultAccount:
			rank = 4
		case account.OwnerID == other.ID:
			rank = 3
		case account.OwnerID != 0:
			continue
		case account.ID == mine.ID:
			rank = 2
		case mine.OwnerID != 0:
			rank = 1
		default:
			continue
		}
		if account.Currency == cmp.Or(b.item.Currency, mine.Currency) {
			rank += 4
		}
		if rank > best {
			theirs, best = account.ID, rank
		}
	}
	return theirs
}

// checkSettling compares a new payment between members with what is owed. One
// that claims to settle up is refused above that; of any other, the card warns.
func (b *builder) checkSettling() error {
	it, e := b.item, b.entry
	if b.old != nil || it.Kind != models.Repayment || e.Payer == 0 || e.Paid.Minor == 0 || b.Actor.Role.SeesOnlyOwn() {
		return nil
	}
	tabs, err := b.Reader.Owed()
	if err != nil {
		return fmt.Errorf("read what members owe: %w", err)
	}
	owed, receiver := money.Amount{Currency: e.Paid.Currency}, e.Shares[0].Member
	if i := slices.IndexFunc(tabs, func(t report.Tab) bool { return t.Currency == owed.Currency }); i >= 0 {
		owed.Minor = tabs[i].Payable(e.Payer, receiver)
	}
	if -e.Paid.Minor <= owed.Minor {
		return nil
	}
	args := []models.MessageArg{models.TextArg(b.House.Member(e.Payer).Name), models.TextArg(b.House.Member(receiver).Name), models.AmountArg(owed)}
	if it.Settles {
		return models.Refuse("oversettled", args...)
	}
	b.Note("note.oversettled", args...)
	return nil
}
