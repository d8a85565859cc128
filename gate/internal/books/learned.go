package books

import "tuppence/models"

// lesson is what an entry teaches about its description, with no Uses yet.
func (w *writer) lesson(e *models.Entry) (models.LearnedCategory, bool) {
	if e == nil || e.Void || e.Private || e.Category == 0 {
		return models.LearnedCategory{}, false
	}
	// A bank line left under Other was not sorted by anyone.
	if len(e.Bank) > 0 && w.house.Category(e.Category).Builtin == models.OtherCategory {
		return models.LearnedCategory{}, false
	}
	lesson := models.LearnedCategory{Phrase: models.LearnedPhrase(e.Description), Income: e.Kind == models.Income, Category: e.Category}
	return lesson, lesson.Phrase != ""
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
		old, taught := w.lesson(change.Before)
		lesson, teaches := w.lesson(change.After)
		if taught && teaches && old == lesson {
			continue
		}
		if taught {
			w.exec(`UPDATE habits SET uses = uses - 1 WHERE household_id = ? AND phrase = ? AND income = ? AND category_id = ? AND uses > 0`,
				w.house.ID, old.Phrase, old.Income, old.Category)
		}
		if teaches {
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
