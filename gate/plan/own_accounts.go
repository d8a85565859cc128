package plan

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/models"
)

// ownAccounts lists the live accounts that are a member's own, other than loans and holdings.
func (p *Planner) ownAccounts(member models.Member) []models.Account {
	return slices.DeleteFunc(models.Live(p.House.Accounts), func(a models.Account) bool { return a.OwnerID != member.ID || a.IsLoanOrHolding() })
}

// ownAccount is where a child or a guest keeps their money. If they have no account, the plan opens one.
func (p *Planner) ownAccount(member models.Member) models.AccountID {
	own := p.ownAccounts(member)
	if chosen := models.Find(own, member.DefaultAccount); chosen != nil {
		return chosen.ID
	}
	if len(own) > 0 {
		return own[max(slices.IndexFunc(own, models.Account.IsSpending), 0)].ID
	}
	// Under the person's name alone, every mention of them would be read as the account.
	const suffixChars = len(" (EUR 99)")
	short := models.Shorten(member.Name, MaxNameChars-suffixChars)
	name := fmt.Sprintf("%s (%s)", short, p.House.Currency)
	for n := 2; len(models.Exactly(models.Live(p.House.Accounts), name)) > 0; n++ {
		name = fmt.Sprintf("%s (%s %d)", short, p.House.Currency, n)
	}
	account := models.Account{
		Record: models.NewRecord[models.AccountID](p.House.Accounts, name), Name: name, Kind: models.Cash, Currency: p.House.Currency, OwnerID: member.ID,
	}
	models.Put(&p.Accounts, &p.House.Accounts, account)
	return account.ID
}

// openOwnAccounts makes sure that a guest who pays has an account, and sends a transfer to a child into the child's own.
func (b *builder) openOwnAccounts() {
	it, e := b.item, b.entry
	if member := b.House.Member(e.Member); member.Role == models.Guest && e.Account == 0 {
		b.ownAccount(member)
	}
	if e.Kind != models.Transfer || it.To == "" || len(models.Exactly(b.usableAccounts(), it.To)) > 0 {
		return
	}
	if named := models.Exactly(models.Live(b.House.Members), it.To); len(named) == 1 && named[0].Role == models.Child && b.Actor.Role != models.Guest {
		it.ToID = cmp.Or(it.ToID, b.ownAccount(named[0]))
	}
}
