package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"tuppence/bot/phrase/question"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/report"
)

// sortStep is the bookmark on a button of /sort.
type sortStep struct {
	// Filter is the command's words, and Skipped is how many of the largest payees are passed over.
	Filter  string `json:"filter,omitempty"`
	Skipped int    `json:"skipped,omitempty"`
	// Category, if set, was chosen for the payee.
	Payee    payeeKey          `json:"payee,omitzero"`
	Category models.CategoryID `json:"category,omitempty"`
}

func (s sortStep) String() string {
	text, _ := json.Marshal(s) // It holds only text and numbers.
	return string(text)
}

// payeeKey keeps what was spent at a payee apart from what was earned there.
type payeeKey struct {
	Key    string `json:"key,omitempty"`
	Income bool   `json:"income,omitempty"`
}

// unsortedPayee is one payee's entries in Other.
type unsortedPayee struct {
	key     payeeKey
	name    string
	entries []*models.Entry
	minor   int64
}

// sortOther answers /sort. It asks for the category of what is still in Other, one payee at a time, the largest first.
func sortOther(c *Call) (Answer, error) {
	step := sortStep{Filter: c.Args}
	if c.Page != "" {
		if err := json.Unmarshal([]byte(c.Page), &step); err != nil {
			return Answer{}, fmt.Errorf("read the bookmark of /sort: %w", err)
		}
	}
	payees, err := unsortedPayees(c.Reader, c.View.Today, step.Filter)
	if err != nil {
		return Answer{}, err
	}
	chosen := slices.IndexFunc(payees, func(p *unsortedPayee) bool { return p.key == step.Payee })
	if step.Category == 0 || chosen < 0 {
		return show(sortPage(c.View, payees, step))
	}
	var targets []action.Target
	for _, e := range payees[chosen].entries {
		targets = append(targets, action.Target{Number: e.Number, Version: e.Version})
	}
	change := action.NewEdit(targets...)
	change.CategoryID, change.Sorting = step.Category, sortStep{Filter: step.Filter, Skipped: step.Skipped}.String()
	return propose(change, nil)
}

// NextToSort is the page that follows the receipt of a card from /sort.
func NextToSort(reader report.Reader, v view.View, bookmark string) (view.Page, error) {
	answer, err := sortOther(&Call{Page: bookmark, Reader: reader, View: v})
	return answer.Page, err
}

// unsortedPayees groups the largest entries in Other by payee, and puts the largest payee first.
func unsortedPayees(reader report.Reader, today models.Day, filter string) ([]*unsortedPayee, error) {
	var query report.Query
	if filter != "" {
		reading, err := question.In(reader, today).Filter(filter)
		if err != nil {
			return nil, err
		}
		query = reading.Query
	}
	query.Categories, query.Order = []models.CategoryID{reader.House.Other().ID}, report.Largest
	entries, _, err := reader.Matching(query, models.MaxBatch)
	if err != nil {
		return nil, fmt.Errorf("list the entries in Other: %w", err)
	}
	var payees []*unsortedPayee
	byKey := map[payeeKey]*unsortedPayee{}
	for _, e := range entries {
		if !e.HasOwnCategory() {
			continue
		}
		who := payee.OfEntry(e)
		key := payeeKey{who.Key, e.Kind == models.Income}
		if who.Key == "" {
			key.Key = "#" + plan.FormatID(e.Number) // Entries with no payee have nothing in common.
		}
		if byKey[key] == nil {
			byKey[key] = &unsortedPayee{key: key, name: who.Name}
			payees = append(payees, byKey[key])
		}
		byKey[key].entries = append(byKey[key].entries, e)
		byKey[key].minor += e.Worth.Abs().Minor
	}
	slices.SortFunc(payees, func(a, b *unsortedPayee) int {
		return cmp.Or(cmp.Compare(b.minor, a.minor), cmp.Compare(a.entries[0].Number, b.entries[0].Number))
	})
	return payees, nil
}

func sortPage(v view.View, payees []*unsortedPayee, step sortStep) view.Page {
	other := v.House.Other().ID
	if step.Skipped >= len(payees) {
		return view.Say(v.Say("sort.done", v.Category(other)))
	}
	next := payees[step.Skipped]
	page := v.Unsorted(len(payees)-step.Skipped, next.name, next.entries)
	var choices []view.Control
	for _, category := range models.Live(v.House.Categories) {
		if category.ID != other && len(choices) < plan.MaxOptions {
			step.Payee, step.Category = next.key, category.ID
			choices = append(choices, view.PageButton(category.Name, "sort", "", step.String()))
		}
	}
	page.AddControls(3, choices...)
	page.AddControls(1, view.PageButton(v.Word("button.skip_payee"), "sort", "", sortStep{Filter: step.Filter, Skipped: step.Skipped + 1}.String()))
	return page
}
