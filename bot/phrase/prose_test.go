package phrase_test

import (
	"testing"

	"tuppence/bot/phrase"
)

func TestProseThatMaySayMoreAboutThePriceIsLeftToAModel(t *testing.T) {
	c := household("EUR")
	c.Addressed = true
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
