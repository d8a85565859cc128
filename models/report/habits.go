package report

import (
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/store"
)

const habitColumns = `SELECT phrase, income, category_id, uses FROM habits WHERE household_id = ? AND uses > 0 AND `

func habitFields(h *models.LearnedCategory) store.Args {
	return store.Args{&h.Phrase, &h.Income, &h.Category, &h.Uses}
}

// minDistinctiveWord is the shortest word that alone makes two descriptions similar; shorter ones are mostly "at" and "the".
const minDistinctiveWord = 4

// CategoryGuesses is what the household has confirmed for a description and for similar ones.
type CategoryGuesses struct {
	// Same is from a written rule or for these very words, and Within for the longest known run of them.
	Same, Within models.CategoryID
	// Akin is for descriptions that start with the same word, where they all agree.
	Akin models.CategoryID
}

// RuledCategory gives the category that a written rule has for a description, or zero. A rule
// for a category of spending says nothing about income, and one for Salary nothing about spending.
func (r Reader) RuledCategory(description string, income bool) (models.CategoryID, error) {
	rule := r.House.CategoryRuleFor(description)
	if rule == nil {
		return 0, nil
	}
	category := r.House.Category(rule.CategoryID)
	suits := income == (category.Builtin == models.SalaryCategory) || category.Builtin == models.OtherCategory
	if income && category.Builtin == "" {
		// The household's own categories are for income unless they have only been spent from.
		spent, err := r.Postings(models.SpendingLedger, int64(category.ID))
		if err != nil {
			return 0, err
		}
		earned, err := r.Postings(models.IncomeLedger, int64(category.ID))
		if err != nil {
			return 0, err
		}
		suits = spent == 0 || earned > 0
	}
	if !suits {
		return 0, nil
	}
	return category.ID, nil
}

// GuessCategory looks a description up in what the household has confirmed. Private entries teach nothing.
func (r Reader) GuessCategory(description string, income bool) (found CategoryGuesses, err error) {
	if found.Same, err = r.RuledCategory(description, income); found.Same != 0 || err != nil {
		return found, err
	}
	words := models.LearnedWords(description)
	if len(words) == 0 {
		return found, nil
	}
	phrase, args := strings.Join(words, " "), store.Args{r.id, income}
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			if run := strings.Join(words[from:to], " "); run == phrase || len(run) >= minDistinctiveWord-1 {
				args = append(args, run)
			}
		}
	}
	habits, err := store.All(r.conn, habitColumns+`income = ? AND phrase IN (`+store.Placeholders(len(args)-2)+`)`, args, habitFields)
	longest := 0
	for _, h := range habits {
		category := r.House.Category(h.Category)
		if !category.Retired && h.Phrase == phrase {
			return CategoryGuesses{Same: category.ID}, nil
		}
		if r.distinctive(h) && len(h.Phrase) > longest {
			found.Within, longest = category.ID, len(h.Phrase)
		}
	}
	// A bank may start every line with its word for a purchase, which says nothing of the shop.
	namesNothing := len(words[0]) < minDistinctiveWord || payee.Words(words[0]) == ""
	if err != nil || found.Within != 0 || namesNothing {
		return found, err
	}

	habits, err = store.All(r.conn, habitColumns+`income = ? AND phrase > ? AND phrase < ? ORDER BY phrase LIMIT 20`,
		store.Args{r.id, income, words[0] + " ", words[0] + "!"}, habitFields)
	habits = slices.DeleteFunc(habits, func(h models.LearnedCategory) bool { return !r.distinctive(h) })
	if len(habits) > 0 && !slices.ContainsFunc(habits, func(h models.LearnedCategory) bool { return h.Category != habits[0].Category }) {
		found.Akin = r.House.Category(habits[0].Category).ID
	}
	return found, err
}

// distinctive reports whether a learned category says anything about other descriptions.
func (r Reader) distinctive(h models.LearnedCategory) bool {
	category := r.House.Category(h.Category)
	return !category.Retired && category.Builtin != models.OtherCategory
}

// Learned lists the learned categories in alphabetical order, starting at a phrase.
func (r Reader) Learned(from string, limit int) ([]models.LearnedCategory, error) {
	return store.All(r.conn, habitColumns+`phrase >= ? ORDER BY phrase, income LIMIT ?`, store.Args{r.id, from, limit}, habitFields)
}
