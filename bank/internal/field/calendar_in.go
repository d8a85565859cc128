package field

import "tuppence/bank"

// CalendarIn reads dates in a given order, unless their text proves another.
func CalendarIn(order bank.DateOrder) *Calendar { return &Calendar{order: order} }
