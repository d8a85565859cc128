package plan

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// usableAccounts lists the accounts that the actor may name.
func (p *Planner) usableAccounts() []models.Account { return p.House.AccountsFor(p.Actor) }

// spendingAccounts lists the accounts that a member's entry may come from without being told.
func (p *Planner) spendingAccounts(member models.Member) []models.Account {
	if member.Role == models.Guest {
		return p.ownAccounts(member)
	}
	usable := p.usableAccounts()
	if chosen := models.Find(usable, member.DefaultAccount); chosen != nil && !chosen.IsLoanOrHolding() {
		return []models.Account{*chosen}
	}
	if member.Role == models.Child {
		own := slices.DeleteFunc(p.ownAccounts(member), func(a models.Account) bool { return !a.IsSpending() })
		if len(own) > 0 {
			return own
		}
	}
	spending := slices.DeleteFunc(slices.Clone(usable), func(a models.Account) bool {
		return !a.IsSpending() || a.OwnerID != 0 && a.OwnerID != member.ID
	})
	if len(spending) == 0 {
		return slices.DeleteFunc(usable, models.Account.IsLoanOrHolding)
	}
	return spending
}

// offeredAccounts lists the accounts that a question about the entry offers. Only a transfer is offered a loan or a holding.
func (b *builder) offeredAccounts() []models.Account {
	offered := slices.DeleteFunc(b.usableAccounts(), func(a models.Account) bool {
		anothersGuest := b.House.IsGuests(a.ID) && a.OwnerID != b.entry.Member
		return anothersGuest || a.IsLoanOrHolding() && b.entry.Kind != models.Transfer
	})
	if b.Actor.Role == models.Child {
		// A child's own accounts come first. The others that a child may use have no owner.
		slices.SortStableFunc(offered, func(x, y models.Account) int { return cmp.Compare(y.OwnerID, x.OwnerID) })
	}
	return offered
}

func (b *builder) accountOptions(field string, accounts []models.Account) []models.Option {
	options := make([]models.Option, len(accounts))
	for i, account := range accounts {
		options[i] = b.choice(models.TextArg(account.Name), field, FormatID(account.ID))
	}
	return options
}

// account decides one side of the entry: by the ID already shown, by name, or as the only one that it can be.
func (b *builder) account(field string, shown *models.AccountID, name string, have, other models.AccountID, unnamed []models.Account) (models.AccountID, error) {
	if *shown != 0 {
		if account := b.House.Account(*shown); account.Retired && (b.old == nil || *shown != have) {
			return 0, models.Refuse("retired", models.TextArg(account.Name))
		}
		return *shown, nil
	}
	if name == "" && have != 0 {
		return have, nil
	}
	question, candidates := models.NewMessage("ask."+field), unnamed
	if name != "" {
		question = models.NewMessage("ask.account_named", models.TextArg(models.Shorten(name, MaxNameChars)))
		candidates = models.Matching(b.usableAccounts(), name)
	} else {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(a models.Account) bool { return a.ID == other })
	}
	// Money goes to a loan or a holding only when somebody says so.
	if len(candidates) == 1 && (name != "" || !candidates[0].IsLoanOrHolding()) {
		*shown = candidates[0].ID
		return *shown, nil
	}
	if len(candidates) == 0 {
		candidates = slices.DeleteFunc(b.offeredAccounts(), func(a models.Account) bool { return a.ID == other })
		if name != "" {
			question.Key = "ask.account_unknown"
		}
	}
	if len(candidates) == 0 || b.entry.Kind == models.Transfer && len(b.usableAccounts()) < 2 {
		return 0, models.Refuse("needs_second_account")
	}
	b.AskFor(question, b.accountOptions(field, candidates)...)
	return 0, nil
}

func (b *builder) setAccounts() (err error) {
	if len(b.item.Ambiguity.Movements) > 0 {
		b.askMovement()
		return nil
	}
	it, e := b.item, b.entry
	b.openOwnAccounts()
	if e.Kind == models.Transfer && (it.To != "" || it.ToID != 0) {
		if e.To, err = b.account(FieldTo, &it.ToID, it.To, e.To, cmp.Or(it.AccountID, e.Account), nil); err != nil {
			return err
		}
	}
	var spending []models.Account
	if b.reshaped && e.Kind == models.Transfer {
		spending = b.offeredAccounts()
	} else if it.AccountID == 0 {
		spending = b.spendingAccounts(b.House.Member(e.Member))
	}
	if it.AccountID == 0 && it.Source == models.AlertSource {
		if spending, err = b.alertAccounts(spending); err != nil {
			return err
		}
	}
	if e.Account, err = b.account(FieldAccount, &it.AccountID, it.Account, e.Account, e.To, spending); err != nil {
		return err
	}
	if it.Picked && e.Kind == models.Expense && e.Member == b.Actor.ID {
		b.Picked = e.Account
	}
	if it.Menu == FieldAccount {
		b.ShowMenu("ask.account", b.line, b.accountOptions(FieldAccount, b.offeredAccounts()))
	}
	if e.Kind != models.Transfer || e.Account == 0 {
		return nil
	}
	if e.To == 0 && it.To == "" {
		e.To, err = b.account(FieldTo, &it.ToID, "", 0, e.Account, b.offeredAccounts())
	}
	if e.To == e.Account {
		return models.Refuse("same_account", models.TextArg(b.House.Account(e.To).Name))
	}
	return err
}
