package phrase_test

import (
	"fmt"
	"testing"

	"tuppence/bot/phrase"
)

func TestMoney(t *testing.T) {
	for _, test := range []struct{ locale, text, want string }{
		{"en-GB", "400", "{[400] [] false} false true"},
		{"en-GB", "0", "{[0] [] false} false true"},
		{"en-GB", "$-5", "{[5] [USD] false} true true"},
		{"en-IN", "₹1,23,456.50", "{[123456.50] [INR] false} false true"},
		{"de-DE", "-1.200,50 €", "{[1200.50] [EUR] false} true true"},
		{"de-DE", "1,200", "{[1200 1.2] [] false} false true"},
		{"de-DE", "zweihundertfünfundvierzig Euro", "{[245] [EUR] true} false true"},
		{"fr-FR", "quatre-vingt-dix-sept euros", "{[97] [EUR] true} false true"},
		{"es-ES", "dos mil trescientos cinco", "{[2305] [] true} false true"},
		{"en-GB", "400 food", "{[] [] false} false false"},
		{"en-GB", "1,23,4", "{[] [] false} false false"},
		{"en-GB", "NaN", "{[] [] false} false false"},
		{"en-GB", "1e3", "{[] [] false} false false"},
		{"en-GB", "a", "{[] [] false} false false"},
		{"en-GB", "", "{[] [] false} false false"},
	} {
		if got := fmt.Sprint(phrase.For(test.locale).Money(test.text, household("EUR"))); got != test.want {
			t.Errorf("%s %q: got %s, want %s", test.locale, test.text, got, test.want)
		}
	}
}

func TestMentionsAndCurrencies(t *testing.T) {
	for _, test := range []struct{ text, mentions, currencies string }{
		{"a taxi for twenty five dollars and 3,50 tip", "[{[25] [USD] true} {[3.50] [] false}]", "[USD]"},
		{"on 2026-03-02 it was 1.200, all in CHF", "[{[1200 1.2] [] false}]", "[CHF]"},
		{"€61.35 of €120, or 50 kr", "[{[61.35] [EUR] false} {[120] [EUR] false} {[50] [SEK NOK DKK ISK] false}]", "[EUR SEK NOK DKK ISK]"},
		{"try the top one", "[{[1] [] true}]", "[]"},
	} {
		r, c := phrase.For("en-GB"), household("EUR")
		if got := fmt.Sprint(r.Mentions(test.text, c)); got != test.mentions {
			t.Errorf("%q: got %s, want %s", test.text, got, test.mentions)
		}
		if got := fmt.Sprint(r.Currencies(test.text, c)); got != test.currencies {
			t.Errorf("%q: got %s, want %s", test.text, got, test.currencies)
		}
	}
}

func TestDay(t *testing.T) {
	for _, test := range []struct{ locale, text, past, future string }{
		{"en-GB", "today", "[2026-04-10]", "[2026-04-10]"},
		{"en-GB", "monday", "[2026-04-06]", "[2026-04-13]"},
		{"en-GB", "last friday", "[2026-04-03]", "[2026-04-03]"},
		{"en-GB", "tomorrow", "[]", "[2026-04-11]"},
		{"en-GB", "next friday", "[]", "[2026-04-17]"},
		{"en-GB", "next sunday", "[]", "[2026-04-12 2026-04-19]"},
		{"en-GB", "in 2 weeks", "[]", "[2026-04-24]"},
		{"en-GB", "the 31st", "[2026-03-31]", "[2026-05-31]"},
		{"en-GB", "29 feb", "[2024-02-29]", "[2028-02-29]"},
		{"en-GB", "2027-01-31", "[2027-01-31]", "[2027-01-31]"},
		{"en-US", "22/04", "[2025-04-22]", "[2026-04-22]"},
		{"en", "3/4/26", "[2026-04-03 2026-03-04]", "[2026-04-03 2026-03-04]"},
		{"de-DE", "in 3 Tagen", "[]", "[2026-04-13]"},
		{"de-DE", "1.5.", "[2025-05-01]", "[2026-05-01]"},
		{"pt-BR", "daqui a um mês", "[]", "[2026-05-10]"},
		{"en-GB", "2026-02-30", "[]", "[]"},
		{"en-GB", "2026-03", "[]", "[]"},
		{"en-GB", "friday lunch", "[]", "[]"},
	} {
		r, c := phrase.For(test.locale), household("EUR")
		past, future := fmt.Sprint(r.Day(test.text, c, phrase.Past)), fmt.Sprint(r.Day(test.text, c, phrase.Future))
		if past != test.past || future != test.future {
			t.Errorf("%s %q: got %s and %s, want %s and %s", test.locale, test.text, past, future, test.past, test.future)
		}
	}
}

func TestMonth(t *testing.T) {
	for _, test := range []struct{ locale, text, past, future string }{
		{"en-GB", "2026-03", "2026-03", "2026-03"},
		{"en-GB", "03/2025", "2025-03", "2025-03"},
		{"en-GB", "march", "2026-03", "2027-03"},
		{"en-GB", "april", "2026-04", "2026-04"},
		{"en-GB", "dec", "2025-12", "2026-12"},
		{"en-GB", "march 2024", "2024-03", "2024-03"},
		{"en-GB", "last month", "2026-03", "2026-03"},
		{"es-ES", "marzo de 2025", "2025-03", "2025-03"},
		{"fr-FR", "le mois dernier", "2026-03", "2026-03"},
		{"en-GB", "2026-13", "", ""},
		{"en-GB", "2026", "", ""},
		{"en-GB", "march 3", "", ""},
	} {
		for direction, want := range map[phrase.Direction]string{phrase.Past: test.past, phrase.Future: test.future} {
			if got, ok := phrase.For(test.locale).Month(test.text, household("EUR"), direction); string(got) != want || ok != (want != "") {
				t.Errorf("%s %q: got %q, want %q", test.locale, test.text, got, want)
			}
		}
	}
}

func TestCategory(t *testing.T) {
	for _, test := range []struct{ locale, text, want string }{
		{"en-GB", "REWE SAGT DANKE 1234", "groceries"},
		{"en-GB", "CARD PAYMENT TO TESCO STORES 3021", "groceries"},
		{"en-US", "UBER *EATS HELP.UBER.COM", "eating_out"},
		{"en-US", "AMZN Mktp US*2K4", "shopping"},
		{"en-GB", "Amazon dog food", "groceries"},
		{"en-GB", "taxi to the hotel", "transport"},
		{"en-GB", "ballet shoes", "shopping"},
		{"en-GB", "ferry tickets", "transport"},
		{"en-GB", "haircut", ""},
		{"en-GB", "wibble", ""},
		{"de-DE", "Stromrechnung", "utilities"},
		{"de-DE", "Kinderschuhe", "shopping"},
		{"fr-FR", "billets de train", "transport"},
		{"pt-BR", "conta de luz", "utilities"},
	} {
		if got := phrase.For(test.locale).Category(test.text); got != test.want {
			t.Errorf("%s %q: got %q, want %q", test.locale, test.text, got, test.want)
		}
	}
}
