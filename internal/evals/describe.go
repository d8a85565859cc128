package evals

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/money"
)

// offered is a change on a card, beside what a case means by leaving a field out.
type offered struct {
	Change
	usual Change
}

func (c Change) String() string {
	words := []string{c.Kind, c.Amount, string(c.Currency), c.Name, c.Category, c.Account, c.To, string(c.Date), c.Tags, c.Every}
	if c.Incoming {
		words = append(words, "received")
	}
	if c.Corrects != "" {
		words = append(words, "correcting "+c.Corrects)
	}
	return "(" + strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), ", ") + ")"
}

// describe lists all that some changes would do, less what follows from the rest: an entry's new tag or debt, and a rule's entries.
func describe(before *models.Household, changes *models.Changes) (card []offered) {
	house := before.With(changes)
	everyday := Change{Kind: string(models.Expense), Currency: house.Currency, Date: today, Account: before.Accounts[0].Name, Payer: house.FirstOwner().Name}
	if account := house.Account(house.FirstOwner().DefaultAccount); account.ID != 0 {
		everyday.Account = account.Name
	}
	for _, change := range changes.Entries {
		now := offered{describeEntry(house, change.After), everyday}
		if change.Before != nil {
			now.usual, now.Corrects = describeEntry(house, change.Before), change.Before.Description
			now.Was = now.usual.Amount
		}
		if change.Before != nil || change.After.Rule == 0 {
			card = append(card, now)
		}
	}
	add := func(change Change) { card = append(card, offered{Change: change}) }
	for _, change := range changes.Rules {
		rule := change.After
		if rule.Retired {
			add(Change{Kind: "stop", Name: rule.Description})
			continue
		}
		card = append(card, offered{Change{
			Kind: "rule", Amount: figure(money.Amount{Minor: rule.AmountMinor, Currency: rule.Currency}), Currency: rule.Currency,
			Date: rule.Starts, Account: house.Account(rule.AccountID).Name, Category: categoryKey(house, rule.CategoryID),
			Every: fmt.Sprint(rule.Every, " ", rule.Period), Incoming: rule.Kind == models.Income,
			Name: rule.Description, Payer: house.Member(rule.MemberID).Name,
		}, everyday})
	}
	for _, change := range changes.Goals {
		card = append(card, offered{Change: describeGoal(change)})
	}
	for _, change := range changes.Trips {
		trip := change.After
		if tag := house.Tag(trip.TagID).Name; view.EndsTrip(change) {
			add(Change{Kind: "stop", Name: tag})
		} else {
			add(Change{Kind: "trip", Currency: trip.Currency, Tags: tag})
		}
	}
	for _, change := range changes.CategoryRules {
		add(Change{Kind: "filing", Name: change.After.Phrase, Category: categoryKey(house, change.After.CategoryID)})
	}
	for _, change := range changes.Budgets {
		add(Change{Kind: "budget", Amount: figure(house.Base(change.After.LimitMinor)), Category: categoryKey(house, change.After.CategoryID)})
	}
	for _, change := range changes.Categories {
		add(Change{Kind: "category", Name: change.After.Name})
	}
	for _, change := range changes.Accounts {
		card = append(card, offered{Change{Kind: "account", Name: change.After.Name, Currency: change.After.Currency}, Change{Currency: house.Currency}})
	}
	for _, change := range changes.Debts {
		if change.Before != nil {
			add(Change{Kind: "debt", Name: change.After.Person, Date: change.After.Due})
		}
	}
	if len(card) == 0 || !changes.Undoable() {
		add(Change{Kind: "other"})
	}
	return card
}

func describeEntry(house *models.Household, e *models.Entry) Change {
	var tags []string
	for _, tag := range e.Tags {
		tags = append(tags, house.Tag(tag).Name)
	}
	slices.Sort(tags)
	change := Change{
		Kind: string(e.Kind), Amount: figure(e.Paid), Currency: e.Paid.Currency, Date: e.Day, Account: house.Account(e.Account).Name,
		To: house.Account(e.To).Name, Category: categoryKey(house, e.Category), Name: cmp.Or(house.Debt(e.Debt).Person, e.Description),
		Tags: strings.Join(tags, " "), Incoming: e.Debt != 0 && e.Paid.Minor > 0, Payer: house.Member(e.Member).Name,
	}
	if e.Void {
		change.Kind = "removal"
	}
	return change
}

// describeGoal gives as the amount what is put aside or, if nothing is, the target.
func describeGoal(change models.Change[models.Goal]) Change {
	goal := change.After
	if goal.Retired {
		return Change{Kind: "stop", Name: goal.Name}
	}
	minor := goal.TargetMinor
	if change.Before != nil && change.Before.SavedMinor != goal.SavedMinor {
		minor = goal.SavedMinor - change.Before.SavedMinor
	}
	return Change{Kind: "goal", Name: goal.Name, Amount: figure(money.Amount{Minor: minor, Currency: goal.Currency}), Date: goal.Deadline}
}

func figure(amount money.Amount) string { return amount.Abs().Decimal().String() }

// categoryKey names a category the same way in every language.
func categoryKey(house *models.Household, id models.CategoryID) string {
	category := house.Category(id)
	return cmp.Or(category.Builtin, category.Name)
}
