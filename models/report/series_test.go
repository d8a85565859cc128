package report

import (
	"math/rand/v2"
	"testing"

	"tuppence/models"
)

func TestSubscriptionsAreFoundAmongOtherPurchases(t *testing.T) {
	const rounds = 300
	chance := 0
	for seed := range uint64(rounds) {
		random := rand.New(rand.NewPCG(seed, 1))
		var shopping []charge
		for range 1 + random.IntN(60) {
			shopping = append(shopping, charge{day: random.IntN(700), minor: 2000 + random.Int64N(9000)})
		}
		all := append([]charge{}, shopping...)
		for month := range 12 {
			day := models.Month("1901-01").Add(month).Time().AddDate(0, 0, random.IntN(3))
			all = append(all, charge{day: dayNumber(models.DayOf(day)), minor: 899 + 100*int64(month/8)})
		}
		found := findSeries(all)
		if len(found) != 1 || len(found[0].charges) != 12 || found[0].perYear != 12 || found[0].lastRise() != 8 {
			t.Fatalf("seed %d: found %+v", seed, found)
		}
		chance += len(findSeries(shopping))
	}
	if chance > rounds/100 {
		t.Errorf("%d of %d shops with random purchases passed for subscriptions", chance, rounds)
	}
}
