package phrase_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/bojanz/currency"

	"tuppence/bot/phrase"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
	"tuppence/models/money"
)

// movement is a labelled message. Its accounts are given by their kinds.
type movement struct {
	Text, Locale, Amount string
	Kind                 models.Kind
	Account, To          models.AccountKind
}

// usualHousehold has one account of each kind, named as is usual in the locale.
func usualHousehold(locale string) phrase.Context {
	parsed := currency.NewLocale(locale)
	home, _ := currency.ForCountryCode(parsed.Territory)
	c := household(money.Currency(home))
	c.Today = "2026-11-18"
	c.Accounts = accounts(map[string][]string{
		"en": {"Checking", "Visa", "Savings", "Cash"},
		"de": {"Giro", "Visa", "Tagesgeld", "Bargeld"},
		"es": {"Corriente", "Visa", "Ahorros", "Efectivo"},
		"fr": {"Courant", "Visa", "Livret", "Espèces"},
		"pt": {"Corrente", "Visa", "Poupança", "Dinheiro"},
	}[parsed.Language]...)
	return c
}

// outcome is "right", "asked" for a card with a question, "unread" for no card, or "wrong".
func (m movement) outcome(got phrase.Reading, c phrase.Context) string {
	if got.Verdict != phrase.Entries {
		return "unread"
	}
	kindOf := func(name string) models.AccountKind {
		if found := models.Exactly(c.Accounts, name); len(found) == 1 {
			return found[0].Kind
		}
		return ""
	}
	d := got.Drafts[0]
	// With no account named the bank is the default, and the card asks about a name that is unknown.
	account, to := kindOf(cmp.Or(d.Account, c.Accounts[0].Name)), kindOf(d.To)
	switch {
	case len(got.Drafts) > 1:
		return "wrong"
	case slices.ContainsFunc(got.Drafts, inDoubt), account == "", d.Kind == models.Transfer && (to == "" || to == account):
		return "asked"
	case d.Kind == m.Kind && sameAmount(d.Amount, m.Amount) && cmp.Or(d.Currency, c.Currency) == c.Currency && account == m.Account && to == m.To:
		return "right"
	}
	return "wrong"
}

// scoreMovements reads each message of a file as if it were sent to the group, and again as if sent to the bot.
func scoreMovements(t *testing.T, path, set string) {
	rows := readLines[movement](t, path)
	var misses []string
	for _, where := range []string{"group", "direct"} {
		counts := map[string]int{}
		for n, m := range rows {
			c := usualHousehold(m.Locale)
			c.Addressed = where == "direct"
			got := phrase.For(m.Locale).Read(m.Text, c)
			outcome := m.outcome(got, c)
			counts[outcome]++
			if outcome != "right" {
				misses = append(misses, fmt.Sprintf("%s, %s: line %d", where, outcome, n+1))
				t.Logf("%s, %s: %q is %s; want %s %s %s %s", where, outcome, m.Text, summary(got), m.Kind, m.Amount, m.Account, m.To)
			}
		}
		t.Logf("%s, %s: %d messages: %d right, %d asked, %d unread, %d wrong",
			set, where, len(rows), counts["right"], counts["asked"], counts["unread"], counts["wrong"])
	}
	checkMisses(t, set, misses)
}

// TestMovementAccuracy scores each model-labelled set in testdata. To measure, add a fresh one and run with -v.
func TestMovementAccuracy(t *testing.T) {
	paths, _ := filepath.Glob("testdata/movements*.jsonl")
	if len(paths) == 0 {
		t.Fatal("no sets in testdata")
	}
	for _, path := range paths {
		scoreMovements(t, path, filepath.Base(path))
	}
}

func TestSharedMovementAccuracy(t *testing.T) {
	scoreMovements(t, shareddata.Path(t, "movements.jsonl"), "shared-movements")
}

// These are other words for the kinds of fault that the sets showed.
func TestAWordThatMaySayMoreIsNeverLeftUnused(t *testing.T) {
	for _, c := range []struct {
		want string
		movement
	}{
		{"asked", movement{"ikea return 35", "en-US", "35", models.Refund, models.Bank, ""}},
		{"right", movement{"train return 12.40", "en-GB", "12.40", models.Expense, models.Bank, ""}},
		{"asked", movement{"bought a cash register toy 19.99", "en-US", "19.99", models.Expense, models.Bank, ""}},
		{"right", movement{"roof repair 700 paid out of savings", "en-US", "700", models.Expense, models.Savings, ""}},
		{"right", movement{"insurance paid out 700", "en-US", "700", models.Income, models.Bank, ""}},
		{"right", movement{"nos han cobrado la luz 61,20", "es-ES", "61.20", models.Expense, models.Bank, ""}},
		{"right", movement{"regalo 21 visa", "es-ES", "21", models.Expense, models.Card, ""}},
		{"right", movement{"la abuela me regaló 50", "es-ES", "50", models.Income, models.Bank, ""}},
		{"asked", movement{"tarifa do visa 12,00", "pt-BR", "12", models.Expense, models.Card, ""}},
		{"asked", movement{"tirei 80 no Saque Fácil da esquina", "pt-BR", "80", models.Transfer, models.Bank, models.Cash}},
		{"right", movement{"visa groceries 50", "en-US", "50", models.Expense, models.Card, ""}},
		{"asked", movement{"new kitchen deposit 900 out of savings", "en-US", "900", models.Expense, models.Savings, ""}},
		{"right", movement{"deposited the cash from the garage sale 140", "en-US", "140", models.Transfer, models.Cash, models.Bank}},
		{"right", movement{"mis 1 500 sur le livret", "fr-FR", "1500", models.Transfer, models.Bank, models.Savings}},
		{"right", movement{"ils m'ont remboursé 20 sur la visa", "fr-FR", "20", models.Refund, models.Card, ""}},
		{"right", movement{"tirei 600 da poupança para a fatura", "pt-BR", "600", models.Transfer, models.Savings, models.Card}},
	} {
		house := addressed(usualHousehold(c.Locale))
		got := phrase.For(c.Locale).Read(c.Text, house)
		if outcome := c.outcome(got, house); outcome != c.want {
			t.Errorf("%q is %s, and should be %s: %s", c.Text, outcome, c.want, summary(got))
		}
	}
}
