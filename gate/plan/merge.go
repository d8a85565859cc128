package plan

import (
	"slices"

	"tuppence/gate/match"
	"tuppence/models"
)

// Merge plans one entry in the place of two saved ones that are the same payment. The first, of which
// next is the version to start from, keeps its number. The other is removed.
func (p *Planner) Merge(old *models.Entry, next models.Entry, other *models.Entry) error {
	kept, taken, ok := sidesToMerge(p.House, &next, other)
	if !ok {
		return models.Refuse("cannot_merge", models.NumberArg(old.Number), models.NumberArg(other.Number))
	}
	merged, err := p.Join(kept, taken)
	if err != nil {
		return err
	}
	p.FromFile = true
	p.ChangeEntry(old, merged)
	removed := *other
	removed.Void, removed.Bank = true, nil
	p.ChangeEntry(other, removed)
	return nil
}

// sidesToMerge finds a side of each entry that can be one payment: they move money the same way, and no kind of source has told of both.
func sidesToMerge(house *models.Household, a, b *models.Entry) (first, second Side, ok bool) {
	for _, x := range match.Sides(house, a) {
		for _, y := range match.Sides(house, b) {
			sameWay := x.Amount.Minor < 0 == (y.Amount.Minor < 0) && x.Amount.Currency == y.Amount.Currency
			bothKnowAccount := x.Source.KnowsAccount() && y.Source.KnowsAccount()
			mayMove := x.Other == 0 && y.Other == 0 && !bothKnowAccount
			if sameWay && x.Sources&y.Sources == 0 && (x.Account == y.Account || mayMove) {
				return Side{a, x.Account}, Side{b, y.Account}, isMergeable(a) && isMergeable(b)
			}
		}
	}
	return first, second, false
}

// isMergeable leaves out a stated balance, and an entry that is only a part of its bank's line.
func isMergeable(e *models.Entry) bool {
	isPart := func(s models.Source) bool {
		return s.Kind == models.StatementSource && s.Amount != e.AmountIn(s.Account)
	}
	return e.Kind != models.Adjustment && !slices.ContainsFunc(e.Sources, isPart)
}

// BankLineOf finds the imported entry that an edit makes a typed one the same as. It asks first, and gives nil
// until the item says yes. An entry that was typed with the wrong day, amount or account has missed its line.
func (p *Planner) BankLineOf(old, next *models.Entry, item *Item) (*models.Entry, error) {
	moved := old.Day != next.Day || old.Paid != next.Paid || old.Account != next.Account
	isListed := slices.ContainsFunc(old.AllSources(), func(s models.Source) bool { return s.Kind.KnowsAccount() })
	if !moved || isListed || item.Different || next.Void || !p.Ready() || !p.Actor.Role.Covers(models.Adult) {
		return nil, nil
	}
	var heard SideList
	heard.Add(p.House, next)
	if len(heard.Sides) != 1 {
		return nil, nil
	}
	heard.Payments[0].Private = false // Its author is the one who asks.
	held, err := p.readHeld(heard)
	if err != nil || len(held.Sides) == 0 {
		return nil, err
	}
	taught, err := TaughtAbout(p.Reader, heard, held)
	if err != nil {
		return nil, err
	}
	options := slices.DeleteFunc(match.Assign(heard.Payments, held.Payments, taught)[0].Options, func(o match.Option) bool {
		line := held.Sides[o.Held[0]].Entry
		_, _, fits := sidesToMerge(p.House, next, line)
		return !fits || !line.IsBareLine()
	})
	for _, option := range options {
		if line := held.Sides[option.Held[0]].Entry; line.Number == item.SameAs {
			return line, nil
		}
	}
	if len(options) > 0 {
		p.askSame(next, 0, held, options)
	}
	return nil, nil
}
