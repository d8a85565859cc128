package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tuppence/models"
	"tuppence/models/money"
)

var house = &models.Household{Accounts: []models.Account{{Record: models.Record[models.AccountID]{ID: 1}, Name: "Main", Kind: models.Bank, Currency: "EUR"}}}

func told(kind models.SourceKind, day int, text string, minor int64) Payment {
	amount := money.Amount{Minor: -minor, Currency: "EUR"}
	e := &models.Entry{Day: models.Day("2026-03-01").Add(day), Kind: models.Expense, Description: text, Account: 1, Paid: amount, Charged: amount}
	e.Sources = []models.Source{e.AsSource(kind)}
	return Sides(house, e)[0]
}

func atRestaurant(p Payment) Payment {
	p.Tips = true
	return p
}

func asTransfer(p Payment) Payment {
	p.Kind, p.Other = models.Transfer, 2
	return p
}

func TestAPairIsJudgedTheSameInBothOrders(t *testing.T) {
	const typed, alert, pending, booked = models.TypedSource, models.AlertSource, models.PendingSource, models.StatementSource
	for name, c := range map[string]struct {
		a, b Payment
		want Outcome
	}{
		"an alert and its line":       {told(alert, 0, "Zorblax", 1200), told(booked, 2, "POS ZORBLAX 12", 1200), Same},
		"an alert and a tip":          {atRestaurant(told(alert, 0, "Zorblax", 8000)), told(booked, 2, "ZORBLAX", 9600), Same},
		"an alert and more at a shop": {told(alert, 0, "Zorblax", 8000), told(booked, 2, "ZORBLAX", 9600), Unsure},
		"typed and an alert":          {told(typed, 0, "zorblax", 5400), told(alert, 0, "ZORBLAX #5", 5418), Same},
		"a receipt and its line":      {told(models.ReceiptSource, 0, "Corner shop", 2347), told(booked, 1, "SUMUP *JB", 2347), Same},
		"pending in other words":      {told(pending, 0, "ZRB*AUTH", 1800), told(booked, 3, "QWERTY STORES", 1800), Same},
		"booked before the pending":   {told(pending, 1, "Zorblax", 350), told(booked, 0, "Zorblax", 350), New},
		"two alerts":                  {told(alert, 0, "Zorblax", 350), told(alert, 0, "Zorblax", 350), New},
		"two booked lines":            {told(booked, 0, "Zorblax", 350), told(booked, 0, "Zorblax", 350), New},
		"a round sum and no name":     {told(typed, 0, "haircut", 2500), told(booked, 1, "DOORDASH*THAI", 2500), Unsure},
		"a later receipt":             {told(typed, 0, "zorblax", 290), told(models.ReceiptSource, 4, "Corner shop", 300), New},
		"a rule and its move":         {asTransfer(told(typed, 0, "pocket money", 500)), asTransfer(told(models.RuleSource, 1, "pocket money", 500)), Same},
		"a rule and another move":     {asTransfer(told(typed, 0, "mowing", 500)), asTransfer(told(models.RuleSource, 1, "pocket money", 500)), Unsure},
		"too late":                    {told(typed, 0, "zorblax", 2500), told(booked, 11, "ZORBLAX", 2500), New},
	} {
		for _, pair := range [][]Payment{{c.a, c.b}, {c.b, c.a}} {
			if got := Assign(pair[:1], pair[1:], nil)[0].Outcome; got != c.want {
				t.Errorf("%s, %s last: got %d, want %d", name, pair[0].Source, got, c.want)
			}
		}
	}
}

func TestNoHeldPaymentIsTakenTwice(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		some := func(kind models.SourceKind) (all []Payment) {
			for range 40 {
				all = append(all, told(kind, random.IntN(20), []string{"zorblax", "qwerty", ""}[random.IntN(3)], 300+50*random.Int64N(5)))
			}
			return all
		}
		var taken []int
		decisions := Assign(some(models.StatementSource), some(models.TypedSource), nil)
		for _, d := range decisions {
			if d.Outcome == Same {
				taken = append(taken, d.Options[0].Held...)
			}
		}
		slices.Sort(taken)
		if count := len(taken); count == 0 || len(slices.Compact(taken)) != count {
			t.Errorf("seed %d: %v", seed, decisions)
		}
	}
}

func BenchmarkAssignIdentical(b *testing.B) {
	for _, count := range []int{10_000, 40_000} {
		lines := slices.Repeat([]Payment{told(models.StatementSource, 0, "BUS", 110)}, count)
		typed := slices.Repeat([]Payment{told(models.TypedSource, 0, "bus", 110)}, count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				Assign(lines, typed, nil)
			}
		})
	}
}
