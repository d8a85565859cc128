package plan

import (
	"fmt"
	"reflect"
	"slices"

	"tuppence/models"
)

// carryToRefund plans what a change to a purchase means for one of its saved refunds, and reports whether there was anything.
func (p *Planner) carryToRefund(g *refundGroup, saved *models.Entry) (bool, error) {
	if !g.changed {
		return false, nil
	}
	if saved.Masked {
		gone := g.is.Void || g.is.Kind != models.Expense
		exposed := g.is.Private && !saved.Private
		if gone || exposed || sharesChanged(g.was, g.is) {
			return false, models.Refuse("hidden_refund", models.NumberArg(g.number))
		}
		return false, nil
	}
	refund := *saved
	switch {
	case g.is.Void:
		refund.Void = true
	case g.is.Kind != models.Expense:
		refund.RefundOf = 0
	case refund.Private && len(g.is.Shares) > 0 && !g.was.Private:
		return false, models.Refuse("private_shared")
	default:
		if err := p.follow(g.was, g.is, &refund); err != nil {
			return false, err
		}
	}
	if reflect.DeepEqual(&refund, saved) {
		return false, nil
	}
	p.changeRefund(g, saved, refund)
	return true, nil
}

func (p *Planner) changeRefund(g *refundGroup, saved *models.Entry, next models.Entry) {
	p.ChangeEntry(saved, next)
	g.planned = append(g.planned, p.Entries[len(p.Entries)-1])
}

// follow gives a refund what has changed in its purchase, and whatever else it needs in order to fit.
// What somebody chose for the refund itself stays, as long as it fits.
func (p *Planner) follow(was, is, refund *models.Entry) error {
	if refund.Description == was.Description {
		refund.Description = is.Description
	}
	refund.Tags = followTags(was.Tags, is.Tags, refund.Tags)
	if len(refund.Tags) > MaxEntryTags {
		return TooMany("tags", MaxEntryTags)
	}

	switch {
	case is.Private && !refund.Private:
		// Only its author can see a private entry, and the purchase's author must go on seeing both.
		refund.Private, refund.Member = true, is.Member
	case was.Private && !is.Private && refund.Private && refund.Member == is.Member:
		if err := p.MakePublic(refund); err != nil {
			return err
		}
	}

	size := refund.Paid.Abs()
	tookAll := p.House.CategoriesFit(refund, was)
	if tookAll && partsChanged(was, is) || !p.House.CategoriesFit(is, refund) {
		refund.Category, refund.Parts = is.Category, rescaled(size, is.Parts, partSize)
	}
	if sharesChanged(was, is) || !models.SharesFit(is, refund) {
		refund.Shares, refund.Payer = rescaled(size, is.Shares, shareSize), 0
		if len(refund.Shares) > 0 {
			refund.Payer = p.payerOf(refund, is)
		}
	}
	return nil
}

// followTags takes off a refund the tags that its purchase lost, and gives it those that its purchase gained.
func followTags(was, is, own []models.TagID) (tags []models.TagID) {
	for _, tag := range slices.Concat(own, is) {
		had, has := slices.Contains(was, tag), slices.Contains(is, tag)
		if !had || has && slices.Contains(own, tag) {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// partsChanged and sharesChanged leave aside a division that was only scaled to a new amount.
func partsChanged(was, is *models.Entry) bool {
	return was.Category != is.Category || !slices.Equal(rescaled(is.Paid.Abs(), was.Parts, partSize), is.Parts)
}

func sharesChanged(was, is *models.Entry) bool {
	return was.Payer != is.Payer || !slices.Equal(rescaled(is.Paid.Abs(), was.Shares, shareSize), is.Shares)
}

// restoreRefunds brings back, with a deleted purchase, the refunds that were deleted with it.
func (p *Planner) restoreRefunds(g *refundGroup) error {
	if !g.changed || !g.was.Void || g.is.Void {
		return nil
	}
	deletion, err := p.savedProposal(g.was.Proposal)
	if deletion == nil {
		return err
	}
	for _, change := range deletion.Plan.Entries {
		if change.After.RefundOf != g.number || !change.After.Void || p.changing[change.After.Number] {
			continue
		}
		current, err := p.Reader.Entry(change.After.Number)
		if err != nil {
			return fmt.Errorf("read a deleted refund: %w", err)
		}
		if current.Version != change.After.Version || current.Masked {
			continue
		}
		refund := *current
		refund.Void = false
		if err := p.follow(g.is, g.is, &refund); err != nil {
			return err
		}
		p.changeRefund(g, current, refund)
	}
	return nil
}
