package plan

import (
	"maps"
	"reflect"
	"slices"

	"tuppence/models"
)

// refundGroup is a purchase and its refunds, as they are saved and as the plan would leave them.
type refundGroup struct {
	number models.Number
	// was is nil for a purchase that the plan adds, and both are nil if there is no such entry.
	was, is *models.Entry
	// changed is set if the plan changes the purchase.
	changed bool
	// saved are the live refunds in the books, and planned the plan's changes that leave a live refund.
	saved   []*models.Entry
	planned []models.Change[models.Entry]
}

// keepRefunds checks each purchase together with its refunds, if the plan touches either. A change
// to a purchase is carried to its refunds, and a refund that would not fit its purchase is refused.
func (p *Planner) keepRefunds() error {
	groups, err := p.refundGroups()
	if err != nil {
		return err
	}
	for _, number := range slices.Sorted(maps.Keys(groups)) {
		if err := p.keepGroup(groups[number]); err != nil {
			return err
		}
	}
	return nil
}

func (p *Planner) refundGroups() (map[models.Number]*refundGroup, error) {
	groups := map[models.Number]*refundGroup{}
	group := func(number models.Number) *refundGroup {
		if groups[number] == nil {
			groups[number] = &refundGroup{number: number}
		}
		return groups[number]
	}
	var added []*models.Entry
	for _, change := range p.Entries {
		was, is := change.Before, change.After
		if was == nil {
			added = append(added, is)
		} else if was.Kind == models.Expense && !sameButForBank(was, is) {
			g := group(was.Number)
			g.was, g.is, g.changed = was, is, true
		}
		if is.RefundOf != 0 && !is.Void {
			g := group(is.RefundOf)
			g.planned = append(g.planned, change)
		}
	}
	saved, err := p.Reader.Refunds(slices.Collect(maps.Keys(groups))...)
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		g.saved = saved[g.number]
		if err := p.loadGroup(g, added); err != nil {
			return nil, err
		}
	}
	return groups, nil
}

func sameButForBank(was, is *models.Entry) bool {
	same := *is
	same.Version, same.Bank, same.Sources = was.Version, was.Bank, was.Sources
	return reflect.DeepEqual(&same, was)
}

// loadGroup reads a group's purchase, if the plan does not hold it. Added lists the plan's new entries in order.
func (p *Planner) loadGroup(g *refundGroup, added []*models.Entry) (err error) {
	if g.changed {
		return nil
	}
	if g.was, err = p.Reader.Purchase(g.number); err != nil {
		return err
	}
	g.is = g.was
	if g.was != nil {
		if g.was.Kind != models.Expense && p.changing[g.number] {
			// The plan may be making a purchase of it.
			i := slices.IndexFunc(p.Entries, func(c models.Change[models.Entry]) bool { return c.After.Number == g.number })
			g.is, g.changed = p.Entries[i].After, true
		}
		return nil
	}
	// An export's refund names its purchase by the number that Confirm will give it.
	last, err := p.Reader.LastNumber()
	if i := int(g.number - last - 1); i >= 0 && i < len(added) {
		g.is = added[i]
	}
	return err
}

func (p *Planner) keepGroup(g *refundGroup) error {
	for _, change := range g.planned {
		if err := p.fitPlannedRefund(g, change); err != nil {
			return err
		}
	}
	var untouched []*models.Entry
	for _, refund := range g.saved {
		if p.changing[refund.Number] {
			continue
		}
		carried, err := p.carryToRefund(g, refund)
		if err != nil {
			return err
		}
		if !carried {
			untouched = append(untouched, refund)
		}
	}
	if err := p.restoreRefunds(g); err != nil {
		return err
	}
	return p.checkRefundedSum(g, untouched)
}

// fitPlannedRefund refuses a refund that somebody is asking to differ from its purchase.
// Where the difference is not what was asked for, the refund is made to fit, and the card shows that.
func (p *Planner) fitPlannedRefund(g *refundGroup, change models.Change[models.Entry]) error {
	before, refund := change.Before, change.After
	if g.is != nil && g.is.Masked && !g.is.Void && refund.Private {
		return nil // Only the amounts can be compared here.
	}
	fault := p.House.RefundFault(g.is, refund)
	wasLinked := before != nil && !before.Void && before.RefundOf == g.number
	if fault == "" {
		// Undo brings back an earlier version, and somebody else may have become the purchase's payer since.
		revived := before != nil && (!wasLinked || before.Account != refund.Account)
		if revived && len(refund.Shares) > 0 {
			refund.Payer = p.payerOf(refund, g.is)
		}
		return nil
	}
	// Earlier releases let a refund drift from its purchase. Any change to it mends that.
	drifted := wasLinked && p.House.RefundFault(g.was, before) != ""
	cannotFit := fault == models.NotAPurchase || g.is.Masked || refund.Private && fault == models.RefundShares
	askedFor := before == nil || wasLinked && !drifted && !g.changed
	switch {
	case p.FromFile || cannotFit && wasLinked && !askedFor:
		refund.RefundOf = 0
		return nil
	case cannotFit || askedFor:
		return models.Refuse(fault, models.NumberArg(g.number))
	}
	return p.follow(g.is, g.is, refund)
}

// checkRefundedSum refuses a plan after which more would be refunded than was paid. Books that
// were already like that may still be changed in any way that does not make it worse.
func (p *Planner) checkRefundedSum(g *refundGroup, untouched []*models.Entry) error {
	planned := slices.DeleteFunc(g.planned, func(c models.Change[models.Entry]) bool { return c.After.Void || c.After.RefundOf != g.number })
	if len(planned)+len(untouched) == 0 || g.is == nil || g.is.Void {
		return nil
	}
	allowed := g.is.Paid.Abs().Minor
	if g.was != nil && !g.was.Void {
		allowed += max(0, models.Refunded(g.was, g.saved...).Minor-g.was.Paid.Abs().Minor)
	}
	refunds := untouched
	for _, change := range planned {
		with := append(refunds, change.After)
		if p.FromFile && change.Before == nil && models.Refunded(g.is, with...).Minor > allowed {
			change.After.RefundOf = 0
			continue
		}
		refunds = with
	}
	refunded := models.Refunded(g.is, refunds...)
	if refunded.Minor <= allowed || p.FromFile {
		return nil
	}
	number, cost := models.NumberArg(g.number), models.AmountArg(g.is.Paid.Abs())
	if g.changed || len(planned) == 0 {
		return models.Refuse("below_refunds", number, models.AmountArg(refunded))
	}
	last := planned[len(planned)-1].After
	if len(refunds) == 1 || models.Refunded(g.is, last).Minor > g.is.Paid.Abs().Minor {
		return models.Refuse("refund_too_large", number, cost)
	}
	return models.Refuse("refunded_already", number, cost, models.AmountArg(models.Refunded(g.is, refunds[:len(refunds)-1]...)))
}
