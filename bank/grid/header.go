package grid

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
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
func roleOf(p vocab.Phrase) role {
	out, in := p.Has(vocab.OutWords), p.Has(vocab.InWords) || p == " in "
	amount := p.Has(vocab.AmountWords)
	switch {
	case p.Is(vocab.IdWords):
		return idRole
	case p.Is(vocab.AccountWords):
		return accountRole
	case p.Is(vocab.CategoryWords):
		return categoryRole
	case p.Is(vocab.TagWords):
		return tagsRole
	case p.Has(vocab.BalanceWords):
		return balanceRole
	case p.Has(vocab.DateWords):
		return dateRole
	case p.Has(vocab.RateWords):
		return otherRole
	case p.Has(vocab.OriginalWords):
		return originalRole
	case p.Has(vocab.FeeWords):
		return feeRole
	case p.Has(vocab.StatusWords):
		return statusRole
	case p.Has(vocab.KindWords), out && in && !amount:
		return kindRole
	case p.Has(vocab.CodeWords) && !amount:
		return otherRole
	case out && !in:
		return outRole
	case in && !out:
		return inRole
	case amount:
		return amountRole
	case p.Has(vocab.CurrencyWords):
		return currencyRole
	case p.Has(vocab.PayeeWords) && p.Has(vocab.OwnerWords):
		return otherRole
	case p.Has(vocab.PayeeWords):
		return payeeRole
	case p.Has(vocab.DescriptionWords):
		return descriptionRole
	case p.Has(vocab.MemoWords):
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
	currency, _ := field.ParseUnit(word)
	if strings.EqualFold(word, string(currency)) && word != string(currency) {
		return ""
	}
	return currency
}

// IsTransaction reports whether a row has a date and, in another cell, a number.
func IsTransaction(r Row) bool {
	dates, numbers, either := 0, 0, 0
	for i := range r.Cells {
		d, isDate := field.ParseDate(r.At(i))
		_, isNumber := field.ParseNumber(r.At(i))
		switch {
		case isDate && d.Bare:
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
func headerScore(r Row) (score, known int) {
	for i := range r.Cells {
		cell := r.At(i)
		_, isDate := field.ParseDate(cell)
		if _, isNumber := field.ParseNumber(cell); isDate || isNumber {
			return 0, 0
		}
		if cell != "" && roleOf(vocab.PhraseOf(cell)) != noRole {
			known++
		}
	}
	if r.filled() < 2 {
		return 0, 0
	}
	return r.filled() + 2*known, known
}

// findHeader picks the row of headings with most transactions under it. A table with none gets the zero row.
func findHeader(sample []Row) Row {
	var best, current, pending Row
	var bestRun, run, pendingScore int
	for _, r := range sample {
		if score, _ := headerScore(r); score > pendingScore {
			pending, pendingScore = r, score
		}
		if !IsTransaction(r) {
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

func sameCells(a, b Row) bool {
	return slices.EqualFunc(a.Cells, b.Cells, func(x, y string) bool { return strings.TrimSpace(x) == strings.TrimSpace(y) })
}
