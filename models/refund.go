package models

import (
	"slices"

	"github.com/shopspring/decimal"

	"tuppence/models/money"
)

// RefundFault says how a refund disagrees with its purchase. Each is also the reason for refusing such a refund.
type RefundFault = Reason

// The faults.
const (
	NotAPurchase   RefundFault = "not_a_purchase"
	RefundIsPublic RefundFault = "refund_public"
	RefundCategory RefundFault = "refund_category"
	RefundShares   RefundFault = "refund_shares"
)

// RefundFault compares a live refund with the entry that it names, which may be nil. It gives "" if they agree.
// The planner asks before every change to either, and check asks again of what is stored.
func (h *Household) RefundFault(purchase, refund *Entry) RefundFault {
	switch {
	case purchase == nil || purchase.Void || purchase.Kind != Expense:
		return NotAPurchase
	case purchase.Private && !refund.Private:
		return RefundIsPublic
	case !SharesFit(purchase, refund):
		return RefundShares
	}
	// Whoever changes the purchase may be unable to see a private refund, which then keeps its category.
	seenTogether := !refund.Private || purchase.Private && purchase.Member == refund.Member
	if seenTogether && !h.CategoriesFit(purchase, refund) {
		return RefundCategory
	}
	return ""
}

// CategoriesFit reports whether every category of a refund is one of its purchase's.
func (h *Household) CategoriesFit(purchase, refund *Entry) bool {
	bought := h.categoriesOf(purchase)
	return !slices.ContainsFunc(h.categoriesOf(refund), func(id CategoryID) bool { return !slices.Contains(bought, id) })
}

func (h *Household) categoriesOf(e *Entry) (ids []CategoryID) {
	if len(e.Parts) == 0 {
		return []CategoryID{h.Category(e.Category).ID}
	}
	for _, part := range e.Parts {
		ids = append(ids, h.Category(part.Category).ID)
	}
	return ids
}

// SharesFit reports whether a refund is shared just when its purchase is, and only among those who shared that.
func SharesFit(purchase, refund *Entry) bool {
	for _, share := range refund.Shares {
		if !slices.ContainsFunc(purchase.Shares, func(s Share) bool { return s.Member == share.Member && s.Debt == share.Debt }) {
			return false
		}
	}
	return len(purchase.Shares) == 0 || len(refund.Shares) > 0
}

// Refunded adds up refunds in the currency that their purchase was paid in. One that has
// no amount in that currency counts by its worth, at the rate that the purchase was made at.
func Refunded(purchase *Entry, refunds ...*Entry) money.Amount {
	sum, cost := money.Amount{Currency: purchase.Paid.Currency}, purchase.Paid.Abs()
	var worthMinor int64
	for _, refund := range refunds {
		switch cost.Currency {
		case refund.Paid.Currency:
			sum.Minor += refund.Paid.Minor
		case refund.Charged.Currency:
			sum.Minor += refund.Charged.Minor
		default:
			worthMinor += refund.Worth.Minor
		}
	}
	if worthMinor != 0 && purchase.Worth.Minor != 0 {
		converted := decimal.NewFromInt(worthMinor).Mul(decimal.NewFromInt(cost.Minor)).DivRound(decimal.NewFromInt(-purchase.Worth.Minor), 0)
		sum.Minor += decimal.Min(converted, decimal.NewFromInt(money.MaxMinor+1)).IntPart()
	}
	return sum
}
