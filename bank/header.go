package bank

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/models/money"
)

// role is what a heading says that its column holds.
type role int8

const (
	noRole role = iota
	dateRole
	amountRole
	outRole
	inRole
	balanceRole
	feeRole
	originalRole
	currencyRole
	statusRole
	kindRole
	idRole
	accountRole
	categoryRole
	tagsRole
	payeeRole
	descriptionRole
	memoRole
	otherRole // Known, and of no use.
)

// roleOf reads a heading. The order matters: "Value date" is a date, and "Debit card number" no amount.
func roleOf(p phrase) role {
	out, in := p.has(outWords), p.has(inWords) || p == " in "
	amount := p.has(amountWords)
	switch {
	case p.is(idWords):
		return idRole
	case p.is(accountWords):
		return accountRole
	case p.is(categoryWords):
		return categoryRole
	case p.is(tagWords):
		return tagsRole
	case p.has(balanceWords):
		return balanceRole
	case p.has(dateWords):
		return dateRole
	case p.has(rateWords):
		return otherRole
	case p.has(originalWords):
		return originalRole
	case p.has(feeWords):
		return feeRole
	case p.has(statusWords):
		return statusRole
	case p.has(kindWords), out && in && !amount:
		return kindRole
	case p.has(codeWords) && !amount:
		return otherRole
	case out && !in:
		return outRole
	case in && !out:
		return inRole
	case amount:
		return amountRole
	case p.has(currencyWords):
		return currencyRole
	case p.has(payeeWords) && p.has(ownerWords):
		return otherRole
	case p.has(payeeWords):
		return payeeRole
	case p.has(descriptionWords):
		return descriptionRole
	case p.has(memoWords):
		return memoRole
	}
	return noRole
}

// currencyIn finds the currency in a heading such as "Amount (EUR)".
func currencyIn(heading string) money.Currency {
	for word := range strings.FieldsFuncSeq(heading, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[]（）,/_:", r) }) {
		if currency := statedCurrency(word); currency != "" {
			return currency
		}
	}
	return ""
}

// statedCurrency is parseUnit for text that may be an ordinary word, as "Top" and "All" are.
func statedCurrency(word string) money.Currency {
	currency, _ := parseUnit(word)
	if strings.EqualFold(word, string(currency)) && word != string(currency) {
		return ""
	}
	return currency
}

// isTransaction reports whether a row has a date and, in another cell, a number.
func isTransaction(r row) bool {
	dates, numbers, either := 0, 0, 0
	for i := range r.cells {
		d, isDate := parseDate(r.at(i))
		_, isNumber := parseNumber(r.at(i))
		switch {
		case isDate && d.bare:
			either++
		case isDate:
			dates++
		case isNumber:
			numbers++
		}
	}
	return dates+either > 0 && numbers+either > 0 && dates+numbers+either > 1
}

// headerScore is zero for a row that cannot be a header, and higher for more headings and better known ones.
func headerScore(r row) (score, known int) {
	for i := range r.cells {
		cell := r.at(i)
		_, isDate := parseDate(cell)
		if _, isNumber := parseNumber(cell); isDate || isNumber {
			return 0, 0
		}
		if cell != "" && roleOf(phraseOf(cell)) != noRole {
			known++
		}
	}
	if r.filled() < 2 {
		return 0, 0
	}
	return r.filled() + 2*known, known
}

// findHeader picks the row of headings with most transactions under it. A table with none gets the zero row.
func findHeader(sample []row) row {
	var best, current, pending row
	var bestRun, run, pendingScore int
	for _, r := range sample {
		if score, _ := headerScore(r); score > pendingScore {
			pending, pendingScore = r, score
		}
		if !isTransaction(r) {
			continue
		}
		// A title has too few cells to be the header.
		if pendingScore > 0 && pending.filled()*3 >= r.filled()*2 && !sameCells(pending, current) {
			current, run = pending, 0
		}
		pendingScore = 0
		if run++; run >= bestRun {
			best, bestRun = current, run
		}
	}
	return best
}

func sameCells(a, b row) bool {
	return slices.EqualFunc(a.cells, b.cells, func(x, y string) bool { return strings.TrimSpace(x) == strings.TrimSpace(y) })
}
