package books

import (
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// numbersAtOnce is how many entries one statement names. It spares a large change a round trip for each.
const numbersAtOnce = 250

// supersede moves the versions that some changes replace into the history, and out of the indexes.
func (w *writer) supersede(changes []models.Change[models.Entry]) {
	byVersion := map[int]store.Args{}
	for _, change := range changes {
		if e := change.Before; e != nil {
			byVersion[e.Version] = append(byVersion[e.Version], int64(e.Number))
		}
	}
	for version, numbers := range byVersion {
		for chunk := range slices.Chunk(numbers, numbersAtOnce) {
			w.archive(version, chunk)
		}
	}
	for _, change := range changes {
		e := change.Before
		if e == nil {
			continue
		}
		for _, term := range termsOnlyIn(e, change.After) {
			w.exec(`DELETE FROM words WHERE household_id = ? AND word = ? AND day = ? AND number = ?`, w.house.ID, term, e.Day, e.Number)
		}
		for _, line := range e.Bank {
			w.exec(`DELETE FROM bank_lines WHERE household_id = ? AND account_id = ? AND day = ? AND line_key = ? AND number = ?`,
				w.house.ID, line.Account, line.Day, line.Key, e.Number)
		}
	}
}

// archive moves some entries into the history, and fails unless all are still at a version.
func (w *writer) archive(version int, numbers store.Args) {
	if w.err != nil {
		return
	}
	rows := `entries WHERE household_id = ? AND version = ? AND number IN (` + store.Placeholders(len(numbers)) + `)`
	args := append(store.Args{w.house.ID, version}, numbers...)
	var copied int64
	copied, w.err = w.tx.Exec(`INSERT INTO past_entries SELECT * FROM `+rows, args...)
	if w.err == nil && copied != int64(len(numbers)) {
		w.err = ErrMovedOn
	}
	w.exec(`DELETE FROM `+rows, args...)
}

// termsOnlyIn lists the terms of one version of an entry whose rows in the search index
// the other version, which may be nil, does not have too. A new category changes none.
func termsOnlyIn(e, other *models.Entry) []string {
	sameRows := other != nil && e.Day == other.Day && e.Member == other.Member && e.Private == other.Private && e.SpentMinor() == other.SpentMinor()
	if !sameRows {
		return e.Terms()
	}
	shared := other.Terms()
	return slices.DeleteFunc(e.Terms(), func(term string) bool { return slices.Contains(shared, term) })
}
