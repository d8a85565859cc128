package payee

import (
	"strings"
	"testing"
)

func TestOf(t *testing.T) {
	for text, want := range map[string]Payee{
		"OLIVE GARDEN 0021 TIGARD OR":                    {"olive garden", "Olive Garden"},
		"TRADER JOE S #552":                              {"trader joes", "Trader Joe's"},
		"Trader Joe's":                                   {"trader joes", "Trader Joe's"},
		"AMZN Mktp US*2K4":                               {"amzn", "Amzn"},
		"SQ *BLUE BOTTLE COFFEE SAN FRANCISCO CA":        {"blue bottle coffee", "Blue Bottle Coffee"},
		"DOORDASH*THAI PALACE":                           {"doordash", "Doordash"},
		"PURCHASE AUTHORIZED ON 03/02 SAFEWAY #1 CARD 1": {"safeway", "Safeway"},
		"CARD PAYMENT TO WWW.NETFLIX.COM ON 02-03-2026":  {"netflix", "Netflix"},
		"Kartenzahlung REWE SAGT DANKE. 4410//Berlin/DE": {"rewe", "Rewe"},
		"SEPA-Lastschrift Müller GmbH Mandat 7":          {"muller", "Müller"},
		"COMPRA TARJ. 5540XXXXXXXX1234 MERCADONA, S.A.":  {"mercadona", "Mercadona"},
		"CB CARREFOUR MARKET 12/03":                      {"carrefour market", "Carrefour Market"},
		"Compra no débito - Padaria Estrela":             {"padaria estrela", "Padaria Estrela"},
		"7-ELEVEN 3321":                                  {"7eleven", "7-eleven"},
		"KFC":                                            {"kfc", "KFC"},
		"Card payment 1234":                              {"card payment", "Card payment"},
		"coffee":                                         {"coffee", "coffee"},
		"0042":                                           {},
	} {
		if got := Of(text); got != want {
			t.Errorf("Of(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzOf(f *testing.F) {
	f.Add("SQ *CAFÉ & CO. #12, PARIS FR")
	f.Fuzz(func(t *testing.T, text string) {
		got := Of(text)
		if got.Key != Key(text) || len(strings.Fields(got.Key)) > maxWords {
			t.Errorf("Of(%q) = %q", text, got)
		}
	})
}
