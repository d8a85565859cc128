package plan

import (
	"fmt"

	"tuppence/models"
)

// AddEntry plans one new entry.
func (p *Planner) AddEntry(it *Item, line int) (*models.Entry, error) {
	e := &models.Entry{ID: p.NewEntryID(), Version: 1, Member: p.Actor.ID, Day: p.Today, Kind: models.Expense}
	e.Rule = it.Rule
	if err := (&builder{Planner: p, item: it, line: line, entry: e}).build(); err != nil {
		return nil, err
	}
	if it.Source == "" && p.Origin == models.FromPhoto && e.Kind.Spends() {
		it.Source = models.ReceiptSource
	}
	if it.Source != "" {
		e.Sources = []models.Source{e.AsSource(it.Source)}
	}
	p.Entries = append(p.Entries, models.Change[models.Entry]{After: e})
	return e, nil
}

// EntryToChange reads an entry that the actor may change, at the version that they saw.
func (p *Planner) EntryToChange(number models.Number, version *int) (*models.Entry, error) {
	e, err := p.savedEntry(number)
	switch {
	case err != nil:
		return nil, fmt.Errorf("read the entry to change: %w", err)
	case e.Masked:
		return nil, models.Refuse("private_entry", models.NumberArg(number))
	case *version != 0 && *version != e.Version:
		return nil, models.Refuse("entry_moved_on", models.NumberArg(number))
	case p.changing[number]:
		return nil, models.Refuse("named_twice", models.TextArg("#"+FormatID(number)))
	}
	*version = e.Version
	return e, nil
}

// ChangeEntry plans the version that follows old.
func (p *Planner) ChangeEntry(old *models.Entry, next models.Entry) {
	next.Version = old.Version + 1
	p.changing[old.Number] = true
	p.Entries = append(p.Entries, models.Change[models.Entry]{Before: old, After: &next})
	p.needAdultFor(old)
	p.needAdultFor(&next)
}

// needAdultFor has an adult confirm what a child or a guest enters on any account but their own, and any cost that a child shares.
func (p *Planner) needAdultFor(e *models.Entry) {
	own := func(id models.AccountID) bool { return id == 0 || p.House.Account(id).OwnerID == p.Actor.ID }
	childShares := p.Actor.Role == models.Child && len(e.Shares) > 0
	if p.Actor.Role.SeesOnlyOwn() && (!own(e.Account) || !own(e.To) || childShares) {
		p.Approver = models.Adult
	}
}

// EditEntry lays an item over next, which is a copy of the saved entry old. It does not add the change to the plan.
func (p *Planner) EditEntry(old, next *models.Entry, item *Item) error {
	b := &builder{Planner: p, item: item, entry: next, old: old}
	if err := b.build(); err != nil {
		return err
	}
	keepBankText(old, next)
	if b.reshaped || item.Payer != "" {
		return p.CheckBankAgrees(old, next)
	}
	return nil
}

// ResolveNames gives an entry the accounts and the category that an item names, and asks where they are unclear.
func (p *Planner) ResolveNames(e *models.Entry, item *Item) error {
	b := &builder{Planner: p, item: item, entry: e}
	if err := b.setAccounts(); err != nil {
		return err
	}
	return b.setCategory()
}

// Convert fills in an entry's other amounts from what was paid: as they were charged, or else at the day's rate.
func (p *Planner) Convert(e *models.Entry, charged []models.Stated) error {
	item := &Item{Draft: models.Draft{Charged: charged}}
	return (&builder{Planner: p, item: item, entry: e, incoming: e.Paid.Minor > 0}).convert()
}
