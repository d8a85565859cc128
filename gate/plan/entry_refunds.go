package plan

import (
	"fmt"

	"tuppence/models"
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
		return fmt.Errorf("read the purchase: %w", err)
	}
	if purchase.Kind != models.Expense || purchase.Void || purchase.Masked || purchase.ID == e.ID {
		return models.Refuse("not_a_purchase", models.NumberArg(it.RefundOf))
	}
	e.RefundOf = purchase.Number
	if b.old == nil {
		// The refund starts from the purchase's own fields, and the item's words then change them.
		e.Description, e.Private = purchase.Description, purchase.Private
		e.Account, e.Category, e.Paid.Currency = purchase.Account, purchase.Category, purchase.Paid.Currency
		e.Tags, e.Parts, e.Shares = purchase.Tags, purchase.Parts, purchase.Shares
	}
	return nil
}
