package schedule_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/store"
)

func spend(category string, euros int, day models.Day, private bool) models.Draft {
	return models.Draft{Details: models.Details{Amount: fmt.Sprint(euros), Category: category, Date: day}, Private: private}
}

func budget(category string, euros int, from models.Month, carry bool) action.Action {
	return &action.Budget{BudgetDetails: action.BudgetDetails{Category: category, Amount: fmt.Sprint(euros), Month: from, Carry: &carry}}
}

func TestCarryOverMatchesAMonthByMonthLedger(t *testing.T) {
	const first, months = models.Month("2024-10"), 40
	for seed := range uint64(12) {
		r, random := newRig(t, noon), rand.New(rand.NewPCG(seed, 3))
		payday := models.Payday(1 + random.IntN(28))
		r.chat("/start EUR UTC", "y", fmt.Sprint("/settings payday ", payday), "y")
		var limit, spent [months]int
		var carry [months]bool
		var drafts []models.Draft
		for m := range months {
			if m > 0 {
				limit[m], carry[m] = limit[m-1], carry[m-1]
			}
			if m == 0 || random.IntN(7) == 0 {
				limit[m], carry[m] = 50*random.IntN(6), random.IntN(6) > 0
				if err := r.save(1, budget("Fun", limit[m], first.Add(m), carry[m])); !errors.As(err, new(*models.Refusal)) {
					r.must(err) // Setting what already holds is refused.
				}
			}
			for range random.IntN(5) {
				category, euros := []string{"Fun", "Travel", "Health"}[random.IntN(3)], 1+random.IntN(150)
				d := spend(category, euros, payday.Days(first.Add(m)).From.Add(random.IntN(28)), random.IntN(5) == 0)
				if random.IntN(6) == 0 {
					d.Kind, euros = models.Refund, -euros
				}
				if drafts = append(drafts, d); !d.Private && category != "Health" {
					spent[m] += euros
				}
			}
		}
		r.must(r.save(1, action.NewAdd(drafts...)))
		r.chat("/category merge Travel into Fun", "y")

		left := 0
		for m := range months {
			if m == 0 || !carry[m] || !carry[m-1] || limit[m-1] == 0 {
				left = 0
			}
			left += limit[m] - spent[m]
			got, err := r.reader(1).Budgets(first.Add(m))
			r.must(err)
			if len(got) != min(limit[m], 1) || limit[m] > 0 && got[0].LeftMinor() != int64(left)*100 {
				t.Fatalf("seed %d, month %d: got %+v, want %d left of %d", seed, m, got, left, limit[m])
			}
		}
	}
}

// Every category has a budget that has carried for ten years, and three members have spent in each every month.
func BenchmarkBudgetsWithTenYearsOfCarry(b *testing.B) {
	const now = models.Month("2028-02")
	r := newRig(b, noon)
	r.chat("/start EUR UTC", "y")
	categories := r.reader(1).House.Categories
	var drafts []models.Draft
	for _, c := range categories {
		for m := -120; m <= 0; m++ {
			if drafts = append(drafts, spend(c.Name, 30, models.DayOf(now.Add(m).Time()), false)); m%12 == 0 {
				r.must(r.save(1, budget(c.Name, 300+m, now.Add(m), true)))
			}
		}
	}
	r.must(r.save(1, action.NewAdd(drafts...)))
	r.must(r.DB.Write(b.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO totals SELECT household_id, ledger, month, target, member_id + n, private, currency, amount, worth, postings
			FROM totals, (SELECT 1 AS n UNION SELECT 2) others WHERE member_id <> 0`)
		return err
	}))
	reader := r.reader(1)
	for name, only := range map[string][]models.BudgetTarget{"all": nil, "receipt": {{CategoryID: categories[0].ID}}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := reader.Budgets(now, only...)
				r.must(err)
			}
		})
	}
}
