package phrase_test

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tuppence/bot/lang"
	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/money"
)

const today models.Day = "2026-04-10" // A Friday.

func household(home money.Currency) phrase.Context {
	return phrase.Context{
		Today: today, Currency: home, Known: []money.Currency{home},
		Accounts:   accounts("Main", "Visa", "Savings"),
		Adults:     3,
		Categories: []string{"Groceries", "Eating out", "Transport", "Housing", "Utilities", "Health", "Shopping", "Fun", "Travel", "Salary", "Other"},
		Members:    []string{"Ana", "Ben", "Cleo"},
	}
}

// summary writes a reading on one line, with every field that is set.
func summary(r phrase.Reading) string {
	var refusal *models.Refusal
	switch {
	case r.Verdict == phrase.Chatter:
		return "chatter"
	case r.Verdict == phrase.Unreadable:
		return "unreadable"
	case r.Verdict == phrase.ForGoal:
		return fmt.Sprintf("goal %d %s", r.Saving.Goal, r.Saving.Amount)
	case errors.As(r.Fault, &refusal):
		return fmt.Sprintf("%s %q", refusal.Reason, refusal.Args[0].Text)
	}
	lines := make([]string, len(r.Drafts))
	for n, d := range r.Drafts {
		var fields []string
		show := func(format string, value any) {
			if text := fmt.Sprint(value); text != "" && text != "[]" && text != "0" && text != "false" {
				fields = append(fields, strings.Replace(format, "_", text, 1))
			}
		}
		show("_", d.Kind)
		show("_", d.Amount)
		show("_", d.Currency)
		show("'_'", d.Description)
		show("_", d.Date)
		show("category=_", d.Category)
		show("account=_", d.Account)
		show("to=_", d.To)
		show("tags=_", d.Tags)
		show("charged=_", d.Charged)
		show("private", d.Private)
		show("person=_", d.Person)
		show("payer=_", d.Payer)
		show("incoming", d.Incoming)
		show("due=_", d.Due)
		if d.Split != nil {
			fields = append(fields, "split"+portions(d.Split.Among))
		}
		show("parts_", portions(d.Parts))
		show("of=_", d.RefundOf)
		show("hint=_", d.Hint)
		show("amount?_", d.Ambiguity.Amounts)
		show("currency?_", d.Ambiguity.Currencies)
		show("date?_", d.Ambiguity.Dates)
		show("movement?_", d.Ambiguity.Movements)
		lines[n] = strings.Join(fields, " ")
	}
	return strings.Join(lines, "; ")
}

func portions(all []models.Portion) string {
	texts := make([]string, len(all))
	for n, p := range all {
		if texts[n] = p.Name; p.Name == "" {
			texts[n] = "me"
		}
		if p.Amount != "" {
			texts[n] += ":" + p.Amount
		}
		if p.Weight != 0 {
			texts[n] += fmt.Sprintf("×%d", p.Weight)
		}
	}
	return fmt.Sprint(texts)
}

// accounts gives each name the kind that "/account add" would, in any of the languages.
func accounts(names ...string) (all []models.Account) {
	for n, name := range names {
		account := models.Account{Name: name}
		account.ID = models.AccountID(n + 1)
		for _, language := range lang.Languages() {
			account.Kind = cmp.Or(account.Kind, phrase.For(language).AccountKind(name))
		}
		account.Kind = cmp.Or(account.Kind, models.Bank)
		all = append(all, account)
	}
	return all
}
