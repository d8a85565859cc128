package phrase

import (
	"slices"

	"github.com/shopspring/decimal"
)

func isNumber(t token) bool { return t.kind == digits || t.roles&cardinal != 0 && t.roles&article == 0 }

// totalUp deals with a price that is, or may be, for one of several things. It
// multiplies where that is certain, asks where it is not, and otherwise gives up.
func (pr pricer) totalUp(e *entry) {
	certain := e.each.end != 0
	count, counted := pr.soleCount(e)
	switch {
	case certain && counted && !pr.hasContent(span{e.each.end, e.price.start}) && !pr.hasContent(span{e.price.end, e.each.start}):
		e.price.readings = combine(e.price.readings, count.readings, decimal.Decimal.Mul)
	case certain:
		e.unreadable = true
	case !pr.mayBeUnitPrice(e):
	case counted:
		e.price.readings = append(combine(e.price.readings, count.readings, decimal.Decimal.Mul), e.price.readings...)
	case e.measures > 0 || len(e.amounts)+len(e.multiples) > 1:
		e.unreadable = true
	}
}

// soleCount finds the number of things bought, in a clause that counts one kind of thing and nothing else.
func (pr pricer) soleCount(e *entry) (count amount, ok bool) {
	others := slices.DeleteFunc(slices.Concat(e.amounts, e.multiples), func(a amount) bool { return a.start == e.price.start })
	if len(others) != 1 || e.measures > 0 {
		return count, false
	}
	count = others[0]
	for i := e.start; i < e.end; i++ {
		joins := pr.is(i, and) || pr.isSign(i, ",;+&\n")
		if joins && !pr.at(i).taken && pr.hasContent(span{e.start, i}) && pr.hasContent(span{i, e.end}) {
			return count, false
		}
	}
	return count, count.bare() && (pr.isContent(count.end) || pr.follows(count.start, times) || pr.pricesThing(e, count))
}
