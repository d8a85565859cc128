package gate_test

import (
	"fmt"
	"maps"
	"slices"

	"tuppence/models"
)

// reference is a household's books in the plainest form, sharing no logic with the real ones. It stores only what
// people said: a refund has no category, split or privacy but its purchase's, and a stated balance has no adjustment.
// The entry with number n is at index n-1. All amounts are positive cents of one currency.
type reference []said

type said struct {
	kind            models.Kind
	day             models.Day
	account, to     string
	cents           int64
	category        string
	shared, private bool
	// friend means that a shared cost is shared with Alex, who is no member, and not with Ben.
	friend bool
	// interest is the spent part of a transfer to the mortgage.
	interest int64
	refundOf int
	deleted  bool
}

// with gives the books after some entries are replaced or added. A deleted purchase takes its refunds with it.
func (r reference) with(entries map[int]said) reference {
	next := slices.Clone(r)
	for number, e := range entries {
		if number > len(next) {
			next = append(next, e)
		} else {
			next[number-1] = e
		}
	}
	for i, e := range next {
		if e.refundOf != 0 && next[e.refundOf-1].deleted && !r[e.refundOf-1].deleted {
			next[i].deleted = true
		}
	}
	return next
}

// possible reports whether a household could have these books.
func (r reference) possible() bool {
	refunded := map[int]int64{}
	for _, e := range r {
		if e.deleted {
			continue
		}
		if e.shared && e.private || e.account == e.to {
			return false
		}
		if e.refundOf != 0 {
			purchase := r[e.refundOf-1]
			refunded[e.refundOf] += e.cents
			if purchase.deleted || purchase.kind != models.Expense || refunded[e.refundOf] > purchase.cents {
				return false
			}
		}
	}
	return r.figures()["Alex owes"] >= 0
}

// figures is everything that the family can look up, without the zeros.
func (r reference) figures() map[string]int64 {
	figures := map[string]int64{}
	numbers := make([]int, len(r))
	for i := range r {
		numbers[i] = i + 1
	}
	slices.SortStableFunc(numbers, func(a, b int) int { return r[a-1].day.Since(r[b-1].day) })
	for _, number := range numbers {
		e := r[number-1]
		if e.deleted {
			continue
		}
		figures["entries"]++
		switch e.kind {
		case models.Adjustment:
			figures["in "+e.account] = e.cents
		case models.Income:
			figures["in "+e.account] += e.cents
		case models.Transfer:
			figures["in "+e.account] -= e.cents
			figures["in "+e.to] += e.cents - e.interest
			figures["spent on other"] += e.interest
		case models.Loan:
			figures["in "+e.account] -= e.cents
			figures["Alex owes"] += e.cents
		case models.Repayment:
			figures["in "+e.account] += e.cents
			figures["Alex owes"] -= e.cents
		case models.Expense:
			spend(figures, e, e.account, e.cents)
		case models.Refund:
			spend(figures, r[e.refundOf-1], e.account, -e.cents)
		}
		// The last entry of each day leaves that day's closing balances.
		for _, account := range walkAccounts {
			figures[closing(account, e.day)] = figures["in "+account]
		}
	}
	maps.DeleteFunc(figures, func(_ string, value int64) bool { return value == 0 })
	return figures
}

// interestOn is the interest in a new payment to the mortgage: a twelfth of 6% of what is owed at the end of its day, but no more than is paid.
func (r reference) interestOn(payment said) int64 {
	upToDay := slices.Clone(r)
	for i, e := range upToDay {
		upToDay[i].deleted = e.deleted || e.day > payment.day
	}
	owed := -upToDay.figures()["in Mortgage"]
	return min((owed+100)/200, payment.cents)
}

func closing(account string, day models.Day) string { return fmt.Sprint("in ", account, " on ", day) }

// spend counts a purchase, or with negative cents a refund of it. Ana enters everything, and Visa is Ben's.
func spend(figures map[string]int64, purchase said, account string, cents int64) {
	figures["in "+account] -= cents
	if purchase.shared && purchase.friend {
		figures["spent on "+purchase.category] += cents / 2
		figures["Alex owes"] += cents / 2
		if account == "Visa" || purchase.account == "Visa" {
			figures["Ben is owed"] += cents / 2
		}
		return
	}
	figures["spent on "+purchase.category] += cents
	if purchase.private {
		figures["spent in private"] += cents
	}
	switch {
	case !purchase.shared:
	case account == "Visa" || purchase.account == "Visa":
		figures["Ben is owed"] += cents / 2
	default:
		figures["Ben is owed"] -= cents / 2
	}
}
