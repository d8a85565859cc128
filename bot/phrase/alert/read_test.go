package alert_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"tuppence/bot/phrase/alert"
)

// A code that is added to any payment's text must stop the whole text.
func TestACodeOutranksAPayment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	forms := []string{"Your OTP is %d.", "%d is your verification code.", "TAN: %d", "Tu código de seguridad es %d", "Votre code de validation : %d", "Código de verificação %d"}
	for _, s := range readSamples(t, "testdata/set2.jsonl") {
		code := fmt.Sprintf(forms[random.IntN(len(forms))], 1000+random.IntN(99_000_000))
		for _, text := range []string{s.Text + "\n" + code, code + "\n" + s.Text} {
			if verdict := readerFor(s.Locale).Read(text).Verdict; verdict != alert.Secret {
				t.Errorf("%q has verdict %d", text, verdict)
			}
		}
	}
}

func TestWhatPeopleTypeHoldsNoCode(t *testing.T) {
	for _, text := range []string{
		"enter 150000 for the car", "pizza 18 with promo code 2026", "spray tan 2500", "the door code is 4821", "code review course 1200", "/find pin 2025",
		"new device for the kitchen 12990", "Car registration renewed for two more years 45000", "use 25000 from savings for the deposit",
		"tu regalo de cumpleaños costó 25990 en Falabella", "Bancolombia: mercado 145350", "gym activation fee 35990 with the Santander card",
	} {
		if alert.HoldsCode(text) {
			t.Errorf("%q is taken for a code", text)
		}
	}
}

func TestPeopleWhoWriteLikeABankAreLeftAlone(t *testing.T) {
	for locale, texts := range map[string][]string{
		"en-GB": {
			"Paid £12.50 at Lidl with visa", "Groceries: paid £12.50 at Lidl", "payment of £45.00 to Ben", "refund of £20.00 from Zara to visa",
			"your parcel came, I paid £4.50 to Royal Mail", "did you pay the £45.00 to British Gas from your account?",
			"transfer of £200.00 from Main to Savings", "Saturday\nlunch £12.50 at Pret", "Shopping\nmilk £2.10\nbread £1.30\ntotal £3.40",
			"rent £900.00 paid, ref 20261", "your dentist is at 14:30, bring £60", "dinner £90.00 at Luigi's paid by card split with Ben",
			"purchase of £30.00 at Boots yesterday cash", "set your limit for groceries to £400.00",
			"Monzo: coffee £3.20 at Pret", "Revolut £12.50 lunch", "Monzo\nlunch £12.50 at Pret", "Groceries: £12.50 on the card.",
		},
		"de-DE": {"Zahlung von 45,00 € an Ben", "Lastschrift Strom 89,00 €", "Kartenzahlung 12,50 € bei Rewe gestern Visa", "deine Schuhe haben 59,90 € gekostet", "Überweisung von 200,00 € an Tagesgeld"},
		"es-ES": {"compra de 23,40 € en Mercadona", "pago de 45,00 € a Ben", "tu regalo costó 30,00 € en Zara"},
		"fr-FR": {"achat de 23,40 € chez Lidl", "virement de 200,00 € vers Livret", "prélèvement EDF 96,00 €"},
		"pt-BR": {"pagamento de R$ 45,00 para Ben", "pix de R$ 50,00 para Maria", "fatura do cartão R$ 1.200,00 paga"},
	} {
		for _, text := range texts {
			if reading := readerFor(locale).Read(text); reading.Verdict != alert.NotAnAlert {
				t.Errorf("%q has verdict %d", text, reading.Verdict)
			}
		}
	}
}

func TestCodesInOtherShapes(t *testing.T) {
	for _, text := range []string{
		"Your code: 7K4Q9Z. It expires in 5 minutes.", "OTP:482913", "Code 482-913 for your payment of $50.00 at Target. Don't share it.",
		"Santander: 48291357 is the code to pay £500.00 to account ending 1234. Never share it.",
		"Ihr Freigabecode für 49,99 EUR an Zalando ist 482913", "Mit dem Code 482913 bestätigen Sie Ihre Zahlung über 49,99 EUR.",
		"BBVA: Usa el código 482913 para tu compra de 30,00 EUR en ZARA", "Pour valider votre achat de 30,00 EUR, entrez le code 482913",
		"Para aprovar sua compra de R$ 30,00, informe o código 482913", "Your PIN for card ending 1234 is 4829",
		"Chase: Use 482913 to approve a $30.00 purchase at Target with card ending 1234.", "Monzo: 482913 is your code",
		"Type 73104 to add your card ending 1234 to this watch.", "Utilisez 73104 pour terminer l'ajout de votre carte.", "73104 is your Acme login",
	} {
		if !alert.HoldsCode(text) {
			t.Errorf("%q is not taken for a code", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range readSamples(f, "testdata/set1.jsonl") {
		f.Add(s.Text, false)
	}
	decimal := regexp.MustCompile(`^\d+(\.\d+)?$`)
	f.Fuzz(func(t *testing.T, text string, fromPhone bool) {
		reader := readerFor("en-GB")
		reader.FromPhone = fromPhone
		reader.Fields(text, "", text)
		for _, p := range reader.Read(text).Payments {
			if !decimal.MatchString(p.Amount) || p.Date > today || len(p.Digits) > 4 || utf8.RuneCountInString(p.Description) > 60 {
				t.Errorf("%q gives %+v", text, p)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	reader := readerFor("en-GB")
	for name, text := range map[string]string{
		"typed":   "coffee 3.50 yesterday",
		"alert":   "Acme Bank: You spent £23.45 at LIDL on 09/11/2026 with your card ending 4821. Available balance: £1,204.10",
		"longest": strings.Repeat("Your card *1234 at Shop £1.00 code ", alert.MaxTextBytes/37),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reader.Read(text)
			}
		})
	}
}
