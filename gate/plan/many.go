package plan

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"tuppence/models"
)

// Preload reads many entries at once, so that EntryToChange needs no query for each.
func (p *Planner) Preload(numbers []models.Number) error {
	entries, err := p.Reader.Entries(numbers)
	if err != nil {
		return fmt.Errorf("read the entries to change: %w", err)
	}
	p.preloaded = make(map[models.Number]*models.Entry, len(entries))
	for _, e := range entries {
		p.preloaded[e.Number] = e
	}
	return nil
}

func (p *Planner) savedEntry(number models.Number) (*models.Entry, error) {
	if e := p.preloaded[number]; e != nil {
		return e, nil
	}
	return p.Reader.Entry(number)
}

// Changing reports whether the plan so far changes a saved entry.
func (p *Planner) Changing(number models.Number) bool { return p.changing[number] }

// TryEntry plans the change to one of many entries. If that is refused, the plan
// stays as it was, and the card says that the entry was left out and why.
func (p *Planner) TryEntry(number models.Number, change func() error) error {
	plan, house := p.Plan, *p.House
	err := change()
	refusal, refused := errors.AsType[*models.Refusal](err)
	if !refused {
		return err
	}
	p.Plan, *p.House = plan, house
	// Refusals that name an amount can all differ, so only the latest few are searched.
	recent := p.LeftOut[max(0, len(p.LeftOut)-MaxOptions):]
	if i := slices.IndexFunc(recent, func(l models.LeftOut) bool { return reflect.DeepEqual(&l.Why, refusal) }); i >= 0 {
		recent[i].Numbers = append(recent[i].Numbers, number)
	} else {
		p.LeftOut = append(p.LeftOut, models.LeftOut{Numbers: []models.Number{number}, Why: *refusal})
	}
	return nil
}
