package plan

import (
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// setPurchase lets a refund take after the purchase that it returns.
func (b *builder) setPurchase() error {
	it, e := b.item, b.entry
	if e.Kind != models.Refund {
		e.RefundOf = 0
		return nil
	}
	if it.RefundOf == 0 {
		return nil
	}
	purchase, err := b.Reader.Entry(it.RefundOf)
	if err != nil {
		return err
	}
	if purchase.Kind != models.Expense || purchase.Void || purchase.Masked {
		return models.Refuse("not_a_purchase", models.NumberArg(it.RefundOf))
	}
	if e.RefundOf = purchase.Number; b.old == nil {
		// The refund starts from the purchase's own fields, and the item's words then change them.
		e.Description, e.Private = purchase.Description, purchase.Private
		e.Account, e.Category, e.Paid.Currency = purchase.Account, purchase.Category, purchase.Paid.Currency
		e.Tags, e.Parts, e.Shares = purchase.Tags, purchase.Parts, purchase.Shares
	}
	return nil
}

// checkRefund refuses refunds that together come to more than their purchase.
func (b *builder) checkRefund() error {
	e := b.entry
	if e.RefundOf == 0 {
		return nil
	}
	purchase, err := b.Reader.Entry(e.RefundOf)
	if err != nil || purchase.Paid.Currency != e.Paid.Currency {
		return err
	}
	earlier, err := b.Reader.Find(report.Filter{RefundOf: e.RefundOf}, report.Cursor{}, MaxOptions)
	if err != nil {
		return err
	}
	for _, change := range b.Entries {
		if change.Before == nil && change.After.RefundOf == e.RefundOf {
			earlier.Entries = append(earlier.Entries, change.After)
		}
	}
	cost, refunded := purchase.Paid.Abs(), money.Amount{Currency: e.Paid.Currency}
	for _, other := range earlier.Entries {
		if other.ID != e.ID && other.Paid.Currency == cost.Currency {
			refunded.Minor += other.Paid.Minor
		}
	}
	switch number := models.NumberArg(purchase.Number); {
	case e.Paid.Minor > cost.Minor:
		return models.Refuse("refund_too_large", number, models.AmountArg(cost))
	case e.Paid.Minor+refunded.Minor > cost.Minor:
		return models.Refuse("refunded_already", number, models.AmountArg(cost), models.AmountArg(refunded))
	}
	return nil
}
