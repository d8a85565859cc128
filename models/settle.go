package models

import (
	"cmp"
	"math/bits"
	"slices"

	"tuppence/models/money"
)

// Standing is a member's net position in one currency: positive when the others owe them.
type Standing struct {
	Member MemberID
	Minor  int64
}

// Payment is one step of settling up.
type Payment struct {
	From, To MemberID
	Amount   money.Amount
}

// maxExact bounds the search for the fewest payments, which doubles with each person.
const maxExact = 16

// SettleUp gives the fewest payments that leave everyone at zero. A circle of n
// people whose standings sum to zero needs n-1, so it looks for the most circles.
// Where more than maxExact people have no exact opposite, they make one circle.
func SettleUp(standings []Standing, currency money.Currency) (payments []Payment) {
	var rest []Standing
	for _, s := range standings {
		// Pairing exact opposites never costs a payment.
		if i := slices.IndexFunc(rest, func(other Standing) bool { return other.Minor == -s.Minor }); i >= 0 {
			payments = append(payments, settleCircle([]Standing{rest[i], s}, currency)...)
			rest = slices.Delete(rest, i, i+1)
		} else if s.Minor != 0 {
			rest = append(rest, s)
		}
	}
	for _, circle := range circles(rest) {
		payments = append(payments, settleCircle(circle, currency)...)
	}
	return payments
}

// circles parts people into as many groups as possible that each sum to zero.
func circles(people []Standing) (found [][]Standing) {
	if len(people) > maxExact {
		return [][]Standing{people}
	}
	// For each set of people, most is the number of circles in its best order, and last is who ends that order.
	sets := uint(1) << len(people)
	sums, most, last := make([]int64, sets), make([]uint8, sets), make([]uint8, sets)
	for set := uint(1); set < sets; set++ {
		sums[set] = sums[set&(set-1)] + people[bits.TrailingZeros(set)].Minor
		for left := set; left != 0; left &= left - 1 {
			if i := bits.TrailingZeros(left); most[set&^(1<<i)] >= most[set] {
				most[set], last[set] = most[set&^(1<<i)], uint8(i)
			}
		}
		if sums[set] == 0 {
			most[set]++
		}
	}
	var circle []Standing
	for set := sets - 1; set != 0; {
		circle, set = append(circle, people[last[set]]), set&^(1<<last[set])
		if sums[set] == 0 {
			found, circle = append(found, circle), nil
		}
	}
	return found
}

// settleCircle has those who owe most pay those who are owed most. Each payment takes at least one of them to zero.
func settleCircle(circle []Standing, currency money.Currency) (payments []Payment) {
	slices.SortStableFunc(circle, func(a, b Standing) int { return cmp.Compare(a.Minor, b.Minor) })
	for len(circle) > 1 {
		from, to := &circle[0], &circle[len(circle)-1]
		minor := min(-from.Minor, to.Minor)
		payments = append(payments, Payment{from.Member, to.Member, money.Amount{Minor: minor, Currency: currency}})
		from.Minor, to.Minor = from.Minor+minor, to.Minor-minor
		circle = slices.DeleteFunc(circle, func(s Standing) bool { return s.Minor == 0 })
	}
	return payments
}
