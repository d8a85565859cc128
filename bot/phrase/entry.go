package phrase

import (
	"tuppence/models"
)

// entry is a clause read as a draft, before it is judged.
type entry struct {
	models.Draft
	*clause
	price  amount
	priced bool
	// explicit marks a form that only an entry has, such as a transfer between two named accounts.
	explicit bool
	// anchored marks an account, a tip or a kind of income, beside which loose talk counts for less.
	anchored bool
	// reported marks a verb that says that the money has moved.
	reported bool
	// remark marks words that only say what an account holds.
	remark         bool
	earned, tipped bool
	// wording holds the runs of tokens that make the description.
	wording []span
}

func (e *entry) verbLeadsPrice() bool { return e.verb.end != 0 && e.verb.end == e.price.start }
