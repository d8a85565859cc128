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
	} {
		if alert.HoldsCode(text) {
			t.Errorf("%q is taken for a code", text)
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
