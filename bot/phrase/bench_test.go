package phrase

import (
	"testing"

	"tuppence/models"
	"tuppence/models/money"
)

func BenchmarkRead(b *testing.B) {
	c := Context{
		Today: "2026-04-10", Currency: "EUR", Known: []money.Currency{"EUR"},
		Accounts:   []models.Account{{Name: "Main", Kind: models.Bank}, {Name: "Visa", Kind: models.Card}, {Name: "Savings", Kind: models.Savings}},
		Categories: []string{"Groceries", "Eating out", "Transport", "Housing", "Utilities", "Health", "Shopping", "Fun", "Travel", "Salary", "Other"},
		Members:    []string{"Ana", "Ben", "Cleo"},
	}
	for _, message := range []struct{ name, locale, text string }{
		{"short", "en-GB", "coffee 3.50"},
		{"full", "en-GB", "taxi 25 usd yesterday #rome visa"},
		{"batch", "en-GB", "milk 2.10, bread 3, eggs 4.20"},
		{"sentence", "de-DE", "Ich habe gestern 45 Euro für die Winterjacke bezahlt"},
		{"movement", "en-GB", "took the kettle back to argos, 29.99 back on the credit card"},
		{"chatter", "en-GB", "flights are 300 now, wait?"},
	} {
		b.Run(message.name, func(b *testing.B) {
			r := For(message.locale)
			b.ReportAllocs()
			for b.Loop() {
				r.Read(message.text, c)
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, language := range []string{"en", "de"} {
		b.Run(language, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				loadLexicon(language)
			}
		})
	}
}
