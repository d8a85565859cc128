package plan

import (
	"slices"
	"strings"

	"tuppence/gate/match"
	"tuppence/models"
)

func isCash(account models.Account) bool { return match.KindOfAccount(account) == models.Cash }

// withoutCash leaves out the accounts that send no alerts, unless there are no others.
func withoutCash(accounts []models.Account) []models.Account {
	if banked := slices.DeleteFunc(slices.Clone(accounts), isCash); len(banked) > 0 {
		return banked
	}
	return accounts
}

// alertAccounts narrows the accounts that an alert may be about. Last digits outrank the member's default account.
func (b *builder) alertAccounts(spending []models.Account) ([]models.Account, error) {
	banked := withoutCash(b.offeredAccounts())
	digits := b.item.Digits
	if digits == "" {
		if slices.ContainsFunc(withoutCash(spending), isCash) {
			return banked, nil
		}
		return withoutCash(spending), nil
	}
	known, err := b.Reader.AccountWithDigits(digits)
	if err != nil {
		return nil, err
	}
	if account := models.Find(b.usableAccounts(), known); account != nil {
		return []models.Account{*account}, nil
	}
	named := slices.DeleteFunc(slices.Clone(banked), func(a models.Account) bool { return !strings.HasSuffix(a.Name, digits) })
	if len(named) == 1 {
		return named, nil
	}
	if len(banked) > 1 && b.item.Account == "" {
		b.AskFor(models.NewMessage("ask.digits", models.TextArg(digits)), b.accountOptions(FieldAccount, banked)...)
	}
	return banked, nil
}

// learnDigits has Confirm remember the account that a person chose for an alert's last digits.
func (b *builder) learnDigits() error {
	digits, account := b.item.Digits, b.House.Account(b.entry.Account)
	// With one account nobody has chosen, and the digits may turn out to be those of an account that is added later.
	if digits == "" || account.ID == 0 || isCash(account) || len(withoutCash(b.usableAccounts())) < 2 {
		return nil
	}
	known, err := b.Reader.AccountWithDigits(digits)
	if err != nil {
		return err
	}
	// A child's card may need no adult, so it must not change where the adults' alerts go.
	if known == account.ID || known != 0 && b.Actor.Role.SeesOnlyOwn() {
		return nil
	}
	b.Digits = append(b.Digits, models.AccountDigits{Digits: digits, Account: account.ID})
	b.Note("note.digits", models.TextArg(digits), models.TextArg(account.Name))
	return nil
}
