package action

import (
	"reflect"
	"slices"

	"tuppence/models"
)

// Edit proposes the next version of a saved entry. Its item holds only what changes.
type Edit struct {
	Number models.Number `json:"number"`
	// Version is the one that was read. Zero means the current one, which is then pinned.
	Version int `json:"version"`
	Item
	// Untag lists the tags to take off.
	Untag []string `json:"untag,omitempty"`
	// Public ends an entry's privacy, and Unsplit its sharing.
	Public  bool `json:"public,omitempty"`
	Unsplit bool `json:"unsplit,omitempty"`
	Delete  bool `json:"delete,omitempty"`
}

// Plan implements Action.
func (a *Edit) Plan(s *Planner) error {
	old, err := s.entryToChange(a.Number, &a.Version)
	if err != nil {
		return err
	}
	if old.Void {
		return models.Refuse("void", models.NumberArg(old.Number))
	}
	e := *old
	if a.Delete {
		e.Void = true
		s.changeEntry(old, e)
		return nil
	}
	if a.Unsplit && e.Spends() {
		e.Payer, e.Shares = 0, nil
	}
	if a.Public && e.Private {
		e.Private = false
		for _, id := range e.Tags {
			if _, err := s.tagNamed(s.House.Tag(id).Name, false); err != nil {
				return err
			}
		}
	}
	e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(id models.TagID) bool {
		return slices.ContainsFunc(a.Untag, func(text string) bool {
			name, _ := tagName(text)
			return models.Fold(name) == models.Fold(s.House.Tag(id).Name)
		})
	})
	if err := (&builder{Planner: s, item: &a.Item, entry: &e, old: old}).build(); err != nil {
		return err
	}
	if len(e.Tags) == 0 {
		e.Tags = nil
	}
	if !reflect.DeepEqual(&e, old) || !s.Ready() {
		s.changeEntry(old, e)
		s.offerMenus(fieldMenu, e.Kind.Categorised())
	}
	return nil
}

// Choose implements Chooser.
func (a *Edit) Choose(choice models.Choice) {
	a.choose(choice)
	a.Picked = false
}

// Amend implements Amender.
func (a *Edit) Amend(patch models.Draft, _ *models.Plan) error {
	if a.Delete {
		return models.Refuse("cannot_amend")
	}
	a.amend(patch)
	return nil
}

// entryToChange reads an entry that the actor may change, at the version that they saw.
func (s *Planner) entryToChange(number models.Number, version *int) (*models.Entry, error) {
	e, err := s.Reader.Entry(number)
	switch {
	case err != nil:
		return nil, err
	case e.Masked:
		return nil, models.Refuse("private_entry", models.NumberArg(number))
	case *version != 0 && *version != e.Version:
		return nil, models.Refuse("entry_moved_on", models.NumberArg(number))
	case s.changing[number]:
		return nil, models.Refuse("named_twice", models.TextArg("#"+formatID(number)))
	}
	*version = e.Version
	return e, nil
}

// changeEntry plans the version that follows old.
func (s *Planner) changeEntry(old *models.Entry, next models.Entry) {
	next.Version = old.Version + 1
	s.changing[old.Number] = true
	s.Entries = append(s.Entries, models.Change[models.Entry]{Before: old, After: &next})
	s.needAdultFor(old)
	s.needAdultFor(&next)
	s.warnReconciled(old)
}

// warnReconciled says so if an entry is from before its account was reconciled.
func (s *Planner) warnReconciled(e *models.Entry) {
	for _, id := range []models.AccountID{e.Account, e.To} {
		if account := s.House.Account(id); e.Day <= account.ReconciledTo {
			s.note("note.reconciled", models.TextArg(account.Name), models.DayArg(account.ReconciledTo))
		}
	}
}
