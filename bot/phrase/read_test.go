package phrase_test

import (
	"strings"
	"testing"

	"tuppence/bot/lang"
	"tuppence/bot/phrase"
	"tuppence/models/money"
)

type examples [][2]string

// reporter is a plain test or a property test.
type reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

func (all examples) check(t reporter, read func(string, phrase.Context) phrase.Reading, c phrase.Context) {
	t.Helper()
	for _, example := range all {
		if got := summary(read(example[0], c)); got != example[1] {
			t.Errorf("%q\n got %s\nwant %s", example[0], got, example[1])
		}
	}
}

func addressed(c phrase.Context) phrase.Context {
	c.Addressed = true
	return c
}

// English is understood in every language, in a group or not.
func TestEverydayEntries(t *testing.T) {
	everyday := examples{
		{"coffee 3.50", "expense 3.50 'coffee'"},
		{"3,50 coffee", "expense 3.50 'coffee'"},
		{"€12 lunch yesterday", "expense 12 EUR 'lunch' 2026-04-09"},
		{"taxi 25 usd 2026-03-02", "expense 25 USD 'taxi' 2026-03-02"},
		{"taxi 25 usd = 23.10", "expense 25 USD 'taxi' charged=[{23.10 }]"},
		{"hotel 240 #rome visa", "expense 240 'hotel' account=Visa tags=[rome]"},
		{"groceries 42,10", "expense 42.10 'groceries' category=Groceries"},
		{"spent 20 on lunch", "expense 20 'lunch'"},
		{"2 coffees 7.80", "expense 7.80 '2 coffees'"},
		{"taxi 12+3.50 3 days ago", "expense 15.50 'taxi' 2026-04-07"},
		{"rent 1.5k 4th nov", "expense 1500 'rent' 2025-11-04"},
		{"sofa 1.234,56 last friday", "expense 1234.56 'sofa' 2026-04-03"},
		{"laptop 2'480.50 CHF", "expense 2480.50 CHF 'laptop'"},
		{"gum .75", "expense 0.75 'gum'"},
		{"milk 2.10, bread 3, eggs 4.20", "expense 2.10 'milk'; expense 3 'bread'; expense 4.20 'eggs'"},
		{"+2500 salary", "income 2500 'salary' category=Salary"},
		{"refund 20 shoes #214", "refund 20 'shoes' of=214"},
		{"move 200 from Main to Savings", "transfer 200 account=Main to=Savings"},
		{"dinner 90 split", "expense 90 'dinner' split[]"},
		{"dinner 90 split with Ben", "expense 90 'dinner' split[me Ben]"},
		{"paid Ben 45", "repayment 45 person=Ben"},
		{"Ben paid me 45", "repayment 45 person=Ben incoming"},
		{"lent Alex 50", "loan 50 person=Alex"},
		{"Alex paid back 20", "repayment 20 person=Alex incoming"},
		{"gift 80 private", "expense 80 'gift' private"},
		{"dog food 30 category Pets", "expense 30 'dog food' category=Pets"},
	}
	for _, language := range append(lang.Languages(), "ja") {
		t.Run(language, func(t *testing.T) {
			everyday.check(t, phrase.For(language).Read, household("EUR"))
			everyday.check(t, phrase.For(language).Read, addressed(household("EUR")))
		})
	}
}

func TestDescriptionsAndNames(t *testing.T) {
	c := household("EUR")
	c.Accounts = append(c.Accounts, accounts("Joint card 2", "Cash")...)
	c.Members = append(c.Members, "Dara Okafor")
	examples{
		{"Café Nero 4.20", "expense 4.20 'Café Nero'"},
		{"lunch 12 with Ben", "expense 12 'lunch with Ben'"},
		{"I just bought a €20 t-shirt 🙂", "expense 20 EUR 't-shirt'"},
		{"7-eleven 6.40", "expense 6.40 '7-eleven'"},
		{"bus 42 2.80", "expense 2.80 'bus 42'"},
		{"A4 paper 5", "expense 5 'A4 paper'"},
		{"4k tv 500", "expense 500 '4k tv'"},
		{"water 1.5l 0.89", "expense 0.89 'water 1.5l'"},
		{"cable 10 ft 12", "expense 12 'cable 10 ft'"},
		{"2 coffees 3.50 each", "expense 7 '2 coffees'"},
		{"main course 12.90", "expense 12.90 'main course'"},
		{"sun cream 8", "expense 8 'sun cream'"},
		{"lunch 12 on the JOINT CARD 2", "expense 12 'lunch' account=Joint card 2"},
		{"lunch 12 in cash", "expense 12 'lunch' account=Cash"},
		{"milk 3 groceries", "expense 3 'milk' category=Groceries"},
		{"pizza 12 in eating out", "expense 12 'pizza' category=Eating out"},
		{"taxi to the shopping centre 9", "expense 9 'taxi to the shopping centre'"},
		{"dog food 30 in Pets", "expense 30 'dog food in Pets'"},
		{"dog food 30 category Pet care yesterday", "expense 30 'dog food' 2026-04-09 category=Pet care"},
		{"private lesson 40", "expense 40 'private lesson'"},
		{"paid Ben's dentist 45", "expense 45 'Ben's dentist'"},
		{"paid dara 45", "repayment 45 person=Dara Okafor"},
		{"coffee\u202e 3.50\u200b", "expense 3.50 'coffee'"},
	}.check(t, phrase.For("en-GB").Read, c)
}

func TestKinds(t *testing.T) {
	examples{
		{"got paid 2500", "income 2500 'got paid'"},
		{"got 50 from grandma", "income 50 'grandma'"},
		{"Mum gave me £50", "income 50 GBP 'Mum'"},
		{"the client paid me 300", "income 300 'client'"},
		{"the garage charged me 80", "expense 80 'garage'"},
		{"paid Cleo 5 pocket money", "expense 5 'Cleo pocket money'"},
		{"paid 30 for a taxi to take me home", "expense 30 'taxi to take me home'"},
		{"cleaner wages 80", "expense 80 'cleaner wages'"},
		{"got 25 back from asos", "refund 25 'asos'"},
		{"move 200 to Savings", "transfer 200 account=Main to=Savings"},
		{"move 200 from Foo to Holiday fund", "transfer 200 account=Foo to=Holiday fund"},
		{"put 200 in savings", "transfer 200 account=Main to=Savings"},
		{"200 Main -> Savings = 230 usd", "transfer 200 account=Main to=Savings charged=[{230 USD}]"},
		{"move 200 out of Savings into Main", "transfer 200 account=Savings to=Main"},
		{"withdrew 100", "transfer 100 account=Main to=Cash"},
		{"airport transfer 30", "expense 30 'airport transfer'"},
		{"lent Alex 50 due friday", "loan 50 person=Alex due=2026-04-17"},
		{"lent 50 to Alex Smith due 1 may", "loan 50 person=Alex Smith due=2026-05-01"},
		{"borrowed 50 from Alex", "loan 50 person=Alex incoming"},
		{"Alex lent me 50", "loan 50 person=Alex incoming"},
		{"Alex borrowed 50", "loan 50 person=Alex"},
		{"paid Ben back 45", "repayment 45 person=Ben"},
		{"paid Ben 45 for pizza", "repayment 45 'pizza' person=Ben"},
		{"Ben paid 20 for lunch", "expense 20 'lunch' payer=Ben"},
		{"Ben paid 50 for gas split", "expense 50 'gas' payer=Ben split[]"},
		{"dinner 90 split with Ben and Zed", "expense 90 'dinner' split[me Ben Zed]"},
		{"split dinner 90 with @Ben", "expense 90 'dinner' split[me Ben]"},
		{"dinner 90 split me 2x Ben 1x", "expense 90 'dinner' split[me×2 Ben×1]"},
		{"dinner 90 split 2:1 with Ben", "expense 90 'dinner' split[me×2 Ben×1]"},
		{"dinner 90 split Ben 30, me 60", "expense 90 'dinner' split[Ben:30 me:60]"},
		{"dinner 90 split 2:1", "unreadable"},
		{"target 80: groceries 50, shopping 30", "expense 80 'target' parts[Groceries:50 Shopping:30]"},
	}.check(t, phrase.For("en-GB").Read, household("EUR"))
}

func TestBatches(t *testing.T) {
	examples{
		{"1. milk 2.10\n2. bread 3\nvisa", "expense 2.10 'milk' account=Visa; expense 3 'bread' account=Visa"},
		{"yesterday: milk 2; bread 3", "expense 2 'milk' 2026-04-09; expense 3 'bread' 2026-04-09"},
		{"milk 2, bread 3 yesterday", "expense 2 'milk' 2026-04-09; expense 3 'bread' 2026-04-09"},
		{"milk 2 yesterday, bread 3", "expense 2 'milk' 2026-04-09; expense 3 'bread'"},
		{"milk 2\nbread 3 yesterday", "expense 2 'milk'; expense 3 'bread' 2026-04-09"},
		{"monday\nmilk 2\ntuesday\nbread 3\neggs 4", "expense 2 'milk' 2026-04-06; expense 3 'bread' 2026-04-07; expense 4 'eggs' 2026-04-07"},
		{"ring 80, flowers 20 private", "expense 80 'ring' private; expense 20 'flowers' private"},
		{"coffee 3.50 cake 4", "expense 3.50 'coffee'; expense 4 'cake'"},
		{"milk 2.10, bread 3, total 5.10", "expense 2.10 'milk'; expense 3 'bread'"},
		{"milk, bread and eggs 12", "expense 12 'milk, bread and eggs'"},
		{"milk 2.10, bread 3.5.0", `bad_amount "3.5.0"`},
	}.check(t, phrase.For("en-GB").Read, household("EUR"))
}

func TestOtherLanguages(t *testing.T) {
	for locale, all := range map[string]examples{
		"de-DE": {
			{"Ich habe gestern 45€ für die Winterjacke bezahlt", "expense 45 EUR 'Winterjacke' 2026-04-09"},
			{"Steuererstattung 842 €", "refund 842 EUR 'Steuererstattung'"},
			{"12,50 Penny", "expense 12.50 'Penny'"},
			{"Alex hat mir 20 zurückgezahlt", "repayment 20 person=Alex incoming"},
			{"Alex 50 geliehen", "loan 50 person=Alex"},
			{"50 von Alex geliehen", "loan 50 person=Alex incoming"},
			{"Essen 90 mit Ben geteilt", "expense 90 'Essen' split[me Ben]"},
		},
		"es-ES": {
			{"gasté 18 euros en la farmacia", "expense 18 EUR 'farmacia'"},
			{"Alex me prestó 50", "loan 50 person=Alex incoming"},
			{"pagué 45 a Ben", "repayment 45 person=Ben"},
			{"cena 90 a medias con Ben", "expense 90 'cena' split[me Ben]"},
		},
		"fr-FR": {
			{"j'ai payé 1 050 pour l'hôtel", "expense 1050 'hôtel'"},
			{"loyer de mars 1 980,44", "expense 1980.44 'loyer de mars'"},
			{"SFR 19,99", "expense 19.99 'SFR'"},
			{"Alex m'a remboursé 20", "repayment 20 person=Alex incoming"},
			{"Amazon m'a remboursé 20", "refund 20 'Amazon'"},
			{"j'ai emprunté 50 à Alex", "loan 50 person=Alex incoming"},
			{"virement 200 de Main vers Savings", "transfer 200 account=Main to=Savings"},
		},
		"pt-BR": {
			{"gastei R$ 45 no almoço", "expense 45 BRL 'almoço'"},
			{"peguei 50 emprestado do Alex", "loan 50 person=Alex incoming"},
			{"Ben me pagou 45", "repayment 45 person=Ben incoming"},
		},
	} {
		all.check(t, phrase.For(locale).Read, household("EUR"))
	}
}

func TestDoubtsAndFaults(t *testing.T) {
	examples{
		{"sofa 1.200", "expense 'sofa' amount?[1200 1.2]"},
		{"sofa 1,200", "expense 1200 'sofa'"},
		{"ramen 1.200 yen", "expense 1200 JPY 'ramen'"},
		{"lunch 1.200 kwd", "expense 1.200 KWD 'lunch'"},
		{"tv 1 200", "expense 'tv' amount?[1200 200]"},
		{"coffee four fifty", "expense 'coffee' amount?[4.50 450]"},
		{"coffee 50 kr", "expense 50 'coffee' currency?[SEK NOK DKK ISK]"},
		{"hair 5 gel", "expense 5 'hair' currency?[GEL EUR]"},
		{"taxi 20 march 3", "expense 'taxi' amount?[3 20] date?[2026-03-20 2026-03-03]"},
		{"rent 900 2026-05-01", "expense 900 'rent' 2026-05-01"},
		{"rent 900 tomorrow", "unreadable"},
		{"coffee 3.5o", `bad_amount "3.5o"`},
		{"coffee 1e3", `bad_amount "1e3"`},
		{"coffee 0", `bad_amount "0"`},
		{"coffee 3.5055", `bad_amount "3.5055"`},
		{"coffee 99999999999999999", `bad_amount "99999999999999999"`},
		{"taxi 25 xyz", `unknown_currency "xyz"`},
		{"taxi 25 usd = 23.10 xyz", `unknown_currency "xyz"`},
		{"taxi 25 uds", `unknown_currency "uds"`},
		{"coffee 5 btc", `unknown_currency "btc"`},
		{"lunch 12 KFC", "expense 12 'lunch KFC'"},
		{"taxi 20 31 feb", `bad_date "31 feb"`},
		{"taxi 20 2026-02-30", `bad_date "2026-02-30"`},
		{"taxi 20 2026-00-10", `bad_date "2026-00-10"`},
		{strings.Repeat("milk 2, ", 3000), "unreadable"},
	}.check(t, phrase.For("en-GB").Read, addressed(household("EUR")))
}

func TestTheRegionAndTheHouseholdSettleASign(t *testing.T) {
	for _, test := range []struct {
		locale, text string
		currency     money.Currency
		known        []money.Currency
		want         string
	}{
		{"de-DE", "taxi $20", "EUR", nil, "expense 20 USD 'taxi'"},
		{"en-CA", "taxi $20", "EUR", []money.Currency{"USD", "CAD"}, "expense 20 CAD 'taxi'"},
		{"en-US", "taxi $20", "MXN", []money.Currency{"USD"}, "expense 20 MXN 'taxi'"},
		{"en-GB", "taxi $20", "GBP", []money.Currency{"USD", "AUD"}, "expense 20 'taxi' currency?[USD AUD]"},
		{"es-AR", "taxi 20 dólares", "ARS", nil, "expense 20 USD 'taxi'"},
		{"es-CO", "taxi 20.000 pesos", "COP", nil, "expense 20000 COP 'taxi'"},
		{"en-GB", "taxi 200 kr", "GBP", []money.Currency{"NOK"}, "expense 200 NOK 'taxi'"},
		{"en-US", "taxi 20 3/4", "USD", nil, "expense 20 'taxi' 2026-03-04"},
		{"en-GB", "taxi 20 3/4", "GBP", nil, "expense 20 'taxi' 2026-04-03"},
		{"en-CA", "taxi 20 3/4", "CAD", nil, "expense 20 'taxi' date?[2026-04-03 2026-03-04]"},
	} {
		c := phrase.Context{Today: today, Currency: test.currency, Known: test.known}
		examples{{test.text, test.want}}.check(t, phrase.For(test.locale).Read, c)
	}
}

func TestNumbersThatAreNotMoney(t *testing.T) {
	for _, text := range []string{
		"+1 for pizza", "+44 7700 900123", "dentist 5551234", "dinner 7", "got 90 on the course", "sold 20 tickets", "put 2 in the fridge",
		"moved 2 to the garage", "paid 2 visits to the dentist", "£7 for a pint!!", "3 milk", "bus 42", "holiday 2027",
	} {
		examples{{text, "chatter"}}.check(t, phrase.For("en-GB").Read, household("GBP"))
	}
}

func TestSpeakingToTheBot(t *testing.T) {
	examples{
		{"blorp 12", "expense 12 'blorp'"},
		{"=SUM(A1) 5", "expense 5 '=SUM(A1)'"},
		{"total 45", "expense 45 'total'"},
		{"12 blorp", "expense 12 'blorp'"},
		{"can of beer 2", "expense 2 'can of beer'"},
		{"spent 20", "unreadable"},
		{"saved 20 on shoes", "chatter"},
		{"20", "chatter"},
		{"how much did we spend in 2026?", "chatter"},
		{"about 20", "chatter"},
		{"set the groceries budget to 400", "chatter"},
		{"change the taxi to 14", "chatter"},
		{"top 5 categories", "chatter"},
		{"groceries 2026", "unreadable"},
		{"rent 900 monthly", "chatter"},
	}.check(t, phrase.For("en-GB").Read, addressed(household("EUR")))
}

func TestFamiliarIsAskedOnlyWhenItDecides(t *testing.T) {
	var asked []string
	c := household("EUR")
	c.Familiar = func(description string) bool {
		asked = append(asked, description)
		return description == "Morleys"
	}
	examples{
		{"Morleys 8", "expense 8 'Morleys'"},
		{"wibble 8", "chatter"},
		{"coffee 3", "expense 3 'coffee'"},
		{"Morleys at 8", "chatter"},
		{"Morleys 8?", "chatter"},
	}.check(t, phrase.For("en-GB").Read, c)
	if got := strings.Join(asked, " "); got != "Morleys wibble" {
		t.Errorf("asked about %q", got)
	}
}

func TestAPriceForOneOfSeveralIsMultipliedAskedAboutOrLeft(t *testing.T) {
	for locale, all := range map[string]examples{
		"en-GB": {
			{"3 tickets 12 each", "expense 36 '3 tickets'"},
			{"3 tickets, each 12", "expense 36 '3 tickets'"},
			{"3 tickets at 12 each", "expense 36 '3 tickets'"},
			{"bought three tickets, £12 a head, yesterday", "expense 36 GBP 'three tickets' 2026-04-09"},
			{"3 tickets 12 each, taxi 20", "expense 36 '3 tickets'; expense 20 'taxi'"},
			{"3 tickets £12 per ticket", "expense 36 GBP '3 tickets'"},
			{"2x coffee 3.50 each", "expense 7 '2x coffee'"},
			{"coffee x2, 3.50 each", "expense 7 'coffee x2'"},
			{"coffee x 2 3.50 each", "expense 7 'coffee x 2'"},
			{"2x coffee at £3.50", "expense GBP '2x coffee' amount?[7 3.50]"},
			{"2x coffee 7.00 cake 4.50 a slice", "expense 7.00 '2x coffee'; expense 4.50 'cake a slice'"},
			{"2x coffee 7", "expense 7 '2x coffee'"},
			{"2x4 timber at £3.50", "expense 3.50 GBP '2x4 timber'"},
			{"2x coffee 3x cake at £3.50", "unreadable"},
			{"paid hotel £80 a night for 3 nights", "unreadable"},
			{"tickets 12 x3", "expense 36 'tickets'"},
			{"3 tickets at £12", "expense GBP '3 tickets' amount?[36 12]"},
			{"3 tickets @ 12", "expense '3 tickets' amount?[36 12]"},
			{"3 beers 4.50 a pint", "expense '3 beers a pint' amount?[13.50 4.50]"},
			{"four £15 lamps", "expense GBP 'four lamps' amount?[60 15]"},
			{"3 tickets £12 for one", "unreadable"},
			{"3 tickets 36", "expense 36 '3 tickets'"},
			{"2 coffees came to 7.80", "expense 7.80 '2 coffees'"},
			{"a piece of cake 4", "expense 4 'piece of cake'"},
			{"dinner 30 each", "unreadable"},
			{"3 tickets, per ticket 12", "unreadable"},
			{"20 tickets, each 12", "unreadable"},
			{"20 tickets, 12 a ticket", "unreadable"},
			{"a coffee and 2 cakes 3 each", "unreadable"},
			{"two dozen eggs 0.30 each", "unreadable"},
			{"2 kg apples at £3.20", "unreadable"},
			{"3 tickets at 12.50", "chatter"},
		},
		"de-DE": {
			{"drei Kästen Wasser, jeder sechs Euro", "expense 18 EUR 'drei Kästen Wasser'"},
			{"4 Brezeln zu je 0,90", "expense 3.60 '4 Brezeln'"},
			{"je 12 Euro für 3 Kinokarten", "expense 36 EUR '3 Kinokarten'"},
			{"3 Kinokarten à 12 €", "expense EUR '3 Kinokarten à' amount?[36 12]"},
			{"2x Döner je 7", "expense 14 '2x Döner'"},
			{"2x Döner à 7€", "expense EUR '2x Döner à' amount?[14 7]"},
			{"3 Flaschen Wein zu 6 Euro", "unreadable"},
		},
		"es-ES": {
			{"3 entradas, cada una 12 euros", "expense 36 EUR '3 entradas'"},
			{"3 entradas a 12 euros", "expense EUR '3 entradas' amount?[36 12]"},
			{"3 entradas, 12 euros por entrada", "unreadable"},
			{"3 entradas 12 euros por entrada", "expense EUR '3 entradas por entrada' amount?[36 12]"},
		},
		"fr-FR": {{"3 billets, chacun 12 €", "expense 36 EUR '3 billets'"}, {"3 bières 5 € la pinte", "expense EUR '3 bières la pinte' amount?[15 5]"}},
		"pt-BR": {
			{"3 ingressos, cada um 12 reais", "expense 36 BRL '3 ingressos'"},
			{"3 ingressos a 12 reais", "expense BRL '3 ingressos' amount?[36 12]"},
			{"tv 10x de 150", "expense 'tv 10x' amount?[1500 150]"},
			{"tv 1500 em 10x", "expense 1500 'tv em 10x'"},
		},
	} {
		all.check(t, phrase.For(locale).Read, addressed(household("EUR")))
	}
}

func TestAPlanSilencesNoPayment(t *testing.T) {
	examples{
		{"milk 2.10, bread 3, rent 900 tomorrow", "unreadable"},
		{"milk 2\nbread 3\ncake next friday 12", "unreadable"},
		{"tomorrow dentist 50, today lunch 12.50", "unreadable"},
		{"paid 40 for the tickets for tomorrow", "unreadable"},
		{"rent 900 tomorrow", "chatter"},
		{"rent gets paid tomorrow, £900", "chatter"},
		{"tomorrow: rent 900, water 40", "chatter"},
		{"swimming 9, dentist 11 tomorrow", "chatter"},
	}.check(t, phrase.For("en-GB").Read, household("EUR"))
}

func TestProseThatMaySayMoreAboutThePriceIsLeftToAModel(t *testing.T) {
	c := addressed(household("EUR"))
	for text, locale := range map[string]string{
		"the milk was 2.40 by the way, I got that wrong before": "en-GB",
		"gave the driver a 50 and got 12.60 back":               "en-GB",
		"juice 3.10, water 5.20, zu zahlen 8.30, bar 10":        "en-GB",
		"beim Metzger neun Euro dreißig ausgegeben":             "de-DE",
	} {
		if got := phrase.For(locale).Read(text, c); got.Verdict == phrase.Entries {
			t.Errorf("%q is read as %s", text, summary(got))
		}
	}
}
