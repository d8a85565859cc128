package feed_test

import (
	"testing"

	"github.com/shopspring/decimal"

	"tuppence/bank/feed"
)

func TestOnlyHTTPSOrLoopbackIsAccepted(t *testing.T) {
	for address, want := range map[string]bool{
		"https://bridge.example/x": true, "http://127.0.0.1:8080": true, "http://[::1]/": true, "http://localhost:1": true,
		"http://bridge.example": false, "http://127.0.0.1.example": false, "http://localhost@bridge.example": false,
		"ftp://127.0.0.1": false, "https://": false, "bridge.example": false, "": false,
	} {
		if _, err := feed.ParseAddress(address); (err == nil) != want {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func FuzzAmountIsExactOrRefused(f *testing.F) {
	for _, seed := range []string{"-12.30", "+.5", "7.", "1e3", "1,50", "0.00001", "9999999999999.9999", "NaN", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		figure, ok := feed.Amount(text).Figure()
		if ok && !figure.Decimal().Equal(decimal.RequireFromString(text)) {
			t.Errorf("%q was read as %s", text, figure)
		}
	})
}
