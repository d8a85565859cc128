package grid

import (
	"slices"
	"strings"

	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
)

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
		if cell != "" && keyRoleOf(vocab.PhraseOf(cell)) != noRole {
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
