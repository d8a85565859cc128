package phrase

import (
	"slices"

	"tuppence/models"
)

// shareOut applies a date or account that opens a batch to what follows, and one that closes it to all.
func (as assembler) shareOut(entries []entry) {
	if len(entries) < 2 {
		return
	}
	as.spread(entries, func(e *entry) (span, bool) {
		if e.dates == nil {
			return span{}, false
		}
		return e.dates[0].span, true
	}, func(e, source *entry) { e.Date, e.Ambiguity.Dates = source.Date, source.Ambiguity.Dates })
	as.spread(entries, func(e *entry) (span, bool) {
		if e.accounts == nil {
			return span{}, false
		}
		return e.accounts[0].span, true
	}, func(e, source *entry) {
		if source.Kind == models.Transfer || e.Kind == models.Transfer {
			return
		}
		e.Account = source.Account
		for _, movement := range source.Ambiguity.Movements { // "by card", in a household with two.
			if movement.Kind == e.Kind && e.accounts == nil {
				e.Ambiguity.Movements = append(e.Ambiguity.Movements, movement)
			}
		}
	})
	as.spread(entries, func(e *entry) (span, bool) {
		at := slices.IndexFunc(as.tokens[e.start:e.end], func(t token) bool { return t.kind == hashtag })
		return span{e.start + at, e.start + at + 1}, e.Tags != nil
	}, func(e, source *entry) { e.Tags = slices.Clone(source.Tags) })
	as.spread(entries, func(e *entry) (span, bool) {
		at := slices.IndexFunc(as.tokens[e.start:e.end], func(t token) bool { return t.taken && t.roles&private != 0 })
		return span{e.start + at, e.start + at + 1}, e.Private
	}, func(e, _ *entry) { e.Private = true })
}

// spread does so for one field, which stated finds in an entry and apply copies.
func (as assembler) spread(entries []entry, stated func(*entry) (span, bool), apply func(e, source *entry)) {
	var heading *entry
	count := 0
	for n := range entries {
		e := &entries[n]
		where, ok := stated(e)
		switch {
		case ok && where.end <= e.price.start && !slices.ContainsFunc(as.tokens[e.start:max(e.start, where.start)], isFreeContent):
			heading, count = e, count+1
		case ok:
			count++
		case heading != nil:
			apply(e, heading)
		}
	}
	last := &entries[len(entries)-1]
	// At the end of a list of lines, it closes the batch only from a line of its own.
	if where, ok := stated(last); ok && count == 1 && heading == nil && (last.opening != "\n" || as.isSign(where.start-1, "\n")) {
		for n := range entries[:len(entries)-1] {
			apply(&entries[n], last)
		}
	}
}

func isFreeContent(t token) bool { return t.kind == word && !t.taken && t.roles&grammar == 0 }
