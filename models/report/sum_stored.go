package report

import (
	"fmt"
	"math"
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// ledgerFor names the running totals that hold a query's whole months, or gives zero if it needs more than any of them keeps.
func ledgerFor(q Query) models.Ledger {
	byAccount, byTag := q.Account != 0 || q.By == ByAccount, len(q.Tags) > 0 || q.By == ByTag
	byCategory := len(q.Categories) > 0 || q.By == ByCategory
	switch {
	case q.Text != "", q.Amount != AmountRange{}, q.Debt != 0, q.RefundOf != 0, q.By == ByWeek, q.By == ByDay, q.By == ByPayee:
	case slices.Equal(q.Kinds, []models.Kind{models.Income}) && !byAccount && !byTag:
		return models.IncomeLedger
	case !slices.Equal(q.Kinds, SpendingKinds()):
	case !byAccount && !byTag:
		return models.SpendingLedger
	case !byCategory && !byTag:
		return models.SpentByAccount
	case !byAccount && !byCategory && len(q.Tags) == 0:
		return models.SpentByTag
	case !byAccount && len(q.Tags) == 1 && q.By != ByTag:
		return models.SpentUnderTag
	}
	return 0
}

// wholeMonths parts some days into a run of whole months and the odd days at either end.
func wholeMonths(payday models.Payday, days models.Days) (first, last models.Month, edges []models.Days) {
	first, last = payday.MonthOf(days.From), payday.MonthOf(days.To)
	if month := payday.Days(first); month.From != days.From {
		first, edges = first.Add(1), append(edges, models.Days{From: days.From, To: month.To})
	}
	if month := payday.Days(last); month.To != days.To {
		last, edges = last.Add(-1), append(edges, models.Days{From: month.From, To: days.To})
	}
	return first, last, edges
}

// addStored adds some whole months to a tally from the running totals. The database adds up over whatever is not needed apart.
func (r Reader) addStored(t *tally, ledger models.Ledger, first, last models.Month) error {
	lowest, highest := int64(0), int64(math.MaxInt64)
	switch {
	case ledger == models.SpentUnderTag:
		lowest, highest = models.UnderTag(t.Tags[0], 0), models.UnderTag(t.Tags[0], math.MaxUint32)
	case ledger == models.SpentByAccount && t.Account != 0:
		lowest, highest = int64(t.Account), int64(t.Account)
	}
	month, target, group := `''`, `0`, `member_id, private`
	overAllTargets := len(t.Categories) == 0 && (t.By == ByMember || t.By == ByMonth)
	if !overAllTargets {
		target, group = `target`, `target, `+group
	}
	if t.By == ByMonth {
		month, group = `month`, `month, `+group
	}
	query := `SELECT ` + month + `, ` + target + `, member_id, private, CAST(sum(worth) AS BIGINT) FROM totals
		WHERE household_id = ? AND ledger = ? AND month BETWEEN ? AND ? AND target BETWEEN ? AND ? GROUP BY ` + group
	key, worth := models.TotalKey{Ledger: ledger}, int64(0)
	into := store.Args{(*string)(&key.Month), &key.Target, (*int64)(&key.Member), &key.Private, &worth}
	err := r.conn.Each(query, store.Args{r.id, ledger, first, last, lowest, highest}, func(row store.Row) error {
		if err := row.Scan(into...); err != nil {
			return err
		}
		r.addTotal(t, key, worth)
		return nil
	})
	if err != nil {
		return fmt.Errorf("read the running totals: %w", err)
	}
	return nil
}

// addTotal adds one running total to a tally, as far as the audience may see it.
func (r Reader) addTotal(t *tally, key models.TotalKey, worth int64) {
	masked := r.masks(key.Member, key.Private)
	tagged := key.Ledger == models.SpentByTag || key.Ledger == models.SpentUnderTag
	switch {
	case !r.audience.sees(key.Member), t.Member != 0 && key.Member != t.Member, masked && tagged:
		return
	case masked && key.Ledger != models.SpentByAccount:
		key.Target = 0
	case key.Ledger == models.SpentUnderTag:
		key.Target &= math.MaxUint32
	}
	if !t.takesCategory(models.CategoryID(key.Target)) {
		return
	}
	if key.Ledger == models.IncomeLedger {
		worth = -worth
	}
	switch t.By {
	case ByMember:
		t.sums[Slice{ID: int64(key.Member)}] += worth
	case ByMonth:
		t.sums[Slice{Month: key.Month}] += worth
	default:
		t.sums[Slice{ID: key.Target}] += worth
	}
}
