package books

import (
	"slices"

	"tuppence/models"
	"tuppence/models/payee"
)

// lessons is what an entry teaches about its own words and its bank's payee, with no Uses yet.
func (w *writer) lessons(e *models.Entry) (lessons []models.LearnedCategory) {
	if e == nil || e.Void || e.Private || e.Category == 0 {
		return nil
	}
	// A bank line left under Other was not sorted by anyone.
	bankText := e.BankText()
	if (len(e.Bank) > 0 || bankText != "") && w.house.Category(e.Category).Builtin == models.OtherCategory {
		return nil
	}
	phrases := []string{w.payeePhrase(bankText)}
	if e.Description != bankText {
		phrases = append(phrases, models.LearnedPhrase(e.Description))
	}
	for _, phrase := range slices.Compact(phrases) {
		if phrase != "" {
			lessons = append(lessons, models.LearnedCategory{Phrase: phrase, Income: e.Kind == models.Income, Category: e.Category})
		}
	}
	return lessons
}

// payeePhrase is what a bank's text is learned under. The lines of one shop mostly differ only in their digits.
func (w *writer) payeePhrase(text string) string {
	pattern := payee.Pattern(text)
	phrase, known := w.phrases[pattern]
	if !known {
		phrase = models.LearnedPhrase(payee.Key(text))
		w.phrases[pattern] = phrase
	}
	return phrase
}

// learn remembers the category confirmed for each description. The latest one
// wins, so one correction teaches; an entry taken back takes its lesson with it.
func (w *writer) learn(changes []models.Change[models.Entry]) {
	type key struct {
		phrase string
		income bool
	}
	learned := map[key]models.LearnedCategory{}
	for _, change := range changes {
		before, after := w.lessons(change.Before), w.lessons(change.After)
		for _, old := range before {
			if !slices.Contains(after, old) {
				w.exec(`UPDATE habits SET uses = uses - 1 WHERE household_id = ? AND phrase = ? AND income = ? AND category_id = ? AND uses > 0`,
					w.house.ID, old.Phrase, old.Income, old.Category)
			}
		}
		for _, lesson := range after {
			if slices.Contains(before, lesson) {
				continue
			}
			k := key{lesson.Phrase, lesson.Income}
			lesson.Uses = 1
			if learned[k].Category == lesson.Category {
				lesson.Uses += learned[k].Uses
			}
			learned[k] = lesson
		}
	}
	rows := w.tx.Insert(`habits (household_id, phrase, income, category_id, uses)`, `ON CONFLICT (household_id, phrase, income) DO UPDATE SET
		uses = excluded.uses + CASE WHEN habits.category_id = excluded.category_id THEN habits.uses ELSE 0 END, category_id = excluded.category_id`)
	for _, lesson := range learned {
		rows.Add(int64(w.house.ID), lesson.Phrase, lesson.Income, int64(lesson.Category), lesson.Uses)
	}
	w.finish(rows)
}
