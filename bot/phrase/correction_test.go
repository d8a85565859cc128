package phrase_test

import (
	"testing"

	"tuppence/bot/phrase"
)

func TestCorrections(t *testing.T) {
	for locale, all := range map[string]examples{
		"en-GB": {
			{"no, 4.50", "4.50"},
			{"14 not 12", "14"},
			{"change the amount to 14", "14"},
			{"yesterday", "2026-04-09"},
			{"date 3 march", "2026-03-03"},
			{"groceries", "category=Groceries"},
			{"category Pets", "category=Pets"},
			{"visa", "account=Visa"},
			{"paid with visa", "account=Visa"},
			{"account Visa", "account=Visa"},
			{"25 usd", "25 USD"},
			{"in dollars", "USD"},
			{"= 23.10", "charged=[{23.10 }]"},
			{"= 23.10 eur", "charged=[{23.10 EUR}]"},
			{"#rome", "tags=[rome]"},
			{"it was income", "income"},
			{"private", "private"},
			{"split with Ben", "split[me Ben]"},
			{"split Ben 30 me 60", "split[Ben:30 me:60]"},
			{"description flat white", "'flat white'"},
			{"description 2 for 1 pizza", "'2 for 1 pizza'"},
			{"no, it was a croissant", "'croissant'"},
			{"coffee 4.50", "4.50 'coffee'"},
			{"amount 14 date yesterday category Fun", "14 2026-04-09 category=Fun"},
			{"1.200", "amount?[1200 1.2]"},
			{"refund #12", "refund of=12"},
			{"move to Savings", "account=Savings"},
			{"= abc", `bad_amount "abc"`},
			{"= 23.10 xyz", `unknown_currency "xyz"`},
			{"amount abc", `bad_amount "abc"`},
			{"date 31 feb", `bad_date "31 feb"`},
			{"25 xyz", `unknown_currency "xyz"`},
			{"not groceries", "unreadable"},
			{"thanks", "chatter"},
			{"ok 👍", "chatter"},
			{"nice one", "chatter"},
			{"why so much?", "chatter"},
			{"see you at 5", "chatter"},
			{"wow 20 quid for lunch", "chatter"},
		},
		"de-DE": {{"nein, 4,50", "4.50"}, {"das war gestern", "2026-04-09"}, {"Betrag 14", "14"}, {"danke", "chatter"}, {"no, 4.50", "4.50"}},
		"es-ES": {{"no, eran 4,50", "4.50"}, {"categoría Mascotas", "category=Mascotas"}, {"gracias", "chatter"}},
		"fr-FR": {{"non, c'était hier", "2026-04-09"}, {"montant 14", "14"}, {"merci", "chatter"}},
		"pt-BR": {{"não, foi 4,50", "4.50"}, {"no, 4.50", "4.50"}, {"data 3 de março", "2026-03-03"}, {"valeu", "chatter"}},
	} {
		all.check(t, phrase.For(locale).Correction, household("EUR"))
	}
}
