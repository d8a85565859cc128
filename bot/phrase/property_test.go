package phrase_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bojanz/currency"
	"pgregory.net/rapid"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/money"
)

var locales = []string{"en-GB", "en-US", "en-CA", "en-IN", "de-DE", "de-AT", "de-CH", "es-ES", "es-MX", "es-AR", "fr-FR", "fr-CA", "fr-CH", "pt-BR", "pt-PT", "sv-SE"}

// Whatever the bot prints, a person can paste back.
func TestAFormattedAmountReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		locale := rapid.SampledFrom(locales).Draw(t, "locale")
		want := money.Amount{
			Minor:    rapid.Int64Range(1, money.MaxMinor).Draw(t, "minor"),
			Currency: rapid.SampledFrom([]money.Currency{"EUR", "USD", "GBP", "JPY", "KWD", "CHF", "BRL", "INR", "CAD", "SEK"}).Draw(t, "currency"),
		}
		formatter := currency.NewFormatter(currency.NewLocale(locale))
		formatter.CurrencyDisplay = rapid.SampledFrom([]currency.Display{currency.DisplaySymbol, currency.DisplayCode, currency.DisplayNone}).Draw(t, "display")
		value, _ := currency.NewAmount(want.Figure(), string(want.Currency))
		text := formatter.Format(value)

		c := addressed(household(want.Currency))
		if got, _, _ := phrase.For(locale).Money(text, c); len(got.Amounts) != 1 || !sameAmount(got.Amounts[0], want.Figure()) {
			t.Fatalf("%q is %v", text, got)
		}
		got := phrase.For(locale).Read("taxi "+text, c)
		if len(got.Drafts) != 1 || got.Drafts[0].Description != "taxi" || !(label{models.Expense, want.Figure(), want.Currency, today, ""}).fits(got.Drafts[0], want.Currency) {
			t.Fatalf("%q is %s", text, summary(got))
		}
	})
}

func TestADateInFiguresReadsBack(t *testing.T) {
	layouts := map[string]string{"en-US": "1/2/2006", "en-GB": "2 Jan 2006", "de-DE": "02.01.2006", "fr-FR": "02/01/06", "pt-BR": "2006-01-02"}
	rapid.Check(t, func(t *rapid.T) {
		day := today.Add(rapid.IntRange(-3000, 1000).Draw(t, "offset"))
		for locale, layout := range layouts {
			examples{{"taxi 12.50 " + day.Time().Format(layout), "expense 12.50 'taxi' " + string(day)}}.check(t, phrase.For(locale).Read, household("EUR"))
		}
	})
}

// Jumbles of real words reach rules that random bytes rarely do.
func TestJumbledWordsGiveSoundDrafts(t *testing.T) {
	words := strings.Fields(`taxi milk 3 12 0 900 2026 3.50 1.200 1,5 k x + - = , ; : . ( ) / # #a #7 $ € usd try p and with to from on at the a me Ben Zed
		Main Visa cash card groceries category account amount date description not no paid back lent borrowed refund move withdrew split due private each
		march friday last yesterday ago days 3rd two fifty hundred cents bezahlt mit hat de le 🙂 %`)
	rapid.Check(t, func(t *rapid.T) {
		for range 40 {
			gap := rapid.SampledFrom([]string{" ", " ", " ", "", "\n"})
			text := ""
			for _, word := range rapid.SliceOfN(rapid.SampledFrom(words), 1, 9).Draw(t, "words") {
				text += word + gap.Draw(t, "gap")
			}
			checkSound(t, rapid.SampledFrom(locales).Draw(t, "locale"), text)
		}
	})
}

func FuzzReader(f *testing.F) {
	for n, seed := range []string{
		"taxi 25 usd 2026-03-02 = 23.10", "milk 2.10, bread 3 yesterday\n#rome", "dinner 90 split 2:1 with Ben", "target 80: groceries 50, shopping 30",
		"fünfundzwanzig Euro am 3.4.", "lent Alex 1 200,50 € due friday", "no, 14 not 12", "3 x 4.50+1.5k", "move 200 from Main to Savings",
	} {
		f.Add(uint8(n), seed)
	}
	f.Fuzz(func(t *testing.T, locale uint8, text string) {
		checkSound(t, locales[int(locale)%len(locales)], text)
	})
}

var plainDecimal = regexp.MustCompile(`^(0|[1-9]\d*)(\.\d+)?$`)

// checkSound holds every result to what the rest of the bot relies on.
func checkSound(t reporter, locale, text string) {
	r, c := phrase.For(locale), household("EUR")
	r.Currencies(text, c)
	r.Category(text)
	r.Month(text, c, phrase.Future)
	alone, _, _ := r.Money(text, c)
	amounts, days := alone.Amounts, slices.Concat(r.Day(text, c, phrase.Past), r.Day(text, c, phrase.Future))
	for _, mention := range r.Mentions(text, c) {
		amounts = append(amounts, mention.Amounts...)
	}
	for n, reading := range []phrase.Reading{r.Correction(text, c), r.Read(text, c), r.Read(text, addressed(c))} {
		if (reading.Verdict == phrase.Entries) != (len(reading.Drafts) > 0) || (reading.Verdict == phrase.Faulty) != (reading.Fault != nil) {
			t.Errorf("%s %q: the verdict does not match %+v", locale, text, reading)
		}
		for _, d := range reading.Drafts {
			if n > 0 && (d.Kind == "" || (d.Amount == "") == (len(d.Ambiguity.Amounts) == 0)) || d.Description != models.OneLine(d.Description) || sameAmount(d.Amount, "0") {
				t.Errorf("%s %q: unsound draft %+v", locale, text, d)
			}
			amounts = append(append(amounts, d.Ambiguity.Amounts...), d.Amount)
			days = append(append(days, d.Ambiguity.Dates...), d.Date, d.Due)
		}
	}
	for _, amount := range amounts {
		if amount != "" && !plainDecimal.MatchString(amount) {
			t.Errorf("%s %q: amount %q", locale, text, amount)
		}
	}
	for _, day := range days {
		if _, ok := models.ParseDay(string(day)); day != "" && !ok {
			t.Errorf("%s %q: date %q", locale, text, day)
		}
	}
}
