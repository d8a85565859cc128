package report

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// Cursor is a place in a list of entries. The zero Cursor is its start.
type Cursor struct {
	Day    models.Day    `json:"day,omitempty"`
	Number models.Number `json:"number,omitempty"`
	// SizeMinor is the entry's worth without its sign. Only a list by size needs it.
	SizeMinor int64 `json:"size,omitempty"`
}

func cursorAt(e *models.Entry) Cursor { return Cursor{e.Day, e.Number, e.Worth.Abs().Minor} }

// compare puts two places in this order. Entries of one size run newest first.
func (o Order) compare(a, b Cursor) int {
	switch {
	case o == Largest && a.SizeMinor != b.SizeMinor:
		return cmp.Compare(b.SizeMinor, a.SizeMinor)
	case o == Smallest && a.SizeMinor != b.SizeMinor:
		return cmp.Compare(a.SizeMinor, b.SizeMinor)
	case o == Earliest:
		a, b = b, a
	}
	return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(b.Number, a.Number))
}

// Page is part of a list. Next is zero on the last one.
type Page struct {
	Entries []*models.Entry
	Next    Cursor
}

// Find lists up to size entries that come after a cursor, in the query's order. Newest first, its cost follows the page and not the ledger.
func (r Reader) Find(q Query, after Cursor, size int) (page Page, err error) {
	p := r.picker(q)
	if q.Order == Latest && len(p.needles) > 0 {
		page.Entries, err = r.latestByIndex(p, after, size+1)
	} else {
		page.Entries, err = r.firstByScan(p, after, size+1)
	}
	if len(page.Entries) > size {
		page.Next = cursorAt(page.Entries[max(size, 1)-1])
		page.Entries = page.Entries[:size]
	}
	return page, err
}

// Matching lists all the entries that a query picks for this audience, in its order.
// If there are more than limit, it lists that many and sets more. An entry that is masked for the audience is listed masked.
func (r Reader) Matching(q Query, limit int) (entries []*models.Entry, more bool, err error) {
	page, err := r.Find(q, Cursor{}, limit)
	return page.Entries, page.Next != Cursor{}, err
}

// maxStride is the most entries that a walk through the index holds at once.
const maxStride = 512

// latestByIndex walks the search index, newest first, until it has enough entries.
func (r Reader) latestByIndex(p *picker, after Cursor, want int) (found []*models.Entry, err error) {
	if after == (Cursor{}) {
		after = Cursor{Day: p.Days.To.Add(1)}
	}
	ranges, err := r.rarest(p.needles, p.Days.From, after)
	if err != nil {
		return nil, err
	}
	for stride := min(want, maxStride); ; stride = min(stride*4, maxStride) {
		places, err := r.nextByTerm(ranges, p.Days.From, after, stride)
		if err != nil {
			return nil, err
		}
		entries, err := r.entriesAt(places, Latest)
		if err != nil {
			return nil, err
		}
		found = append(found, slices.DeleteFunc(entries, func(e *models.Entry) bool { return !p.picks(e) })...)
		if len(found) >= want || len(places) < stride {
			return found[:min(len(found), want)], nil
		}
		after = places[len(places)-1]
	}
}

// firstByScan reads the blocks for the first entries after a cursor. For the newest, it reads ever longer spans back from the end.
func (r Reader) firstByScan(p *picker, after Cursor, want int) ([]*models.Entry, error) {
	best := shortlist{order: p.Order, want: want}
	consider := func(e *models.Entry) {
		if place := cursorAt(e); after == (Cursor{}) || p.Order.compare(after, place) < 0 {
			best.add(place)
		}
	}
	rest := p.Days
	if p.Order != Latest {
		if err := r.scan(p, rest, consider); err != nil {
			return nil, err
		}
		return r.entriesAt(best.places(), p.Order)
	}
	extent, err := r.extent()
	if err != nil {
		return nil, err
	}
	rest.To = min(rest.To, cmp.Or(after.Day, extent.To))
	for width := 1; rest.From <= rest.To && len(best.kept) < want; width *= 6 {
		span := models.Days{From: max(rest.From, rest.To.Add(-width)), To: rest.To}
		if err := r.scan(p, span, consider); err != nil {
			return nil, err
		}
		rest.To = span.From.Add(-1)
	}
	return r.entriesAt(best.places(), p.Order)
}

// shortlist keeps the first places in an order, out of any number.
type shortlist struct {
	order Order
	want  int
	kept  []Cursor
	// full is set once kept starts with want places in order, so that a later one than those can be passed over.
	full bool
}

func (s *shortlist) add(place Cursor) {
	if s.full && s.order.compare(place, s.kept[s.want-1]) > 0 {
		return
	}
	s.kept = append(s.kept, place)
	if len(s.kept)/2 > s.want {
		s.kept, s.full = s.places(), true
	}
}

func (s *shortlist) places() []Cursor {
	slices.SortFunc(s.kept, s.order.compare)
	return s.kept[:min(len(s.kept), s.want)]
}

func cursorFields(c *Cursor) store.Args { return store.Args{&c.Day, &c.Number} }

// entriesAt reads entries a fixed number at a time, so that one prepared statement serves.
func (r Reader) entriesAt(places []Cursor, order Order) ([]*models.Entry, error) {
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
	slices.SortFunc(entries, func(a, b *models.Entry) int { return order.compare(cursorAt(a), cursorAt(b)) })
	return entries, nil
}
