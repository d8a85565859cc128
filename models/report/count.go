package report

import (
	"fmt"
	"strings"

	"tuppence/models"
	"tuppence/models/store"
)

// Matches is how many entries a query picks, and what they add to spending.
type Matches struct {
	Count      int64
	SpentMinor int64
}

// Count adds up all that a query picks, of whatever kind.
func (r Reader) Count(q Query) (m Matches, err error) {
	p, rest := r.picker(q), q
	rest.Text, rest.Tags = "", nil
	if len(p.needles) > 0 && !rest.Narrowed() {
		return r.countInIndex(p.needles, p.Days)
	}
	err = r.scan(p, p.Days, func(e *models.Entry) {
		m.Count++
		if e.CountsInSpending() {
			p.eachShare(e, func(_ models.CategoryID, worth int64) { m.SpentMinor -= worth })
		}
	})
	return m, err
}

// quickEntries is as many entries as Count reads without a wait that anyone would notice.
const quickEntries = 100_000

// CountsQuickly reports whether a query covers a year at most, or the books are small.
func (r Reader) CountsQuickly(q Query) (bool, error) {
	if days := q.Span(); MonthsEarlier(days.To, 12) < days.From {
		return true, nil
	}
	large, err := r.conn.One(`SELECT 1 FROM entries WHERE household_id = ? AND number = ?`, store.Args{r.id, quickEntries}, new(int))
	return !large, err
}

// countInIndex counts the entries that match every needle, without reading any of them.
func (r Reader) countInIndex(needles []needle, days models.Days) (m Matches, err error) {
	var selects []string
	var args store.Args
	for _, n := range needles {
		ranges, err := r.termRanges(n)
		if err != nil || len(ranges) == 0 {
			return m, err
		}
		query, queryArgs := r.selectMatching(ranges, days)
		selects = append(selects, query)
		args = append(args, queryArgs...)
	}
	query := `SELECT count(*), CAST(coalesce(sum(spent), 0) AS BIGINT) FROM (` + strings.Join(selects, ` INTERSECT `) + `) AS found`
	if _, err := r.conn.One(query, args, &m.Count, &m.SpentMinor); err != nil {
		return m, fmt.Errorf("count in the search index: %w", err)
	}
	return m, nil
}

// selectMatching is a query for the entries that hold a term in any of some ranges, each entry once.
func (r Reader) selectMatching(ranges []termRange, days models.Days) (string, store.Args) {
	var selects []string
	var args store.Args
	add := func(condition string, terms ...any) {
		from, fromArgs := r.wordsWhere(condition, terms...)
		selects = append(selects, `SELECT number, spent`+from+` AND day BETWEEN ? AND ?`)
		args = append(append(args, fromArgs...), days.From, days.To)
	}
	var single store.Args
	for _, span := range ranges {
		if span.first == span.last {
			single = append(single, span.first)
		} else {
			add(`word BETWEEN ? AND ?`, span.first, span.last)
		}
	}
	add(`word IN (`+store.Placeholders(len(single))+`)`, single...)
	if len(ranges) == 1 {
		return selects[0], args // One term holds no entry twice.
	}
	return `SELECT DISTINCT number, spent FROM (` + strings.Join(selects, ` UNION ALL `) + `) AS matching`, args
}
