package phrase

import (
	"slices"
	"strings"

	"tuppence/models/money"
)

// Currencies lists every currency that the text names, with each one that an unsettled sign could mean.
func (r *Reader) Currencies(text string, c Context) []money.Currency {
	m := figuresOf(r.open(text, c))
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
func (ar amountReader) currency(i int) ([]money.Currency, int) {
	meaning, end, named := ar.find(i, currencyName)
	if code, ok := ar.code(i); ok && end <= i+1 {
		isWord := ar.is(i, oddCurrency|grammar) // As French "ils" is.
		if isWord && !ar.inCapitals(i) && !ar.uses(code) {
			return nil, i
		}
		if ar.touches(i+1) && ar.isSign(i+1, "$") {
			return []money.Currency{code}, i + 2
		}
		return []money.Currency{code}, i + 1
	}
	if !named || ar.tied(end) || ar.at(i).gap == hyphenated {
		return nil, i
	}
	// The letters of "R$" or "A$" belong to the sign only when they touch it.
	if end == i+2 && ar.at(i).kind == word && ar.at(i+1).kind == sign && !ar.touches(i+1) {
		return nil, i
	}
	found := ar.settle(meaning.key)
	if found == nil || ar.is(i, oddCurrency) && !ar.capitalised(i) && !ar.uses(found[0]) {
		return nil, i
	}
	return found, end
}

func (ar amountReader) code(i int) (money.Currency, bool) {
	if t := ar.at(i); t.kind != word || len(t.fold) != 3 || ar.tied(i) || ar.tied(i+1) || ar.tokens[i].end-t.start != 3 {
		return "", false
	}
	return money.ParseCurrency(ar.tokens[i].fold)
}

func (ar amountReader) uses(c money.Currency) bool {
	return c == ar.Currency || c == ar.home || slices.Contains(ar.Known, c)
}

// settle chooses among the currencies that share a name. In the key, those
// before any "|" are meant by default, and the rest only where they are in use.
func (ar amountReader) settle(key string) []money.Currency {
	var usual, inUse []money.Currency
	rare := false
	for field := range strings.FieldsSeq(key) {
		code := money.Currency(field)
		switch {
		case field == "|":
			rare = true
		case code == ar.Currency:
			return []money.Currency{code}
		case slices.Contains(ar.Known, code) || code == ar.home:
			inUse = append(inUse, code)
		case !rare:
			usual = append(usual, code)
		}
	}
	switch {
	case slices.Contains(inUse, ar.home):
		return []money.Currency{ar.home}
	case inUse != nil:
		return inUse
	}
	return usual
}

// unsupported reports whether a word names money that has no ISO code, such as bitcoin.
func (ar amountReader) unsupported(i int) bool {
	_, isCode := money.ParseCurrency(ar.at(i).fold)
	return ar.is(i, oddCurrency) && !isCode && !ar.is(i, currencyName)
}

// looksLikeCode reports whether a word after an amount was meant as a currency, though it is none.
func (ar amountReader) looksLikeCode(i int) bool {
	t := ar.at(i)
	if !ar.isContent(i) || len(t.fold) != 3 || t.roles != 0 || ar.tied(i+1) || ar.isContent(i+1) {
		return false
	}
	if _, end := ar.good(i); end > i {
		return false
	}
	for _, names := range [][]name{ar.accounts, ar.categories, ar.people} {
		if _, _, ok := ar.named(i, names); ok {
			return false
		}
	}
	shouted := ar.at(i-2).kind == word && ar.inCapitals(i-2)
	if ar.inCapitals(i) && !shouted || !strings.ContainsAny(t.fold, "aeiou") {
		return true
	}
	// Two letters swapped, as in "uds".
	for _, swapped := range []string{t.fold[:1] + t.fold[2:] + t.fold[1:2], t.fold[1:2] + t.fold[:1] + t.fold[2:]} {
		if code, ok := money.ParseCurrency(swapped); ok && (ar.uses(code) || code == money.EUR || code == "USD") {
			return true
		}
	}
	return false
}
