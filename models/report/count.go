package report

import (
	"tuppence/models"
	"tuppence/models/store"
)

// Matches is how many entries a filter picks, and what they add to spending.
type Matches struct {
	Count      int64
	SpentMinor int64
}

func (m *Matches) add(spentMinor int64) {
	m.Count++
	m.SpentMinor += spentMinor
}

// Count adds up all that a filter picks. A search by days, text and tag is counted in the index alone.
func (r Reader) Count(f Filter) (m Matches, err error) {
	needles := r.needles(f)
	if len(needles) == 0 || f != (Filter{Days: f.Days, Text: f.Text, Tag: f.Tag}) {
		err = r.each(f, func(e *models.Entry) { m.add(r.partUnder(f.Category, e).SpentMinor()) })
		return m, err
	}
	var found map[int64]int64
	for _, n := range needles {
		ranges, err := r.termRanges(n)
		if err != nil {
			return m, err
		}
		if len(needles) == 1 && len(ranges) == 1 && ranges[0].first == ranges[0].last {
			return r.countTerm(ranges[0], f.days())
		}
		if found, err = r.narrow(found, ranges, f.days()); err != nil || len(found) == 0 {
			return m, err
		}
	}
	for _, spent := range found {
		m.add(spent)
	}
	return m, nil
}

// countTerm leaves the sum to the database, since one term holds no entry twice.
func (r Reader) countTerm(term termRange, days models.Days) (m Matches, err error) {
	where, args := r.wordsIn(term)
	_, err = r.conn.One(`SELECT count(*), CAST(coalesce(sum(spent), 0) AS BIGINT)`+where+` AND day BETWEEN ? AND ?`,
		append(args, days.From, days.To), &m.Count, &m.SpentMinor)
	return m, err
}

// narrow gives what each entry in some ranges spent, by its number. Unless among is nil, it keeps only those that are there too.
func (r Reader) narrow(among map[int64]int64, ranges []termRange, days models.Days) (map[int64]int64, error) {
	found := map[int64]int64{}
	var number, spent int64
	into := store.Args{&number, &spent}
	for _, span := range ranges {
		where, args := r.wordsIn(span)
		err := r.conn.Each(`SELECT number, spent`+where+` AND day BETWEEN ? AND ?`, append(args, days.From, days.To), func(rows store.Row) error {
			err := rows.Scan(into...)
			if _, known := among[number]; known || among == nil {
				found[number] = spent
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}
