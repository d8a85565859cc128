package phrase

import "tuppence/models"

// KindInName reports whether a new account's name needs its last word, which is the word for a kind, and gives the kind
// that the name then means. "Credit card" and "My savings" need it, and "Visa card" does not.
func (r *Reader) KindInName(name string, called models.AccountKind) (kind models.AccountKind, needed bool) {
	m := r.open(name, Context{})
	last := len(m.tokens) - 1
	for i := range last {
		if meaning, end, ok := m.find(i, accountWord); ok && end > last {
			return models.AccountKind(meaning.key), true
		}
	}
	return called, last == 1 && m.is(0, article|self)
}
