package household

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachYear runs a test on a few years of every country.
func eachYear(t *testing.T, seeds uint64, test func(*testing.T, *Year)) {
	for _, country := range Countries() {
		for seed := range seeds {
			t.Run(fmt.Sprintf("%s/%d", country.Locale, seed), func(t *testing.T) { test(t, Generate(country, seed)) })
		}
	}
}

func TestASeedFixesTheYear(t *testing.T) {
	eachYear(t, 1, func(t *testing.T, y *Year) {
		if !reflect.DeepEqual(y, Generate(y.Country, y.Seed)) {
			t.Error("the same seed gave another year")
		}
		if reflect.DeepEqual(y.Payments, Generate(y.Country, y.Seed+1).Payments) {
			t.Error("another seed gave the same year")
		}
	})
}

func TestEveryCountryHasEveryTrait(t *testing.T) {
	for _, country := range Countries() {
		seen := map[Trait]bool{}
		for seed := range uint64(3) {
			for _, p := range Generate(country, seed).Payments {
				for _, trait := range p.Traits {
					seen[trait] = true
				}
			}
		}
		for _, trait := range []Trait{Untyped, Typed, Rounded, Tipped, TypedLate, WrongAccount, TwoEntries, Private, Recurring,
			PriceMoved, PaidEarly, Twin, EqualAmount, Return, CardPayment, Saving, Withdrawal} {
			if !seen[trait] {
				t.Errorf("%s has no payment with the trait %q", country.Locale, trait)
			}
		}
	}
}

func TestTheTruthCanBeEstablished(t *testing.T) {
	eachYear(t, 5, func(t *testing.T, y *Year) {
		for _, p := range y.Payments {
			if p.Minor <= 0 || p.Day < FirstDay || p.Day > LastDay {
				t.Errorf("out of range: %v", p)
			}
			typedExactly := p.Message != nil && p.Message.Account == p.Account && p.Message.Items[0].Minor == p.Minor
			if len(p.Lines) == 0 && !typedExactly {
				t.Errorf("nothing gives the amount of %v", p)
			}
			for _, s := range p.sources() {
				if days := s.day.Since(p.Day); max(days, -days) > 10 || s.day > ClosingDay {
					t.Errorf("a source is %d days from %v", days, p)
				}
			}
		}
	})
}

// readFile gives the amounts of a file's booked rows, oldest first, and its running balances if it has them.
func readFile(t *testing.T, s *Statement) (amounts, balances []int64) {
	data, err := s.CSV()
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(bytes.NewReader(data))
	if s.layout.Semicolon {
		reader.Comma = ';'
	}
	records, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	records = records[1:]
	if s.layout.NewestFirst {
		slices.Reverse(records)
	}
	for _, record := range records {
		cell := func(name string) int64 {
			i := slices.Index(s.layout.Row, name)
			if i < 0 || record[i] == "" {
				return 0
			}
			minor, err := strconv.ParseInt(strings.NewReplacer(".", "", ",", "").Replace(record[i]), 10, 64)
			if err != nil {
				t.Fatal(err)
			}
			return minor
		}
		if s.layout.Pending != "" && slices.Contains(record, s.layout.Pending) {
			continue
		}
		amounts = append(amounts, cell("{amount}")+cell("{in}")-cell("{out}")-cell("{owed}"))
		if slices.Contains(s.layout.Row, "{balance}") {
			balances = append(balances, cell("{balance}"))
		}
	}
	return amounts, balances
}

func TestStatementsAddUpToTheTruth(t *testing.T) {
	eachYear(t, 2, func(t *testing.T, y *Year) {
		for _, account := range []Account{Bank, Card, Savings} {
			var amounts, balances []int64
			for _, step := range Monthly.Steps(y) {
				if step.Statement != nil && step.Statement.Account == account {
					moreAmounts, moreBalances := readFile(t, step.Statement)
					amounts, balances = append(amounts, moreAmounts...), append(balances, moreBalances...)
				}
			}
			var got, want int64
			for _, minor := range amounts {
				got += minor
			}
			for _, p := range y.Payments {
				want += p.Change(account)
			}
			if got != want {
				t.Errorf("the %s files come to %d, and the payments to %d", account, got, want)
			}
			for i := 1; i < len(balances); i++ {
				if balances[i] != balances[i-1]+amounts[i] {
					t.Fatalf("the %s balance breaks at row %d", account, i)
				}
			}
		}
	})
}

func TestEveryOrderTellsEverything(t *testing.T) {
	eachYear(t, 1, func(t *testing.T, y *Year) {
		for _, order := range Orders {
			listed, typed, pending := map[*Line]bool{}, map[*Payment]int{}, 0
			for _, step := range order.Steps(y) {
				typed[step.Typed]++
				if step.Statement == nil {
					continue
				}
				for _, row := range step.Statement.Rows {
					listed[row.Line] = true
					if row.IsPending {
						pending++
					}
				}
			}
			for _, p := range y.Payments {
				unlisted := slices.ContainsFunc(p.Lines, func(line *Line) bool { return !listed[line] })
				if unlisted || (p.Message != nil) != (typed[p] == 1) {
					t.Errorf("%s does not tell %v", order, p)
				}
			}
			if order == Overlapping && y.Country.Wording.Pending != "" && pending == 0 {
				t.Error("no overlapping file has a pending line")
			}
		}
	})
}
