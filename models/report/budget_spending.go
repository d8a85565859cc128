package report

import (
	"fmt"
	"math"
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// budgetSpending adds up what counts in some budgets. It reads each run of months once, however many budgets ask for it.
type budgetSpending struct {
	reader     Reader
	categories []models.CategoryID
	runs       map[[2]models.Month]map[models.CategoryID]int64
}

func newBudgetSpending(r Reader, budgets []models.Budget) *budgetSpending {
	s := &budgetSpending{reader: r, runs: map[[2]models.Month]map[models.CategoryID]int64{}}
	for _, c := range r.House.Categories {
		counted := models.BudgetTarget{CategoryID: r.House.Category(c.ID).ID}
		if slices.ContainsFunc(budgets, func(b models.Budget) bool { return b.BudgetTarget == counted || b.BudgetTarget == models.Overall }) {
			s.categories = append(s.categories, c.ID)
		}
	}
	return s
}

// of is a category's spending in some months or, for category zero, that of all.
func (s *budgetSpending) of(category models.CategoryID, first, last models.Month) (minor int64, err error) {
	run := [2]models.Month{first, last}
	if s.runs[run] == nil {
		if s.runs[run], err = s.reader.budgetedSpending(s.categories, first, last); err != nil {
			return 0, fmt.Errorf("add up the spending from %s to %s: %w", first, last, err)
		}
	}
	return s.runs[run][category], nil
}

func scanSlice(s *Slice) store.Args { return store.Args{&s.ID, &s.WorthMinor} }

// budgetedSpending adds up, for each of some categories, the spending in some months that is neither private nor
// on a trip with its own budget. A merged category counts under the one that it went into. Category zero has the sum.
func (r Reader) budgetedSpending(categories []models.CategoryID, first, last models.Month) (map[models.CategoryID]int64, error) {
	args := store.Args{r.id, first, last}
	for _, id := range categories {
		args = append(args, id)
	}
	// The ledger is spelled out, since a partial index serves only a query that repeats its condition.
	rows, err := store.All(r.conn, `SELECT target, CAST(sum(worth) AS BIGINT) FROM `+r.conn.Using("totals", "spending_by_category")+`
		WHERE ledger = 2 AND NOT private AND household_id = ? AND month BETWEEN ? AND ? AND target IN (`+store.Placeholders(len(categories))+`)
		GROUP BY target`, args, scanSlice)
	if err != nil {
		return nil, err
	}
	onTrips, err := r.spentUnderTags(r.House.BudgetedTags(), first, last)
	for _, trip := range onTrips {
		rows = append(rows, Slice{ID: trip.ID, WorthMinor: -trip.WorthMinor})
	}
	spent := make(map[models.CategoryID]int64, len(rows))
	for _, row := range rows {
		spent[r.House.Category(models.CategoryID(row.ID)).ID] += row.WorthMinor
		spent[0] += row.WorthMinor
	}
	return spent, err
}

// spentUnderTags lists, in slices by category, the spending of some months that is not private and has any of some tags.
func (r Reader) spentUnderTags(tags []models.TagID, first, last models.Month) (all []Slice, err error) {
	var used []models.TagID
	for _, tag := range tags {
		lowest := models.UnderTag(tag, 0)
		rows, err := store.All(r.conn, `SELECT target - ?, CAST(sum(worth) AS BIGINT) FROM totals
			WHERE household_id = ? AND ledger = ? AND month BETWEEN ? AND ? AND target BETWEEN ? AND ? AND NOT private GROUP BY target`,
			store.Args{lowest, r.id, models.SpentUnderTag, first, last, lowest, models.UnderTag(tag, math.MaxUint32)}, scanSlice)
		if err != nil {
			return nil, fmt.Errorf("add up a trip's spending: %w", err)
		}
		if len(rows) == 0 {
			continue
		}
		twice, err := r.countedAlready(tag, used, models.Days{From: r.House.Payday.Days(first).From, To: r.House.Payday.Days(last).To})
		if err != nil {
			return nil, err
		}
		all, used = slices.Concat(all, rows, twice), append(used, tag)
	}
	return all, nil
}

// countedAlready takes back the spending under a tag that also has one of some earlier tags.
func (r Reader) countedAlready(tag models.TagID, earlier []models.TagID, days models.Days) (back []Slice, err error) {
	seen := map[models.Number]bool{}
	for _, other := range earlier {
		both, _, err := r.Public().Matching(Query{Tags: []models.TagID{tag, other}, Days: days}, models.MaxBatch)
		if err != nil {
			return nil, fmt.Errorf("find the entries of two trips: %w", err)
		}
		for _, e := range both {
			for _, posting := range e.Postings() {
				if posting.Ledger == models.SpendingLedger && !seen[e.Number] {
					back = append(back, Slice{ID: posting.Target, WorthMinor: -posting.WorthMinor})
				}
			}
			seen[e.Number] = true
		}
	}
	return back, nil
}

// UsualMonth is what a month's spending comes to on average, as budgets count it.
type UsualMonth struct {
	// First and Last are the months that the average is over.
	First, Last models.Month
	// Categories has a slice for each category with any spending, by name.
	Categories []Slice
}

// UsualMonth averages up to some months before one, leaving out those before the books were kept in full.
func (r Reader) UsualMonth(before models.Month, months int) (usual UsualMonth, err error) {
	usual.First, usual.Last = before.Add(-months), before.Add(-1)
	oldest, _, err := r.Matching(Query{Kinds: SpendingKinds(), Order: Earliest}, 1)
	if len(oldest) == 0 || r.audience.only() != 0 || err != nil {
		return usual, err
	}
	// A month whose first week has no entry was only begun, and counts only if there is no other.
	const week = 7
	began := r.House.Payday.MonthOf(oldest[0].Day)
	if oldest[0].Day.Since(r.House.Payday.Days(began).From) >= week && began < usual.Last {
		began = began.Add(1)
	}
	if usual.First = max(usual.First, began); usual.First > usual.Last {
		return usual, nil
	}
	spending := newBudgetSpending(r, []models.Budget{{BudgetTarget: models.Overall}})
	for _, c := range models.Live(r.House.Categories) {
		minor, err := spending.of(c.ID, usual.First, usual.Last)
		if err != nil {
			return usual, err
		}
		if minor > 0 {
			usual.Categories = append(usual.Categories, Slice{ID: int64(c.ID), WorthMinor: Divide(minor, int64(usual.Last.Since(usual.First)+1))})
		}
	}
	return usual, nil
}
