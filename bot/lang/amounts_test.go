package lang_test

import (
	"testing"

	"tuppence/bot/lang"
	"tuppence/models/money"
)

func TestAmountsAreWrittenAsTheRegionWritesThem(t *testing.T) {
	for _, test := range []struct {
		locale                    string
		amount                    money.Amount
		withSign, withCode, round string
	}{
		{"en-GB", money.Amount{Minor: 123450, Currency: "GBP"}, "£1,234.50", "1,234.50 GBP", "£1,234.50"},
		{"en-US", money.Amount{Minor: -12000, Currency: "USD"}, "-$120.00", "-120.00 USD", "-$120"},
		{"de-DE", money.Amount{Minor: 123400, Currency: "EUR"}, "1.234,00\u00a0€", "1.234,00 EUR", "1.234\u00a0€"},
		{"en-IN", money.Amount{Minor: 12345678, Currency: "INR"}, "₹1,23,456.78", "1,23,456.78 INR", "₹1,23,456.78"},
		{"en-US", money.Amount{Minor: 1200, Currency: "JPY"}, "¥1,200", "1,200 JPY", "¥1,200"},
	} {
		l := lang.For(test.locale)
		got := [3]string{l.WithSign(test.amount), l.WithCode(test.amount), l.Round(test.amount)}
		if want := [3]string{test.withSign, test.withCode, test.round}; got != want {
			t.Errorf("%s: got %q, want %q", test.locale, got, want)
		}
	}
}

func BenchmarkWithSign(b *testing.B) {
	l := lang.For("en-GB")
	for b.Loop() {
		l.WithSign(money.Amount{Minor: 123450, Currency: "GBP"})
	}
}
