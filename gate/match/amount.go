package match

import (
	"tuppence/models"
	"tuppence/models/money"
)

// amountFit is how the amount that one source told explains the amount that a more trusted one did.
type amountFit int

// The fits, from the weakest.
const (
	noFit amountFit = iota
	// loose is within a third, for no reason that is known.
	loose
	tipped
	// moved is a rule's price that has changed.
	moved
	// rough is rounded to five or ten, and rounded to a whole unit.
	rough
	// spread is a foreign price that the bank converted at its own rate.
	spread
	rounded
	equal
)

const (
	minTipPercent    = 4
	maxTipPercent    = 30
	maxLoosePercent  = 35
	maxSpreadPercent = 5
	// nearPercent is how far a sum that was rounded to five or ten may be off and leave no doubt.
	nearPercent     = 2
	maxRoughPercent = 10
	// smallMovePercent is how much a wage or a bill moves with no change of price.
	smallMovePercent = 5
	maxMovePercent   = 25
)

func abs[N int | int64](n N) N { return max(n, -n) }

// unit is the smallest sum that people think of as whole. It is a hundred in a currency with no cents.
func unit(currency money.Currency) int64 {
	whole := int64(100)
	for range currency.Digits() - 2 {
		whole *= 10
	}
	return whole
}

func isWhole(a money.Amount) bool { return a.Minor%unit(a.Currency) == 0 }

// isRare reports whether an amount is unlikely to be met twice by chance: it is neither round nor a list price.
func isRare(a money.Amount) bool {
	cents := abs(a.Minor) % unit(a.Currency)
	return cents%5 != 0 && cents%10 != 9
}

func within(told, actual, percent int64) bool { return abs(actual-told)*100 <= abs(told)*percent }

func fitAmount(told, actual *Payment) amountFit {
	if told.size().Minor < 0 != (actual.size().Minor < 0) {
		return noFit
	}
	from, to := told.Amount, actual.Amount
	isForeign := told.Price.Currency != told.Amount.Currency
	switch {
	case told.Price.Currency == actual.Price.Currency:
		from, to = told.Price, actual.Price
	case from.Currency != to.Currency || from.Minor == 0:
		return noFit
	case isForeign && from != to && within(from.Minor, to.Minor, maxSpreadPercent):
		return spread
	}
	return fitFigure(told, from, to)
}

func fitFigure(told *Payment, from, to money.Amount) amountFit {
	gap, whole := abs(to.Minor-from.Minor), unit(from.Currency)
	byPerson, isPurchase := told.Source.FromPerson(), told.Kind == models.Expense
	switch {
	case gap == 0:
		return equal
	case !told.Kind.Categorised():
		return noFit // Transfers and loans are for sums that people choose.
	case byPerson && isWhole(from) && gap < whole:
		return rounded
	case byPerson && from.Minor%(whole/10) == 0 && gap < whole/10:
		return rounded
	case told.Source == models.RuleSource && within(from.Minor, to.Minor, maxMovePercent):
		return moved
	case byPerson && gap*2 <= roundingStep(from) && within(from.Minor, to.Minor, maxRoughPercent):
		return rough
	case isPurchase && to.Minor < from.Minor && within(from.Minor, to.Minor, maxTipPercent):
		return tipped
	case within(from.Minor, to.Minor, maxLoosePercent):
		return loose
	}
	return noFit
}

// roundingStep is the largest of 5, 10, 50 and 100 whole units that an amount is a multiple of, or zero.
func roundingStep(a money.Amount) int64 {
	for _, units := range []int64{100, 50, 10, 5} {
		if step := units * unit(a.Currency); a.Minor%step == 0 {
			return step
		}
	}
	return 0
}
