package models_test

import (
	"testing"

	"pgregory.net/rapid"

	"tuppence/models"
	"tuppence/models/money"
)

// fewest tries every way of having the first unsettled person pass their whole balance to another.
func fewest(balances []int64) int {
	if len(balances) == 0 {
		return 0
	} else if balances[0] == 0 {
		return fewest(balances[1:])
	}
	best := len(balances)
	for i := 1; i < len(balances); i++ {
		if balances[i]*balances[0] < 0 {
			balances[i] += balances[0]
			best = min(best, 1+fewest(balances[1:]))
			balances[i] -= balances[0]
		}
	}
	return best
}

// settled draws up to so many balances that sum to zero, and requires the payments to clear them.
func settled(t *rapid.T, most int, size int64) ([]int64, []models.Payment) {
	balances := append(rapid.SliceOfN(rapid.Int64Range(-size, size), 1, most-1).Draw(t, "balances"), 0)
	left := map[models.MemberID]int64{}
	var standings []models.Standing
	for i, minor := range balances {
		if i < len(balances)-1 {
			balances[len(balances)-1] -= minor
		}
		standings = append(standings, models.Standing{Member: models.MemberID(i + 1), Minor: balances[i]})
		left[models.MemberID(i+1)] = balances[i]
	}
	payments := models.SettleUp(standings, money.EUR)
	for _, p := range payments {
		left[p.From] += p.Amount.Minor
		left[p.To] -= p.Amount.Minor
		if p.Amount.Minor <= 0 || left[p.From] > 0 || left[p.To] < 0 {
			t.Fatalf("%+v overshoots", p)
		}
	}
	for member, minor := range left {
		if minor != 0 {
			t.Fatalf("%v leave member %d at %d", payments, member, minor)
		}
	}
	return balances, payments
}

func TestSettlingTakesTheFewestPayments(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if balances, payments := settled(t, 9, 12); len(payments) != fewest(balances) {
			t.Fatalf("%d payments, where %d would do: %v", len(payments), fewest(balances), payments)
		}
	})
}

func TestSettlingClearsTheLargestHousehold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { settled(t, 30, 1_000_000) })
}

// Having the largest debt pay the largest claim would take five payments here.
func TestSettlingFindsCircles(t *testing.T) {
	var standings []models.Standing
	for i, minor := range []int64{-10, -9, 7, 3, 5, 4} {
		standings = append(standings, models.Standing{Member: models.MemberID(i + 1), Minor: minor})
	}
	if payments := models.SettleUp(standings, money.EUR); len(payments) != 4 {
		t.Errorf("want 4 payments, got %v", payments)
	}
}
