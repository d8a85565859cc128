package money_test

import (
	"errors"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"tuppence/models/money"
)

func TestRoundingIsHalfAwayFromZeroInTheCurrencysOwnUnit(t *testing.T) {
	for _, c := range []struct {
		major    string
		currency money.Currency
		want     string
	}{
		{"0.005", "EUR", "0.01"}, {"-0.005", "EUR", "-0.01"}, {"0.004", "EUR", "0.00"},
		{"142.5", "JPY", "143"}, {"1.2345", "KWD", "1.235"}, {"12.5", "HUF", "12.50"}, {"7", "IQD", "7.000"},
	} {
		got, err := money.Round(decimal.RequireFromString(c.major), c.currency)
		if err != nil || got.Figure() != c.want {
			t.Errorf("%s %s: got %s, %v; want %s", c.major, c.currency, got.Figure(), err, c.want)
		}
	}
}

func TestStatedFiguresAreNeverRoundedOrWrapped(t *testing.T) {
	if _, err := money.Exact(decimal.RequireFromString("143.80"), "JPY"); !errors.Is(err, money.ErrTooPrecise) {
		t.Errorf("143.80 JPY: %v", err)
	}
	if _, err := money.Exact(decimal.RequireFromString("184467440737095516.17"), "EUR"); !errors.Is(err, money.ErrTooLarge) {
		t.Errorf("2^64+1 cents: %v", err)
	}
}

func TestOnlySpendableCodesAreCurrencies(t *testing.T) {
	for code, want := range map[string]bool{"usd": true, "UAH": true, "": false, "XAU": false, "XXX": false, "BTC": false} {
		if _, got := money.ParseCurrency(code); got != want {
			t.Errorf("%q: got %v", code, got)
		}
	}
}

func TestSharesAddUpToTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		total := rapid.Int64Range(-money.MaxMinor, money.MaxMinor).Draw(t, "total")
		weights := rapid.SliceOfN(rapid.Int64Range(1, money.MaxMinor), 1, 12).Draw(t, "weights")
		var sum int64
		for _, part := range money.Allocate(total, weights) {
			sum += part
		}
		if sum != total {
			t.Fatalf("parts add up to %d", sum)
		}
	})
}
