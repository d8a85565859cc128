package report

import (
	"math"
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// Spending adds up expenses less refunds. By tag, an entry counts under each of its tags.
func (r Reader) Spending(f Filter, by Grouping) (Breakdown, error) {
	ledger, rest := models.SpendingLedger, f
	rest.Days, rest.Member = models.Days{}, 0
	// One running total answers the question if the filter and the grouping need only its one target.
	var target int64
	switch free := by == ByMember || by == ByMonth; {
	case by == ByTag || free && f.Tag != 0 && f.Category == 0:
		ledger, target, rest.Tag = models.SpentByTag, int64(f.Tag), 0
	case by == ByAccount || free && f.Account != 0 && f.Category == 0:
		ledger, target, rest.Account = models.SpentByAccount, int64(f.Account), 0
	case f.Tag != 0:
		ledger, target, rest.Tag, rest.Category = models.SpentUnderTag, int64(f.Category), 0, 0
	default:
		target, rest.Category = int64(f.Category), 0
	}
	return r.breakdown(f, by, ledger, target, rest == Filter{})
}

// Income adds up income for some days, by category, member or month.
func (r Reader) Income(days models.Days, by Grouping) (Breakdown, error) {
	b, err := r.breakdown(Filter{Days: days}, by, models.IncomeLedger, 0, true)
	b.TotalMinor = -b.TotalMinor
	for i := range b.Slices {
		b.Slices[i].WorthMinor = -b.Slices[i].WorthMinor
	}
	if by != ByMonth {
		slices.Reverse(b.Slices)
	}
	return b, err
}

func (r Reader) breakdown(f Filter, by Grouping, ledger models.Ledger, target int64, stored bool) (Breakdown, error) {
	sums := map[Slice]int64{}
	wanted := targets{math.MinInt64, math.MaxInt64}
	if ledger == models.SpentUnderTag {
		wanted = targets{models.UnderTag(f.Tag, 0), models.UnderTag(f.Tag, math.MaxUint32)}
	}
	add := func(key models.TotalKey, worth int64) {
		if key.Ledger != ledger || !r.audience.sees(key.Member) || f.Member != 0 && key.Member != f.Member {
			return
		}
		switch masked := r.masks(key.Member, key.Private); {
		case ledger == models.SpentByAccount:
		case masked && (ledger == models.SpentByTag || ledger == models.SpentUnderTag):
			return
		case masked:
			key.Target = 0
		case ledger == models.SpentUnderTag:
			if key.Target < wanted.first || key.Target > wanted.last {
				return
			}
			key.Target = int64(r.House.Category(models.CategoryID(key.Target - wanted.first)).ID)
		case ledger != models.SpentByTag:
			key.Target = int64(r.House.Category(models.CategoryID(key.Target)).ID)
		}
		if target != 0 && key.Target != target {
			return
		}
		switch by {
		case ByMember:
			sums[Slice{ID: int64(key.Member)}] += worth
		case ByMonth:
			sums[Slice{Month: key.Month}] += worth
		default:
			sums[Slice{ID: key.Target}] += worth
		}
	}

	odd := []models.Days{f.days()}
	if first, last, edges := wholeMonths(r.House.Payday, f.days()); stored && first <= last {
		odd = edges
		byTarget := target != 0 || by != ByMember && by != ByMonth
		if err := r.eachStored(ledger, wanted, first, last, by == ByMonth, byTarget, add); err != nil {
			return Breakdown{}, err
		}
	}
	totals := models.Totals{}
	for _, days := range odd {
		f.Days = days
		if err := r.each(f, func(e *models.Entry) { totals.Add(r.partUnder(f.Category, e), r.House.Payday, +1) }); err != nil {
			return Breakdown{}, err
		}
	}
	for key, total := range totals {
		add(key, total.WorthMinor)
	}
	return sorted(by, sums), nil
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

// targets is a range of a ledger's targets.
type targets struct{ first, last int64 }

// eachStored reads running totals, letting the database add up over whatever the caller does not need apart.
func (r Reader) eachStored(ledger models.Ledger, wanted targets, first, last models.Month, byMonth, byTarget bool, visit func(models.TotalKey, int64)) error {
	month, target, group := `''`, `0`, `member_id, private`
	if byTarget {
		target, group = `target`, `target, `+group
	}
	if byMonth {
		month, group = `month`, `month, `+group
	}
	type row struct {
		key   models.TotalKey
		worth int64
	}
	rows, err := store.All(r.conn, `SELECT `+month+`, `+target+`, member_id, private, CAST(sum(worth) AS BIGINT) FROM totals
		WHERE household_id = ? AND ledger = ? AND month BETWEEN ? AND ? AND target BETWEEN ? AND ? GROUP BY `+group,
		store.Args{r.id, ledger, first, last, wanted.first, wanted.last}, func(row *row) store.Args {
			return store.Args{(*string)(&row.key.Month), &row.key.Target, (*int64)(&row.key.Member), &row.key.Private, &row.worth}
		})
	for _, row := range rows {
		row.key.Ledger = ledger
		visit(row.key, row.worth)
	}
	return err
}

// partUnder is as much of a divided purchase as falls under a category, so that its tags and account count no more.
func (r Reader) partUnder(category models.CategoryID, e *models.Entry) *models.Entry {
	if category == 0 || len(e.Parts) == 0 {
		return e
	}
	part := *e
	part.Category, part.Parts, part.Worth.Minor = category, nil, 0
	for _, p := range e.Postings() {
		if (p.Ledger == models.SpendingLedger || p.Ledger == models.IncomeLedger) && r.House.Category(models.CategoryID(p.Target)).ID == category {
			part.Worth.Minor -= p.WorthMinor
		}
	}
	return &part
}
