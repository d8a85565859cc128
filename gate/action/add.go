package action

import (
	"fmt"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Add proposes new entries.
type Add struct {
	Items []plan.Item `json:"items"`
	// Which is the menu that waits to hear which line it is for.
	Which string `json:"which,omitempty"`
}

// NewAdd proposes an entry for each draft.
func NewAdd(drafts ...models.Draft) *Add {
	add := &Add{Items: make([]plan.Item, len(drafts))}
	for i, draft := range drafts {
		add.Items[i].Draft = draft
	}
	return add
}

const fieldWhich = "which"

// Plan implements Action.
func (a *Add) Plan(p *plan.Planner) error {
	if err := p.Require(models.Guest); err != nil {
		return err
	}
	return a.planItems(p)
}

func (a *Add) planItems(p *plan.Planner) error {
	if len(a.Items) > models.MaxBatch {
		return plan.TooMany("entries", models.MaxBatch)
	}
	var lines []models.Option
	var entries []*models.Entry
	for i := range a.Items {
		e, err := p.AddEntry(&a.Items[i], i)
		if err != nil {
			return err
		}
		if a.Which != "" && (a.Which != plan.FieldCategory || e.Kind.Categorised()) {
			lines = append(lines, p.Option(models.TextArg(plan.FormatID(int64(i+1))+". "+e.Description), plan.FieldMenu, a.Which, i))
		}
		entries = append(entries, e)
	}
	buttons, err := p.JoinItems(a.Items)
	if err != nil {
		return err
	}
	if p.Drawing() && len(a.Items) <= plan.MaxOptions {
		if err := noteLookalikes(p, entries); err != nil {
			return err
		}
	}
	if a.Which != "" {
		p.ShowMenu("ask.which_line", 0, lines)
	}
	if len(a.Items) <= plan.MaxOptions {
		field := plan.FieldMenu
		if len(a.Items) > 1 {
			field = fieldWhich
		}
		p.OfferMenus(field, slices.ContainsFunc(a.Items, func(it plan.Item) bool { return it.Kind.Categorised() }))
	}
	p.Menus = append(buttons, p.Menus...)
	return nil
}

// noteLookalikes points out the new entries that somebody seems to have typed already.
func noteLookalikes(p *plan.Planner, entries []*models.Entry) error {
	for _, e := range entries {
		isNew := slices.ContainsFunc(p.Entries, func(c models.Change[models.Entry]) bool { return c.After == e })
		if !isNew || p.Ask != nil && p.Ask.Key == plan.AskSamePayment {
			continue
		}
		twin, err := p.Reader.Lookalike(e)
		if err != nil {
			return fmt.Errorf("look for a like entry: %w", err)
		}
		if twin == nil {
			continue
		}
		what := models.TextArg(twin.Description)
		if twin.Description == "" {
			what = models.AmountArg(twin.Paid.Abs())
		}
		p.Note("note.lookalike", models.NumberArg(twin.Number), what, models.DayArg(twin.Day), models.TextArg(p.House.Member(twin.Member).Name))
	}
	return nil
}

// Choose implements Chooser. One answer about the account serves every line that names none.
func (a *Add) Choose(choice models.Choice) {
	a.Which = ""
	if choice.Field == fieldWhich {
		a.Which = choice.Value
		return
	}
	asked := a.Items[choice.Line]
	for i := range a.Items {
		alike := choice.Field == plan.FieldAccount && asked.AccountID == 0 && a.Items[i].AccountID == 0 && a.Items[i].Account == asked.Account
		if i == choice.Line || alike && a.Items[i].Digits == asked.Digits {
			a.Items[i].Choose(choice)
		}
	}
}

// Amend implements Amender.
func (a *Add) Amend(patch models.Draft, shown *models.Plan) error {
	a.Which = ""
	var entries []*models.Entry
	for _, change := range shown.Entries {
		if !change.After.Void {
			entries = append(entries, change.After)
		}
	}
	if len(entries) < len(a.Items) {
		return models.Refuse("cannot_amend") // An item has been joined to a private entry.
	}
	entries = entries[len(entries)-len(a.Items):]
	lines, err := LinesMeant(patch, entries)
	for _, line := range lines {
		a.Items[line].Amend(patch)
	}
	return err
}

// LinesMeant says which of several entries a correction is for. A date, an
// account, a category or a tag is for all; an amount must name its line.
func LinesMeant(patch models.Draft, entries []*models.Entry) ([]int, error) {
	var all, named, waiting, converted []int
	for i, e := range entries {
		all = append(all, i)
		if patch.Description != "" && models.Fold(patch.Description) == models.Fold(e.Description) {
			named = append(named, i)
		}
		if e.Unconverted() {
			waiting = append(waiting, i)
		} else if e.Paid.Currency != e.Worth.Currency || e.Paid.Currency != e.Charged.Currency || len(e.Rates) > 0 {
			converted = append(converted, i)
		}
	}
	forOneLine := patch.Amount != "" || len(patch.Ambiguity.Amounts) > 0 || patch.Description != "" || len(patch.Charged) > 0
	switch {
	case len(entries) == 1 || !forOneLine:
		return all, nil
	case len(named) == 1:
		return named, nil
	case len(patch.Charged) > 0 && len(waiting) > 0:
		return waiting[:1], nil
	case len(patch.Charged) > 0 && len(converted) == 1 && patch.Description == "":
		return converted, nil
	}
	if i := slices.IndexFunc(entries, func(e *models.Entry) bool { return e.Description != "" }); i >= 0 {
		return nil, models.Refuse("which_line", models.TextArg(entries[i].Description))
	}
	return nil, models.Refuse("cannot_amend")
}
