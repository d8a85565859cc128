// Package pockets joins the rows of a file that only move money between the pockets or currencies of one account.
package pockets

import (
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/models"
)

// maxCompared bounds the search for a row's other side among rows that are alike.
const maxCompared = 16

// joiner holds a statement's lines with their pockets, and marks those that another line has taken in.
type joiner struct {
	lines   []bank.Line
	pockets []bank.LinePocket
	taken   []bool
}

// Join makes one transfer of the two rows of a move or an exchange, and folds the legs of a conversion into
// the payment that it was made for. names holds each line's pocket, and is nil if only currencies set them apart.
func Join(s *bank.Statement, names []string) {
	if len(s.Lines) == 0 || !hasPockets(s.Lines, names) {
		return
	}
	j := joiner{lines: s.Lines, pockets: make([]bank.LinePocket, len(s.Lines)), taken: make([]bool, len(s.Lines))}
	for i, l := range s.Lines {
		j.pockets[i].Currency = l.Currency
		if names != nil {
			j.pockets[i].Name = names[i]
		}
		if l.Transfer != nil {
			j.pockets[i].To = &bank.Pocket{Name: j.pockets[i].Name, Currency: l.Transfer.Currency}
		}
	}
	j.joinExchanges()
	j.joinMoves()
	s.Lines, s.Pockets = j.lines[:0], j.pockets[:0]
	for i, l := range j.lines {
		if j.taken[i] {
			s.Skip(l.Number, bank.OtherSide)
		} else {
			s.Lines, s.Pockets = append(s.Lines, l), append(s.Pockets, j.pockets[i])
		}
	}
}

// hasPockets is false for a file of several accounts, whose lines go by those accounts' names.
func hasPockets(lines []bank.Line, names []string) bool {
	several := names != nil
	for i := range lines {
		if names == nil && lines[i].Account != lines[0].Account {
			return false
		}
		several = several || lines[i].Transfer != nil || lines[i].Currency != lines[0].Currency
	}
	return several
}

// likeness is what rows that belong together share.
type likeness struct {
	day  models.Day
	text string
	bank.Sum
}

// index lists lines by their likeness.
type index map[likeness][]int

func (j *joiner) index(key func(bank.Line) likeness) index {
	found := index{}
	for i, l := range j.lines {
		found[key(l)] = append(found[key(l)], i)
	}
	return found
}

func (j *joiner) isFree(i int) bool { return !j.taken[i] && j.lines[i].Transfer == nil }

// find gives the nearest free line with a likeness that fits, or -1.
func (j *joiner) find(in index, key likeness, near int, fits func(int) bool) int {
	at, _ := slices.BinarySearch(in[key], near)
	best := -1
	for _, i := range in[key][max(0, at-maxCompared):min(len(in[key]), at+maxCompared)] {
		if j.isFree(i) && fits(i) && (best < 0 || max(i-near, near-i) < max(best-near, near-best)) {
			best = i
		}
	}
	return best
}

func bySum(l bank.Line) likeness {
	return likeness{day: l.Day, Sum: bank.Sum{Amount: l.Amount, Currency: l.Currency}}
}

func opposite(l bank.Line) likeness {
	l.Amount = -l.Amount
	return bySum(l)
}

// joinExchanges pairs rows of one day in two currencies that have the same words, or that both name one of those currencies.
func (j *joiner) joinExchanges() {
	byType := func(l bank.Line) likeness { return likeness{day: l.Day, text: l.Type} }
	alike, sums := j.index(byType), j.index(bySum)
	for out := range j.lines {
		sold := j.lines[out]
		if sold.Amount > 0 || sold.Currency == "" || !j.isFree(out) {
			continue
		}
		in := j.find(alike, byType(sold), out, func(i int) bool {
			bought := j.lines[i]
			namesOne := func(l bank.Line) bool {
				return strings.Contains(l.Description, string(sold.Currency)) || strings.Contains(l.Description, string(bought.Currency))
			}
			isAlike := bought.Description == sold.Description || (namesOne(sold) && namesOne(bought))
			return bought.Amount > 0 && bought.Currency != "" && bought.Currency != sold.Currency && isAlike
		})
		if in >= 0 && !j.foldInto(sums, in, out) && !j.foldInto(sums, out, in) {
			j.transfer(out, in)
		}
	}
}

// foldInto looks for a payment that one leg of an exchange covers exactly, and charges it with the other leg.
func (j *joiner) foldInto(sums index, covering, charged int) bool {
	leg := j.lines[covering]
	at := j.find(sums, opposite(leg), covering, func(i int) bool {
		return j.pockets[i].Pocket == j.pockets[covering].Pocket && j.lines[i].Description != leg.Description
	})
	if at < 0 {
		return false
	}
	payment := &j.lines[at]
	payment.KeyParts = new(payment.Keyed())
	payment.Original = &bank.Sum{Amount: payment.Amount, Currency: payment.Currency}
	payment.Amount, payment.Currency = j.lines[charged].Amount, j.lines[charged].Currency
	j.pockets[at] = j.pockets[charged]
	j.taken[covering], j.taken[charged] = true, true
	return true
}

// joinMoves pairs opposite rows of one day in two pockets that have the same type or the same words.
func (j *joiner) joinMoves() {
	sums := j.index(bySum)
	for out, l := range j.lines {
		if l.Amount > 0 || !j.isFree(out) {
			continue
		}
		in := j.find(sums, opposite(l), out, func(i int) bool {
			return j.pockets[i].Name != j.pockets[out].Name && (j.lines[i].Type == l.Type || j.lines[i].Description == l.Description)
		})
		if in >= 0 {
			j.transfer(out, in)
		}
	}
}

func (j *joiner) transfer(out, in int) {
	j.lines[out].Transfer = &bank.Transfer{Sum: bank.Sum{Amount: j.lines[in].Amount, Currency: j.lines[in].Currency}}
	j.pockets[out].To, j.taken[in] = new(j.pockets[in].Pocket), true
}
