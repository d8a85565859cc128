package report

import (
	"fmt"
	"strings"

	"tuppence/models"
	"tuppence/models/store"
)

// Matches is how many entries a filter picks, and what they add to spending.
type Matches struct {
	Count      int64
	SpentMinor int64
}

// Count adds up all that a filter picks.
func (r Reader) Count(f Filter) (m Matches, err error) {
	needles := r.needles(f)
	indexHoldsAll := f == Filter{Days: f.Days, Text: f.Text, Tag: f.Tag}
	if len(needles) > 0 && indexHoldsAll {
		return r.countInIndex(needles, f.days())
	}
	err = r.each(f, func(e *models.Entry) {
		m.Count++
		m.SpentMinor += r.partUnder(f.Category, e).SpentMinor()
	})
	return m, err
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
