package place

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/bojanz/currency"

	"tuppence/models/money"
)

func TestEveryListedZoneExistsAndHasACurrency(t *testing.T) {
	for name, found := range zonesByName() {
		for _, zone := range found {
			if _, err := time.LoadLocation(zone); err != nil || name == "" || Currency(zone) == "" {
				t.Errorf("%q gives %s, with the currency %q: %v", name, zone, Currency(zone), err)
			}
		}
	}
}

func TestEveryCountrysCurrencyHasAZone(t *testing.T) {
	for first := 'A'; first <= 'Z'; first++ {
		for second := 'A'; second <= 'Z'; second++ {
			if code, ok := currency.ForCountryCode(string([]rune{first, second})); ok && len(ZonesOf(money.Currency(code))) == 0 {
				t.Errorf("%s has no time zone", code)
			}
		}
	}
}

func TestZones(t *testing.T) {
	for _, test := range []struct{ text, currency, want string }{
		{"tokyo", "", "Asia/Tokyo"}, {"Tóquio", "EUR", "Asia/Tokyo"}, {"WARSCHAU", "", "Europe/Warsaw"}, {"são paulo", "", "America/Sao_Paulo"},
		{"america/new york", "", "America/New_York"}, {"port au prince", "", "America/Port-au-Prince"}, {"Boise", "", "America/Boise"},
		{"utc", "", "UTC"}, {"Etc/GMT+5", "", "Etc/GMT+5"}, {"Córdoba", "EUR", "Europe/Madrid"}, {"Cordoba", "ARS", "America/Argentina/Cordoba"},
		{"Portland", "USD", "America/New_York America/Los_Angeles"}, {"Atlantis", "", ""}, {"Local", "", ""}, {"Europe", "", ""}, {"", "", ""}, {"../UTC", "", ""},
	} {
		if got := strings.Join(Zones(test.text, money.Currency(test.currency)), " "); got != test.want {
			t.Errorf("%q with %q gives %q, want %q", test.text, test.currency, got, test.want)
		}
	}
}
