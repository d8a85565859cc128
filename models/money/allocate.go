package money

import (
	"cmp"
	"math/bits"
	"slices"
)

// Allocate divides total in proportion to weights, which are not negative and
// not all zero. The parts add up to the total: spare minor units go to the
// largest remainders, the earlier part first.
func Allocate(total int64, weights []int64) []int64 {
	var sum uint64
	for _, w := range weights {
		sum += uint64(w)
	}
	size, sign := total, int64(1)
	if total < 0 {
		size, sign = -total, -1
	}
	parts := make([]int64, len(weights))
	remainders := make([]uint64, len(weights))
	order := make([]int, len(weights))
	spare := size
	for i, w := range weights {
		hi, lo := bits.Mul64(uint64(size), uint64(w))
		part, remainder := bits.Div64(hi, lo, sum)
		parts[i], remainders[i], order[i] = sign*int64(part), remainder, i
		spare -= int64(part)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range order[:spare] {
		parts[i] += sign
	}
	return parts
}
