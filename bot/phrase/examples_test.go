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
		models.Expense, models.Expense, models.Repayment, models.Loan, models.Repayment,
	}
	shared := []int{6, 7}
	for _, language := range lang.Languages() {
		reader, c := phrase.For(language), household("EUR")
		c.Debtors = append(c.Debtors, "Alex")
		say := lang.For(language).Say
		examples := slices.DeleteFunc(slices.Concat(say("help.typing"), say("help.sharing"), say("help.correcting")), func(s chat.Span) bool { return s.Use != chat.Typed })
		for i, kind := range want {
			got := reader.Read(examples[i].Text, c)
			if got.Verdict != phrase.Entries || got.Drafts[0].Kind != kind || (got.Drafts[0].Split != nil) != slices.Contains(shared, i) ||
				kind == models.Loan && got.Drafts[0].Incoming || kind == models.Transfer && got.Drafts[0].Account != "Main" {
				t.Errorf("%s: %q is read as %s", language, examples[i].Text, summary(got))
			}
		}
		if got := reader.Correction(examples[len(want)].Text, c); got.Verdict != phrase.Entries || !sameAmount(got.Drafts[0].Amount, "4.5") {
			t.Errorf("%s: %q is read as %s", language, examples[len(want)].Text, summary(got))
		}
	}
}
