package phrase_test

import (
	"reflect"
	"testing"

	"tuppence/bot/phrase"
	"tuppence/models"
)

func TestReshaping(t *testing.T) {
	toSavings := models.Draft{Kind: models.Transfer, To: "Savings"}
	fromSavings := models.Draft{Kind: models.Transfer, Details: models.Details{Account: "Savings"}}
	lent := models.Draft{Kind: models.Loan, Person: "Zoe"}
	borrowed := models.Draft{Kind: models.Loan, Person: "Zoe", Incoming: true}
	repaid := models.Draft{Kind: models.Repayment, Person: "Ben", Incoming: true}
	benPaid := models.Draft{Payer: "Ben"}
	parts := func(first, second string) models.Draft {
		return models.Draft{Parts: []models.Portion{{Name: "Groceries", Amount: first}, {Name: "Fun", Amount: second}}}
	}
	for locale, examples := range map[string]map[string]models.Draft{
		"en-GB": {
			"transfer to Savings": toSavings, "no, it was a transfer to savings": toSavings, "to a transfer from Savings": fromSavings,
			"loan to Zoe": lent, "lent Zoe": lent, "borrowed from Zoe": borrowed, "loan from Zoe": borrowed,
			"loan Zoe":           {Kind: models.Loan, Person: "Zoe", SameDirection: true},
			"repayment from Ben": repaid, "Ben paid back": repaid, "repaid by Ben": repaid,
			"paid by Ben": benPaid, "Ben paid": benPaid, "payer ben": benPaid, "paid by me": {Payer: models.Speaker},
			"groceries 150, fun 62": parts("150", "62"), "split 150 groceries and 62.50 fun": parts("150", "62.50"),
			"groceries 150 fun 62": parts("150", "62"), "groceries: 150\nfun: rest": parts("150", ""), "groceries, fun 62": parts("", "62"),
		},
		"de-DE": {
			"Umbuchung auf Savings": toSavings, "Umbuchung von Savings": fromSavings, "Darlehen an Zoe": lent, "geliehen von Zoe": borrowed,
			"Rückzahlung von Ben": repaid, "bezahlt von Ben": benPaid, "Ben hat bezahlt": benPaid, "groceries 150,50, fun Rest": parts("150.50", ""),
		},
		"es-ES": {
			"transferencia a Savings": toSavings, "préstamo a Zoe": lent, "préstamo de Zoe": borrowed, "devolución de Ben": repaid,
			"pagado por Ben": benPaid, "groceries 150 y el resto fun": parts("150", ""),
		},
		"fr-FR": {
			"virement vers Savings": toSavings, "prêt à Zoe": lent, "emprunté à Zoe": borrowed, "remboursement de Ben": repaid,
			"remboursement": {Kind: models.Refund}, "payé par Ben": benPaid, "Ben a payé": benPaid, "groceries 150 et fun 62": parts("150", "62"),
		},
		"pt-BR": {
			"transferência para Savings": toSavings, "empréstimo para Zoe": lent, "empréstimo da Zoe": borrowed, "devolução do Ben": repaid,
			"pago pelo Ben": benPaid, "groceries 150 e fun 62": parts("150", "62"),
		},
	} {
		for text, want := range examples {
			got := phrase.For(locale).Correction(text, household("EUR"))
			if got.Verdict != phrase.Entries || !reflect.DeepEqual(got.Drafts[0], want) {
				t.Errorf("%s %q: got %+v", locale, text, got)
			}
		}
	}
}

func TestOtherCorrectionsAreNotReshaping(t *testing.T) {
	for _, text := range []string{
		"groceries 15, yesterday", "groceries, visa", "groceries 15 visa", "groceries 15, amount 14", "groceries 15, 3 march", "milk 2, bread 3",
		"loan interest", "paid by card", "transfer fee", "bank transfer", "groceries not fun", "no, 15 groceries", "tea 15 groceries", "2 tickets fun 30",
	} {
		for _, d := range phrase.For("en-GB").Correction(text, household("EUR")).Drafts {
			if len(d.Parts) > 0 || d.Payer != "" || d.Person != "" || d.Kind == models.Transfer {
				t.Errorf("%q: got %+v", text, d)
			}
		}
	}
}

func FuzzReshaping(f *testing.F) {
	for _, seed := range []string{"groceries 150, fun rest", "transfer from Main to Savings", "loan to Zoe", "paid by Ben"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, d := range phrase.For("en-GB").Correction(text, household("EUR")).Drafts {
			if len(d.Parts) == 1 {
				t.Errorf("%q has one part", text)
			}
		}
	})
}
