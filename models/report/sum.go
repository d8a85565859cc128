package report

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/payee"
)

// Sum adds up what a query picks, by its grouping or else by category. With no kinds, that is
// expenses less refunds. Any other kind adds up without its sign. By tag, an entry counts under each of its tags.
func (r Reader) Sum(q Query) (Breakdown, error) {
	q.By = cmp.Or(q.By, ByCategory)
	if len(q.Kinds) == 0 {
		q.Kinds = SpendingKinds()
	}
	t := &tally{picker: r.picker(q), house: r.House, sums: map[Slice]int64{}, spellings: map[string]string{}, spends: q.Spends()}
	odd, counted := []models.Days{t.Days}, true
	first, last, edges := wholeMonths(r.House.Payday, t.Days)
	if ledger := ledgerFor(q); ledger != 0 && first <= last {
		odd, counted = edges, false
		if err := r.addStored(t, ledger, first, last); err != nil {
			return Breakdown{}, err
		}
	}
	for _, days := range odd {
		if err := r.scan(t.picker, days, t.add); err != nil {
			return Breakdown{}, err
		}
	}
	b := sorted(q.By, t.merged())
	for i, s := range b.Slices {
		b.Slices[i].Description = t.spellings[s.Payee]
	}
	if counted {
		b.Count = t.count
	}
	return b, nil
}

// Spends reports whether the query's sum is of spending.
func (q Query) Spends() bool { return len(q.Kinds) == 0 || slices.Contains(q.Kinds, models.Expense) }

// tally is a sum in the making. Its slices go by a category's own ID, by day and by description, until merged joins them.
type tally struct {
	*picker
	house  *models.Household
	spends bool
	sums   map[Slice]int64
	count  int64
	// spellings holds, for each payee's key, the first of its descriptions in the alphabet.
	spellings map[string]string
}

func (t *tally) add(e *models.Entry) {
	t.count++
	t.eachShare(e, func(category models.CategoryID, worth int64) {
		if t.spends || e.Kind != models.Income && worth < 0 {
			worth = -worth
		}
		switch t.By {
		case ByMember:
			t.sums[Slice{ID: int64(e.Member)}] += worth
		case ByAccount:
			t.sums[Slice{ID: int64(e.Account)}] += worth
		case ByTag:
			for _, tag := range e.Tags {
				t.sums[Slice{ID: int64(tag)}] += worth
			}
		case ByMonth, ByWeek, ByDay:
			t.sums[Slice{Week: e.Day}] += worth
		case ByPayee:
			t.sums[Slice{Payee: e.Description}] += worth
		default:
			t.sums[Slice{ID: int64(category)}] += worth
		}
	})
}

// merged follows merged categories, and joins days into weeks or months and descriptions into payees.
func (t *tally) merged() map[Slice]int64 {
	sums := make(map[Slice]int64, len(t.sums))
	for slice, worth := range t.sums {
		switch {
		case t.By == ByCategory:
			slice.ID = int64(t.house.Category(models.CategoryID(slice.ID)).ID)
		case t.By == ByMonth && slice.Week != "":
			slice = Slice{Month: t.house.Payday.MonthOf(slice.Week)}
		case t.By == ByWeek:
			slice.Week = Monday(slice.Week)
		case t.By == ByPayee:
			description := slice.Payee
			slice.Payee = payee.Key(description)
			t.spellings[slice.Payee] = min(description, cmp.Or(t.spellings[slice.Payee], description))
		}
		sums[slice] += worth
	}
	return sums
}

// Monday is the first day of the week that holds a day.
func Monday(day models.Day) models.Day { return day.Add(-(int(day.Time().Weekday()) + 6) % 7) }
