package action

import (
	"cmp"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Target is one of the entries that an Edit changes.
type Target struct {
	Number models.Number `json:"number"`
	// Version is the one that was read. Zero means the current one, which is pinned once a card shows a change to it.
	Version int `json:"version,omitempty"`
}

// NewEdit starts an edit of one entry or of many. The caller then fills in what changes.
func NewEdit(targets ...Target) *Edit {
	if len(targets) == 1 {
		return &Edit{Number: targets[0].Number, Version: targets[0].Version}
	}
	return &Edit{Targets: targets}
}

// TargetsOf names entries at their current versions.
func TargetsOf(numbers ...models.Number) []Target {
	targets := make([]Target, len(numbers))
	for i, number := range numbers {
		targets[i].Number = number
	}
	return targets
}

// planMany makes the same change to each target. One that the change does not suit is left out.
// One that has moved on, or that the actor may not change, refuses the whole.
func (a *Edit) planMany(p *plan.Planner) error {
	if len(a.Targets) > models.MaxBatch {
		return models.Refuse("too_many_picked", models.NumberArg(models.MaxBatch))
	}
	numbers := make([]models.Number, len(a.Targets))
	for i, target := range a.Targets {
		numbers[i] = target.Number
	}
	if err := p.Preload(numbers); err != nil {
		return err
	}
	p.Many = true
	saved, order := make([]*models.Entry, len(a.Targets)), make([]int, len(a.Targets))
	for i, target := range a.Targets {
		var err error
		if saved[i], err = p.EntryToChange(target.Number, &target.Version); err != nil {
			return err
		}
		order[i] = i
	}
	// Refunds come last, since what may happen to one depends on its purchase.
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(min(saved[i].RefundOf, 1), min(saved[j].RefundOf, 1)) })
	planned := len(p.Entries)
	for _, i := range order {
		old := saved[i]
		if p.Changing(old.Number) {
			continue // It was named twice, or is the other half of a transfer.
		}
		if err := p.TryEntry(old.Number, func() error { return a.planOneOfMany(p, old) }); err != nil {
			return err
		}
		if p.Changing(old.Number) {
			a.Targets[i].Version = old.Version
		}
	}
	if len(p.Entries) == planned {
		return whyNothingChanges(p.LeftOut)
	}
	a.offerButtons(p, slices.ContainsFunc(p.Entries, func(c models.Change[models.Entry]) bool { return c.After.Kind.Categorised() }))
	return nil
}

// whyNothingChanges gives the reason for which the most entries were left out.
func whyNothingChanges(leftOut []models.LeftOut) error {
	commonest := slices.MaxFunc(leftOut, func(a, b models.LeftOut) int { return cmp.Compare(len(a.Numbers), len(b.Numbers)) })
	return &commonest.Why
}

// planOneOfMany is stricter than the edit of a single entry, because nobody reads every line of a long card.
func (a *Edit) planOneOfMany(p *plan.Planner, old *models.Entry) error {
	switch {
	case old.Void:
		return models.Refuse("many_deleted")
	case old.Kind == models.Adjustment:
		return models.Refuse("many_adjustment")
	case a.setsCategory() && len(old.Parts) > 0:
		return models.Refuse("many_divided")
	}
	item := a.Item // Planning writes what it guessed for this entry into the item.
	next, err := a.nextVersion(p, old, &item)
	if err != nil {
		return err
	}
	if a.setsCategory() && !next.Kind.Categorised() {
		return models.Refuse("no_category")
	}
	if err := p.CheckBankAgrees(old, &next); err != nil {
		return err
	}
	for _, account := range []models.AccountID{old.Account, old.To} {
		if old.Linked(account, false) && !next.Unconverted() && next.Moves(account) != old.Moves(account) {
			return models.Refuse("many_bank_amount")
		}
	}
	if err := checkRefundAlone(p, old, &next); err != nil {
		return err
	}
	if a.isComplete(p) && sameEntry(old, &next) {
		return models.Refuse("many_unchanged")
	}
	return a.change(p, old, next)
}

// checkRefundAlone refuses a change that would part a refund from a purchase which stays as it is.
func checkRefundAlone(p *plan.Planner, old, next *models.Entry) error {
	if next.RefundOf == 0 || next.Void || p.Changing(next.RefundOf) {
		return nil
	}
	purchase, err := p.Reader.Purchase(next.RefundOf)
	if err != nil {
		return err
	}
	if fault := p.House.RefundFault(purchase, next); fault != "" && p.House.RefundFault(purchase, old) == "" {
		return models.Refuse(fault, models.NumberArg(next.RefundOf))
	}
	return nil
}
