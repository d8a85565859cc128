package report

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/marks"
)

var refundFaults = map[models.RefundFault]string{
	models.NotAPurchase:   "that is deleted or is no expense",
	models.RefundIsPublic: "that is private and the refund is not",
	models.RefundCategory: "that has another category",
	models.RefundShares:   "that is shared differently",
}

// checkRefunds compares each of some purchases with its refunds.
func (r Reader) checkRefunds(c *Checked, purchases []models.Number) error {
	mark, err := marks.Get(r.conn, marks.RefundsCheckedAfter(r.id), time.Time{})
	if err != nil {
		return fmt.Errorf("read since when refunds are checked: %w", err)
	}
	lastUnchecked, _ := strconv.ParseInt(mark, 10, 64) // Books that began later have no mark.
	report := func(refund *models.Entry, problem, mend string) {
		text := fmt.Sprintf("#%d is a refund of #%d, but %s. To mend it, send the bot %s", refund.Number, refund.RefundOf, problem, mend)
		if int64(refund.Number) > lastUnchecked {
			c.fault("%s", text)
		} else if len(c.Notices) < maxFaults {
			c.Notices = append(c.Notices, text)
		}
	}
	for _, number := range purchases {
		purchase, err := r.Purchase(number)
		if err != nil {
			return err
		}
		found, err := r.Refunds(number)
		refunds := found[number]
		if err != nil {
			return err
		}
		for _, refund := range refunds {
			if fault := r.House.RefundFault(purchase, refund); fault != "" {
				report(refund, refundFaults[fault], fmt.Sprintf("/delete %d, and enter the refund again", refund.Number))
			}
		}
		if overRefunded(purchase, refunds) {
			last := refunds[len(refunds)-1]
			report(last, "its refunds come to more than it cost", fmt.Sprintf("/edit %d or /edit %d with the right amount", number, last.Number))
		}
	}
	return nil
}

func overRefunded(purchase *models.Entry, refunds []*models.Entry) bool {
	if purchase == nil || purchase.Void || purchase.Kind != models.Expense {
		return false
	}
	// Once a bank has given its own figures, amounts in different currencies need not compare as they did.
	banked := len(purchase.Bank) > 0 || slices.ContainsFunc(refunds, func(e *models.Entry) bool { return len(e.Bank) > 0 })
	comparable := slices.DeleteFunc(slices.Clone(refunds), func(e *models.Entry) bool { return banked && e.Paid.Currency != purchase.Paid.Currency })
	return models.Refunded(purchase, comparable...).Minor > purchase.Paid.Abs().Minor
}
