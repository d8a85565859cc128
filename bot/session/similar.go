package session

import (
	"fmt"
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/report"
)

// maxPayeeChars leaves room for the rest of a button's label.
const maxPayeeChars = 20

// similarEntries gives a receipt's button, if any, that carries a new category to the saved entries which it also suits.
func (r *Responder) similarEntries(card gate.Card) ([]view.Control, error) {
	if card.Plan.Approver != "" || card.Plan.Sorting != "" {
		return nil, nil
	}
	reader := report.New(r.Tx.Conn, card.House, report.Audience{Member: card.House.Member(card.AskerID), Direct: card.Direct})
	var numbers []models.Number
	var category models.CategoryID
	var label chat.Line
	var err error
	switch {
	case card.Action == action.Name(&action.CategoryRule{}):
		rule := card.Plan.CategoryRules[0].After
		numbers, err = ruledEntries(reader, rule)
		category, label = rule.CategoryID, r.View.Count("button.apply_rule", int64(len(numbers)))
	case card.Action == action.Name(&action.Edit{}) && !card.Plan.Many && correctsCategory(card.Plan.Entries):
		change := card.Plan.Entries[0]
		name := chat.Text(models.Shorten(payee.OfEntry(change.After).Name, maxPayeeChars))
		numbers, err = payeesOtherEntries(reader, change)
		category, label = change.After.Category, r.View.Count("button.change_others", int64(len(numbers)), name)
	}
	if err != nil {
		return nil, fmt.Errorf("look for similar entries: %w", err)
	}
	if len(numbers) == 0 {
		return nil, nil
	}
	button := view.CommandButton(label.String(), "edit", view.CategoryEditArgs(numbers, card.House.Category(category).Name))
	button.For = card.Asker
	return []view.Control{button}, nil
}

// correctsCategory reports whether the entry that an edit was about went from one category to another.
func correctsCategory(changes []models.Change[models.Entry]) bool {
	if len(changes) == 0 {
		return false
	}
	was, is := changes[0].Before, changes[0].After
	return was.Category != 0 && is.Category != 0 && was.Category != is.Category && was.Spends() == is.Spends()
}

// payeesOtherEntries lists the payee's entries that are where the corrected one was, or in Other. Those elsewhere were put there on purpose.
func payeesOtherEntries(reader report.Reader, change models.Change[models.Entry]) ([]models.Number, error) {
	house, corrected := reader.House, change.After
	who := payee.OfEntry(corrected)
	query := report.Query{Categories: []models.CategoryID{house.Category(change.Before.Category).ID, house.Other().ID}}
	// The index holds descriptions, so it helps only where the description names the payee.
	words := models.Words(who.Name)
	if len(words) == 0 {
		return nil, nil
	}
	if slices.Contains(models.Words(corrected.Description), words[0]) {
		query.Text = words[0]
	}
	return recategorisable(reader, query, corrected.Category, func(e *models.Entry) bool {
		return e.Spends() == corrected.Spends() && payee.OfEntry(e).Key == who.Key
	})
}

// ruledEntries lists the saved entries to which a rule would have given another category.
func ruledEntries(reader report.Reader, rule *models.CategoryRule) ([]models.Number, error) {
	forSpending, err := reader.RuledCategory(rule.Phrase, false)
	if err != nil {
		return nil, err
	}
	forIncome, err := reader.RuledCategory(rule.Phrase, true)
	if err != nil {
		return nil, err
	}
	return recategorisable(reader, report.Query{Text: models.Words(rule.Phrase)[0]}, rule.CategoryID, func(e *models.Entry) bool {
		applies := forIncome != 0
		if e.Spends() {
			applies = forSpending != 0
		}
		found := reader.House.CategoryRuleFor(e.Description)
		return applies && found != nil && found.ID == rule.ID
	})
}

// recategorisable lists those of a query's entries that fit and have one category of their own, other than the one given.
func recategorisable(reader report.Reader, query report.Query, category models.CategoryID, fits func(*models.Entry) bool) (numbers []models.Number, err error) {
	entries, _, err := reader.Matching(query, models.MaxBatch)
	for _, e := range entries {
		if e.HasOwnCategory() && reader.House.Category(e.Category).ID != category && fits(e) {
			numbers = append(numbers, e.Number)
		}
	}
	return numbers, err
}
