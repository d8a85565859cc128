package report

import (
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// termRange is a stretch of the search index: one term, or all from First to Last.
type termRange struct{ first, last string }

// maxTerms is how many words a prefix is expanded into. Each one alone is read
// newest first from the index; any rest is one range, which has to be sorted.
const maxTerms = 16

// termRanges lists the terms that a needle matches: single ones first, and then any rest.
func (r Reader) termRanges(n needle) ([]termRange, error) {
	var ranges []termRange
	for _, tag := range n.terms() {
		ranges = append(ranges, termRange{tag, tag})
	}
	end := n.prefix + "\U0010FFFF"
	for from := n.prefix; from != ""; {
		var term string
		found, err := r.conn.One(`SELECT word FROM words WHERE household_id = ? AND word BETWEEN ? AND ? ORDER BY word LIMIT 1`,
			store.Args{r.id, from, end}, &term)
		if !found || err != nil {
			return ranges, err
		}
		if len(ranges) >= maxTerms {
			return append(ranges, termRange{term, end}), nil
		}
		ranges = append(ranges, termRange{term, term})
		from = term + " " // A space sorts before every letter of a word.
	}
	return ranges, nil
}

// wordsIn is the FROM and WHERE for the rows of a range that the audience may search.
func (r Reader) wordsIn(span termRange) (string, store.Args) {
	if span.first == span.last {
		return r.wordsWhere(`word = ?`, span.first)
	}
	return r.wordsWhere(`word BETWEEN ? AND ?`, span.first, span.last)
}

// wordsWhere is the FROM and WHERE for the rows that meet a condition, and that the audience may search.
func (r Reader) wordsWhere(condition string, terms ...any) (string, store.Args) {
	where := ` FROM words WHERE household_id = ? AND ` + condition
	args := append(store.Args{r.id}, terms...)
	if only := r.audience.only(); only != 0 {
		where, args = where+` AND member_id = ?`, append(args, only)
	}
	if !r.unmasked {
		where, args = where+` AND (NOT private OR member_id = ?)`, append(args, r.own())
	}
	return where, args
}

func (r Reader) nextByTerm(ranges []termRange, from models.Day, after Cursor, limit int) ([]Cursor, error) {
	var places []Cursor
	for _, span := range ranges {
		where, args := r.wordsIn(span)
		found, err := store.All(r.conn, `SELECT DISTINCT day, number`+where+`
			AND day BETWEEN ? AND ? AND (day < ? OR number < ?) ORDER BY day DESC, number DESC LIMIT ?`,
			append(args, from, after.Day, after.Day, after.Number, limit), cursorFields)
		if err != nil {
			return nil, err
		}
		places = append(places, found...)
	}
	slices.SortFunc(places, Latest.compare)
	places = slices.Compact(places)
	return places[:min(len(places), limit)], nil
}

// sample is how many of a word's latest entries show how common it is.
const sample = 32

// rarest gives the ranges of the needle with the fewest entries to try: the one whose latest entries reach furthest back.
// Walking a common word to find a rare one beside it is several times slower.
func (r Reader) rarest(needles []needle, from models.Day, after Cursor) (rarest []termRange, err error) {
	var reach Cursor
	for i, n := range needles {
		ranges, err := r.termRanges(n)
		if err != nil || len(needles) == 1 {
			return ranges, err
		}
		places, err := r.nextByTerm(ranges, from, after, sample)
		if err != nil || len(places) < sample {
			return ranges, err
		}
		if oldest := places[sample-1]; i == 0 || Latest.compare(oldest, reach) > 0 {
			rarest, reach = ranges, oldest
		}
	}
	return rarest, nil
}
