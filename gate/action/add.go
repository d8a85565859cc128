package action

import (
	"slices"

	"tuppence/models"
)

// Add proposes new entries.
type Add struct {
	Items []Item `json:"items"`
	// Which is the menu that waits to hear which line it is for.
	Which string `json:"which,omitempty"`
}

// NewAdd proposes an entry for each draft.
func NewAdd(drafts ...models.Draft) *Add {
	add := &Add{Items: make([]Item, len(drafts))}
	for i, draft := range drafts {
		add.Items[i].Draft = draft
	}
	return add
}

const fieldWhich = "which"

// Plan implements Action.
func (a *Add) Plan(s *Planner) error {
	if len(a.Items) > models.MaxBatch {
		return tooMany("entries", models.MaxBatch)
	}
	var lines []models.Option
	for i := range a.Items {
		e, err := s.addEntry(&a.Items[i], i)
		if err != nil {
			return err
		}
		if a.Which != "" && (a.Which != fieldCategory || e.Kind.Categorised()) {
			lines = append(lines, s.option(models.TextArg(formatID(int64(i+1))+". "+e.Description), fieldMenu, a.Which, i))
		}
		if s.drawing() && len(a.Items) <= maxOptions {
			if twin, err := s.Reader.Lookalike(e); err != nil {
				return err
			} else if twin != nil {
				what := models.TextArg(twin.Description)
				if twin.Description == "" {
					what = models.AmountArg(twin.Paid.Abs())
				}
				s.note("note.lookalike", models.NumberArg(twin.Number), what,
					models.DayArg(twin.Day), models.TextArg(s.House.Member(twin.Member).Name))
			}
		}
	}
	if a.Which != "" {
		s.menu("ask.which_line", 0, lines)
	}
	if len(a.Items) <= maxOptions {
		field := fieldMenu
		if len(a.Items) > 1 {
			field = fieldWhich
		}
		s.offerMenus(field, slices.ContainsFunc(a.Items, func(it Item) bool { return it.Kind.Categorised() }))
	}
	return nil
}

// addEntry plans one new entry.
func (s *Planner) addEntry(it *Item, line int) (*models.Entry, error) {
	e := &models.Entry{ID: s.newEntryID(), Version: 1, Member: s.Actor.ID, Day: s.Today, Kind: models.Expense}
	e.Rule = it.Rule
	if err := (&builder{Planner: s, item: it, line: line, entry: e}).build(); err != nil {
		return nil, err
	}
	s.Entries = append(s.Entries, models.Change[models.Entry]{After: e})
	return e, nil
}

// Choose implements Chooser. One answer about the account serves every line that names none.
func (a *Add) Choose(choice models.Choice) {
	if a.Which = ""; choice.Field == fieldWhich {
		a.Which = choice.Value
		return
	}
	asked := a.Items[choice.Line]
	for i := range a.Items {
		alike := choice.Field == fieldAccount && asked.AccountID == 0 && a.Items[i].AccountID == 0 && a.Items[i].Account == asked.Account
		if i == choice.Line || alike {
			a.Items[i].choose(choice)
		}
	}
}

// Amend implements Amender.
func (a *Add) Amend(patch models.Draft, shown *models.Plan) error {
	a.Which = ""
	entries := make([]*models.Entry, len(a.Items))
	for i, change := range shown.Entries[len(shown.Entries)-len(a.Items):] {
		entries[i] = change.After
	}
	lines, err := LinesMeant(patch, entries)
	for _, line := range lines {
		a.Items[line].amend(patch)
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
		if unconverted(e) {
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

// unconverted reports whether an entry still lacks one of its sizes.
func unconverted(e *models.Entry) bool {
	return e.Worth.Currency == "" || e.Charged.Currency == "" || e.To != 0 && e.Received.Currency == ""
}
