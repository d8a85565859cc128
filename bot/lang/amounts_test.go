package lang_test

import (
	"testing"

	"github.com/bojanz/currency"
	"pgregory.net/rapid"

	"tuppence/bot/lang"
	"tuppence/models/money"
)

func TestAmountsAreWrittenAsTheLibraryWouldWriteThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tag := rapid.SampledFrom([]string{"en-GB", "en-IN", "de-CH", "es-ES", "fr-FR", "pt-BR", "nl-NL", "ar-EG", "fa-IR", "mr-IN", "bn-BD", "my-MM"}).Draw(t, "locale")
		a := money.Amount{
			Minor:    rapid.Int64Range(-money.MaxMinor, money.MaxMinor).Draw(t, "minor"),
			Currency: money.Currency(rapid.SampledFrom(currency.GetCurrencyCodes()).Draw(t, "currency")),
		}
		amount, err := currency.NewAmount(a.Figure(), string(a.Currency))
		if err != nil {
			t.Fatal(err)
		}
		if got, want := lang.For(tag).WithSign(a), currency.NewFormatter(currency.NewLocale(tag)).Format(amount); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
