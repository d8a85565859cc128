package plan

import (
	"cmp"

	"tuppence/models"
	"tuppence/models/money"
)

// reshape prepares an edit that makes another sort of payment of an entry, such as a transfer of an expense.
// It clears the entry's other side, which the later steps then fill in as they do for a new entry.
// The entry's own account keeps its money, going the same way unless the item says otherwise.
func (b *builder) reshape(kind models.Kind) error {
	e := b.entry
	if e.Kind == models.Adjustment || kind == models.Adjustment {
		return models.Refuse("kind_is_fixed", models.NumberArg(e.Number))
	}
	b.reshaped = true
	b.incoming = b.arrives(kind, e.Paid.Minor > 0)
	if e.To != 0 && b.incoming {
		// Of money that went between two accounts, it is the arrival that remains.
		e.Account, e.Paid, e.Charged, e.Worth, e.Rates = e.To, e.Received, e.Received, e.Worth.Abs(), nil
	}
	e.To, e.Received, e.Debt, e.Payer, e.Shares = 0, money.Amount{}, 0, 0, nil
	e.Category, e.Parts, e.Interest = 0, nil, money.Amount{}
	if kind == models.Transfer && b.transferArrives() {
		e.Account, e.To, e.Paid = 0, e.Account, e.Charged
	}
	b.old = new(*e)
	return nil
}

// arrives reports whether money comes into the account of an entry of a kind. Before is how it went until now.
func (b *builder) arrives(kind models.Kind, before bool) bool {
	switch {
	case kind.Categorised():
		return kind != models.Expense
	case kind == models.Transfer:
		return false
	case b.item.SameDirection:
		return before
	}
	return b.item.Incoming
}

// transferArrives reports whether an entry that becomes a transfer has its own account on the receiving side.
func (b *builder) transferArrives() bool {
	it, own := b.item, b.entry.Account
	meant := func(shown models.AccountID, name string) (named, isOwn bool) {
		if found := models.Matching(b.usableAccounts(), name); shown == 0 && len(found) == 1 {
			shown = found[0].ID
		}
		return shown != 0 || name != "", shown == own
	}
	if named, isOwn := meant(it.ToID, it.To); named {
		return isOwn
	}
	if named, isOwn := meant(it.AccountID, it.Account); named {
		return !isOwn
	}
	return b.entry.Paid.Minor > 0
}

// changesShape reports whether an edit needs more than new values in the entry's fields.
func (b *builder) changesShape(kind models.Kind) bool {
	e := b.entry
	if kind == e.Kind {
		isDebt := kind == models.Loan || kind == models.Repayment
		return isDebt && b.item.Person != "" && !b.sameParty()
	}
	return !kind.Categorised() || !e.Kind.Categorised()
}

// setPayer makes the entry another member's. It leaves an account that is somebody else's own.
func (b *builder) setPayer() error {
	it, e := b.item, b.entry
	if it.Payer == "" {
		return nil
	}
	if err := b.Require(models.Adult); err != nil {
		return err
	}
	payer := b.Actor
	if it.Payer != models.Speaker {
		var err error
		if payer, err = models.Pick(b.House.ActiveMembers(models.Guest), "member", it.Payer); err != nil {
			return err
		}
	}
	switch {
	case !e.Kind.Categorised() && (e.Kind != models.Transfer || b.old != nil):
		return models.Refuse("no_payer")
	case e.Private && payer.ID != e.Member:
		return models.Refuse("private_payer")
	}
	e.Member = payer.ID
	if b.old == nil {
		b.Note("note.payer", models.TextArg(payer.Name)) // A new entry's card does not otherwise name its member.
	}
	if owner := b.House.Account(e.Account).OwnerID; owner != payer.ID && (owner != 0 || payer.Role == models.Guest) {
		e.Account = 0
	}
	return nil
}

// checkPayer refuses an account that belongs to somebody other than the payer who was named.
func (b *builder) checkPayer() error {
	account := b.House.Account(b.entry.Account)
	if b.item.Payer != "" && account.OwnerID != 0 && account.OwnerID != b.entry.Member {
		return models.Refuse("payer_account", models.TextArg(account.Name), models.TextArg(b.House.Member(account.OwnerID).Name))
	}
	if payer := b.House.Member(b.entry.Member); b.item.Payer != "" && payer.Role == models.Guest && account.ID != 0 && account.OwnerID == 0 {
		return models.Refuse("guest_account", models.TextArg(payer.Name), models.TextArg(account.Name))
	}
	return nil
}

// CheckBankAgrees refuses a version of an entry that turns round, or takes out of its account, money that a bank has listed.
func (p *Planner) CheckBankAgrees(old, next *models.Entry) error {
	if next.Unconverted() {
		return nil
	}
	for _, id := range []models.AccountID{old.Account, old.To} {
		was, is := old.Moves(id), next.Moves(id)
		if id == 0 || !old.Linked(id, false) || cmp.Compare(was, 0) == cmp.Compare(is, 0) {
			continue
		}
		if was > 0 {
			return models.Refuse("bank_says_in", models.TextArg(p.House.Account(id).Name))
		}
		return models.Refuse("bank_says_out", models.TextArg(p.House.Account(id).Name))
	}
	return nil
}
