package phrase_test

import (
	"slices"
	"testing"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/phrase"
	"tuppence/models"
)

func TestTheHelpsExamplesAreReadInEveryLanguage(t *testing.T) {
	want := []models.Kind{
		models.Expense, models.Expense, models.Expense, models.Income, models.Refund, models.Transfer,
		models.Expense, models.Repayment, models.Loan,
	}
	const shared = 6
	for _, language := range lang.Languages() {
		reader, c := phrase.For(language), household("EUR")
		c.Accounts = append(c.Accounts, accounts("Sparkonto", "Ahorro", "Livret", "Poupança")...)
		examples := slices.DeleteFunc(lang.For(language).Say("help.entries"), func(s chat.Span) bool { return s.Use != chat.Typed })
		for i, kind := range want {
			got := reader.Read(examples[i].Text, c)
			if got.Verdict != phrase.Entries || got.Drafts[0].Kind != kind || (got.Drafts[0].Split != nil) != (i == shared) ||
				kind == models.Loan && got.Drafts[0].Incoming || kind == models.Transfer && got.Drafts[0].Account != "Main" {
				t.Errorf("%s: %q is read as %s", language, examples[i].Text, summary(got))
			}
		}
		if got := reader.Correction(examples[len(want)].Text, c); got.Verdict != phrase.Entries || !sameAmount(got.Drafts[0].Amount, "4.5") {
			t.Errorf("%s: %q is read as %s", language, examples[len(want)].Text, summary(got))
		}
	}
}
