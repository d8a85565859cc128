package phrase

import (
	"slices"
	"strings"

	"tuppence/models/money"
)

// Currencies lists every currency that the text names, with each one that an unsettled sign could mean.
func (r *Reader) Currencies(text string, c Context) []money.Currency {
	m := r.open(text, c)
	var named []money.Currency
	for i := 0; i < len(m.tokens); {
		found, end := m.currency(i)
		if a, ok := m.amount(i); ok {
			found, end = a.currencies, a.end
		}
		for _, code := range found {
			if !slices.Contains(named, code) {
				named = append(named, code)
			}
		}
		i = max(end, i+1)
	}
	return named
}

// currency reads a sign, name or code. More than one result is a doubt.
func (m *message) currency(i int) ([]money.Currency, int) {
	meaning, end, named := m.find(i, currencyName)
	if code, ok := m.code(i); ok && end <= i+1 {
		if m.is(i, oddCurrency) && !m.inCapitals(i) && !m.uses(code) {
			return nil, i
		}
		if m.touches(i+1) && m.isSign(i+1, "$") {
			return []money.Currency{code}, i + 2
		}
		return []money.Currency{code}, i + 1
	}
	if !named || m.tied(end) || m.at(i).gap == hyphenated {
		return nil, i
	}
	// The letters of "R$" or "A$" belong to the sign only when they touch it.
	if end == i+2 && m.at(i).kind == word && m.at(i+1).kind == sign && !m.touches(i+1) {
		return nil, i
	}
	found := m.settle(meaning.key)
	if found == nil || m.is(i, oddCurrency) && !m.capitalised(i) && !m.uses(found[0]) {
		return nil, i
	}
	return found, end
}

func (m *message) code(i int) (money.Currency, bool) {
	if t := m.at(i); t.kind != word || len(t.fold) != 3 || m.tied(i) || m.tied(i+1) || m.tokens[i].end-t.start != 3 {
		return "", false
	}
	return money.ParseCurrency(m.tokens[i].fold)
}

func (m *message) uses(c money.Currency) bool {
	return c == m.Currency || c == m.home || slices.Contains(m.Known, c)
}

// settle chooses among the currencies that share a name. In the key, those
// before any "|" are meant by default, and the rest only where they are in use.
func (m *message) settle(key string) []money.Currency {
	var usual, inUse []money.Currency
	rare := false
	for field := range strings.FieldsSeq(key) {
		code := money.Currency(field)
		switch {
		case field == "|":
			rare = true
		case code == m.Currency:
			return []money.Currency{code}
		case slices.Contains(m.Known, code) || code == m.home:
			inUse = append(inUse, code)
		case !rare:
			usual = append(usual, code)
		}
	}
	switch {
	case slices.Contains(inUse, m.home):
		return []money.Currency{m.home}
	case inUse != nil:
		return inUse
	}
	return usual
}

// unsupported reports whether a word names money that has no ISO code, such as bitcoin.
func (m *message) unsupported(i int) bool {
	_, isCode := money.ParseCurrency(m.at(i).fold)
	return m.is(i, oddCurrency) && !isCode && !m.is(i, currencyName)
}

// looksLikeCode reports whether a word after an amount was meant as a currency, though it is none.
func (m *message) looksLikeCode(i int) bool {
	t := m.at(i)
	if !m.isContent(i) || len(t.fold) != 3 || t.roles != 0 || m.tied(i+1) || m.isContent(i+1) {
		return false
	}
	if _, end := m.good(i); end > i {
		return false
	}
	for _, names := range [][]name{m.accounts, m.categories, m.people} {
		if _, _, ok := m.named(i, names); ok {
			return false
		}
	}
	shouted := m.at(i-2).kind == word && m.inCapitals(i-2)
	if m.inCapitals(i) && !shouted || !strings.ContainsAny(t.fold, "aeiou") {
		return true
	}
	// Two letters swapped, as in "uds".
	for _, swapped := range []string{t.fold[:1] + t.fold[2:] + t.fold[1:2], t.fold[1:2] + t.fold[:1] + t.fold[2:]} {
		if code, ok := money.ParseCurrency(swapped); ok && (m.uses(code) || code == money.EUR || code == "USD") {
			return true
		}
	}
	return false
}
