package tools

import (
	"fmt"
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
)

// summaryChars is as much of a description as the model is told.
const summaryChars = 40

// Summary is what the model is told of an entry that it may correct, such as "ID v1 3.5 coffee".
// Digits cost a token each, so it leaves out today's date, the household's currency, and a number that the person did not say.
func (tc *ToolContext) Summary(e *models.Entry) string {
	text := fmt.Sprintf("%s v%d", e.ID, e.Version)
	if number := fmt.Sprintf("#%d", e.Number); e.Number != 0 && tc.mentions(number) {
		text += " " + number
	}
	if e.Day != tc.Today {
		text += " " + string(e.Day)
	}
	text += " " + e.Paid.Abs().Decimal().String()
	if e.Paid.Currency != tc.house().Currency {
		text += " " + string(e.Paid.Currency)
	}
	return text + " " + models.Shorten(e.Description, summaryChars)
}

type correction struct {
	ID              string `json:"id"`
	ExpectedVersion int    `json:"expected_version"`
	models.Details
	Delete bool `json:"delete,omitempty"`
	rationale
}

func (a correction) run(tc *ToolContext) (Result, error) {
	i := slices.IndexFunc(tc.Correctable, func(e *models.Entry) bool { return e.ID.String() == a.ID })
	if i < 0 {
		return Result{}, models.Refuse("not_correctable")
	}
	old := tc.Correctable[i]
	if a.ExpectedVersion != old.Version {
		return Result{}, models.Refuse("wrong_version")
	}
	edit := &action.Edit{Number: old.Number, Version: old.Version, Delete: a.Delete}
	edit.Details = a.Details
	edit.Tags = tc.namedTags(a.Tags)
	var err error
	if edit.Category, err = tc.category(a.Category); err != nil {
		return Result{}, err
	}
	// Models repeat what does not change, and that is no claim about the person's words.
	if found, _ := tc.findAmount(a.Amount); len(found) == 0 && (Amount{Figures: []string{old.Paid.Abs().Figure()}}).Reads(a.Amount) {
		edit.Amount = ""
	}
	if a.Description == models.Shorten(old.Description, summaryChars) {
		edit.Description = ""
	}
	if a.Amount != "" || a.Currency != "" {
		tc.checkMoney(&edit.Item, old.Paid.Currency)
	}
	return a.propose(edit)
}
