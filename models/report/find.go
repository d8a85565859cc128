package report

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// Cursor is a place in a list of entries, which runs newest first. The zero Cursor is its start.
type Cursor struct {
	Day    models.Day    `json:"day,omitempty"`
	Number models.Number `json:"number,omitempty"`
}

func (c Cursor) compare(other Cursor) int {
	return cmp.Or(cmp.Compare(other.Day, c.Day), cmp.Compare(other.Number, c.Number))
}

// Page is part of a list. Next is zero on the last one.
type Page struct {
	Entries []*models.Entry
	Next    Cursor
}

// Find lists up to size entries that come after a cursor. Its cost follows the page, not the ledger.
func (r Reader) Find(f Filter, after Cursor, size int) (Page, error) {
	if after == (Cursor{}) {
		after = Cursor{Day: f.days().To.Add(1)}
	}
	var page Page
	err := r.walk(f, after, size+1, func(e *models.Entry) bool {
		if len(page.Entries) == size {
			last := page.Entries[size-1]
			page.Next = Cursor{last.Day, last.Number}
			return false
		}
		page.Entries = append(page.Entries, e)
		return true
	})
	return page, err
}

// maxStride is the most entries that a walk holds at once.
const maxStride = 512

// walk visits the entries that a filter picks, newest first, until visit returns false.
func (r Reader) walk(f Filter, after Cursor, stride int, visit func(*models.Entry) bool) error {
	needles := r.needles(f)
	next := r.nextByDay
	if len(needles) > 0 {
		ranges, err := r.rarest(needles, f.days().From, after)
		if err != nil {
			return err
		}
		next = func(from models.Day, after Cursor, limit int) ([]Cursor, error) {
			return r.nextByTerm(ranges, from, after, limit)
		}
	}
	for stride = min(stride, maxStride); ; stride = min(stride*4, maxStride) {
		places, err := next(f.days().From, after, stride)
		if err != nil || len(places) == 0 {
			return err
		}
		entries, err := r.entriesAt(places)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if r.picks(f, needles, e) && !visit(e) {
				return nil
			}
		}
		if len(places) < stride {
			return nil
		}
		after = places[len(places)-1]
	}
}

func cursorFields(c *Cursor) store.Args { return store.Args{&c.Day, &c.Number} }

func (r Reader) nextByDay(from models.Day, after Cursor, limit int) ([]Cursor, error) {
	return store.All(r.conn, `SELECT day, number FROM `+r.byDay()+`
		WHERE household_id = ? AND day BETWEEN ? AND ? AND (day < ? OR number < ?) ORDER BY day DESC, number DESC LIMIT ?`,
		store.Args{r.id, from, after.Day, after.Day, after.Number, limit}, cursorFields)
}

// entriesAt reads entries a fixed number at a time, so that one prepared statement serves.
func (r Reader) entriesAt(places []Cursor) ([]*models.Entry, error) {
	const atOnce = 16
	var entries []*models.Entry
	for chunk := range slices.Chunk(places, atOnce) {
		numbers := make(store.Args, atOnce)
		for i := range numbers {
			numbers[i] = int64(chunk[min(i, len(chunk)-1)].Number)
		}
		found, err := r.listEntries("entries", `number IN (`+store.Placeholders(atOnce)+`)`, numbers...)
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	slices.SortFunc(entries, func(a, b *models.Entry) int { return Cursor{a.Day, a.Number}.compare(Cursor{b.Day, b.Number}) })
	return entries, nil
}
