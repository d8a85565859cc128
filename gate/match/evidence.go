package match

import (
	"tuppence/models"
)

// evidence is all that speaks for and against two sources being one payment.
type evidence struct {
	// told is the less trusted of the two, and actual the more trusted.
	told, actual *Payment
	amount       amountFit
	name         nameFit
	// lag is how many days after told the actual one is dated.
	lag int
}

// ofPayment judges a purchase, an income or a loan in one account.
func (e evidence) ofPayment() Outcome {
	switch {
	case e.amount == equal:
		return e.ofEqualAmounts()
	case e.actual.Source == models.ReceiptSource && e.lag > 1 && e.name < known:
		return New // A receipt has the day of purchase, so its day, its amount and its words all differ.
	case e.name == apart:
		return when(e.amount == rounded && e.onTime() && e.isLarge(), Unsure)
	case e.name >= known:
		isTip := e.isExactTip() || e.amount == tipped && e.name == alike && e.isUsualTip()
		isNear := e.amount != rough || within(e.told.Amount.Minor, e.actual.Amount.Minor, nearPercent)
		explained := isTip || e.amount > tipped && isNear
		return sureIf(explained && (e.onTime() || e.amount >= spread))
	case !e.onTime():
		return when(e.amount >= spread && e.name >= unknown, Unsure)
	}
	smallMove := within(e.told.Amount.Minor, e.actual.Amount.Minor, smallMovePercent)
	isIncome := e.told.Kind == models.Income
	switch e.amount {
	case rounded:
		return sureIf(e.name == akin)
	case spread:
		return sureIf(e.name >= unknown && !e.told.Private)
	case rough, moved:
		if e.name == differs {
			return when(smallMove, Unsure)
		}
		return sureIf(smallMove && (isIncome || e.name == akin && e.amount == moved))
	case tipped:
		// Categories are guesses, and a pub may be under either of two.
		looksTipped := e.isExactTip() || e.isUsualTip() && isWhole(e.actual.size())
		return when(e.name >= unknown && e.mayTip() || looksTipped, sureIf(e.name == akin && e.isExactTip()))
	}
	return New
}

func (e evidence) ofEqualAmounts() Outcome {
	amount := e.actual.size()
	// A rule, a private entry and a loan have no words that a bank would use, and a machine's figure is never rounded.
	wordsSayLittle := e.told.Source != models.TypedSource || e.told.Private || !e.told.Kind.Categorised()
	switch e.name {
	case known, alike:
		return Same
	case akin:
		return sureIf(e.onTime() || !isWhole(amount))
	case unknown:
		return sureIf(isRare(amount) || e.onTime() && (wordsSayLittle || !isWhole(amount)))
	case differs:
		if e.told.Source == models.AppSource && e.onTime() {
			return Same // Another app's categories are its own, and say little against a guess of ours.
		}
		return when(e.onTime() || !isWhole(amount), Unsure)
	}
	return when(!isWhole(amount), Unsure)
}

// ofTransfer judges a pair of which one at least is known to be a transfer.
func (e evidence) ofTransfer() Outcome {
	plain := e.told
	if plain.Other != 0 {
		plain = e.actual
	}
	switch {
	case e.amount < spread:
		return New
	case plain.Other != 0:
		// A standing order and a typed move of the same round sum may well be two.
		mayBeExtra := e.actual.Source == models.TypedSource && abs(e.lag) > 1
		bothNamed := e.actual.Source.FromPerson() && e.told.Name != "" && e.actual.Name != ""
		namedApart := bothNamed && e.name < known
		return sureIf(e.told.Other == e.actual.Other && !mayBeExtra && !namedApart)
	case plain.Source.FromPerson():
		// Somebody typed a purchase, and the bank's words are those of a transfer.
		return when(e.amount == equal && e.onTime() && e.name >= unknown, sureIf(e.name >= known))
	case abs(e.lag) > usualDaysLate:
		return when(plain.Category == 0, Unsure)
	}
	// A line that names somebody, and comes before the transfer, may well be a bill of the same round sum.
	mayBeBill := plain.Category != 0 || plain.Text != "" && e.lag < 0 && !isRare(plain.size())
	return sureIf(!mayBeBill || e.name >= known)
}

// ofRuleAndTyped judges a rule's entry and one that somebody typed. Both are in the household's own words.
func (e evidence) ofRuleAndTyped() Outcome {
	if abs(e.lag) > usualDaysEarly {
		return New
	}
	if e.name >= known {
		return when(e.amount >= moved, sureIf(e.amount == equal && e.told.Name == e.actual.Name))
	}
	return when(e.amount == equal && e.name == akin, Unsure)
}

func (e evidence) onTime() bool { return e.lag <= usualDaysLate }

func (e evidence) isLarge() bool {
	return abs(e.told.Amount.Minor) >= largeUnits*unit(e.told.Amount.Currency)
}

// mayTip holds unless the payment is known to be of a kind that takes no tip.
func (e evidence) mayTip() bool {
	return e.told.Tips || e.actual.Tips || e.told.Category == 0 && e.actual.Category == 0 || e.name >= known && e.told.Source.FromBank()
}

// isUsualTip reports whether what the bank added is what people do tip, and where. Fuel is transport too, and its price is exact.
func (e evidence) isUsualTip() bool {
	if e.told.Source.FromBank() {
		return true
	}
	isFare := e.told.Fare || e.actual.Fare
	return e.mayTip() && !within(e.told.Amount.Minor, e.actual.Amount.Minor, minTipPercent) && (!isFare || e.name == alike)
}

// isExactTip reports whether the bank added, to the cent, a share that a till offers as a tip: a whole percentage, or an eighth.
func (e evidence) isExactTip() bool {
	bill, tip := abs(e.told.Amount.Minor), abs(e.actual.Amount.Minor-e.told.Amount.Minor)
	isShare := func(perMille int64) bool { return abs(bill*perMille-tip*1000) < 1000 }
	if e.amount != tipped || !e.isUsualTip() || bill == 0 {
		return false
	}
	percent := (tip*100 + bill/2) / bill
	// Of a small bill, nearly any sum is a whole percentage.
	return isShare(10*percent) && (percent%5 == 0 || e.isLarge()) || isShare(125)
}

// asTip reads a round bill and an exact tip as that, although the bill is also near enough to be a rough figure.
func (e evidence) asTip() amountFit {
	tip := e
	tip.amount = tipped
	grew := e.told.Kind == models.Expense && e.actual.Amount.Minor < e.told.Amount.Minor
	if e.amount == rough && grew && tip.isExactTip() {
		return tipped
	}
	return e.amount
}

// The points that order pairs. A name that agrees outweighs an amount that is merely equal.
var (
	amountPoints = [...]int{loose: 0, tipped: 2, moved: 3, rough: 3, spread: 5, rounded: 5, equal: 8}
	namePoints   = [...]int{apart: 0, differs: 1, unknown: 3, akin: 5, known: 7, alike: 9}
)

const (
	rarePoints = 4
	// oddPoints is taken off for each of an unusual date and another account.
	oddPoints   = 2
	halvesScore = 10
	// likelyScore is the least at which the likelier answer to a question is that the two are the same.
	likelyScore = 10
)

func (e evidence) score() int {
	score := amountPoints[e.amount] + namePoints[e.name]
	if e.amount == equal && isRare(e.actual.size()) {
		score += rarePoints
	}
	if !e.onTime() || e.lag < 0 && e.told.Source != models.RuleSource {
		score -= oddPoints
	}
	if e.actual.Made != 0 && e.told.Source == models.TypedSource && e.lag > 0 {
		score -= oddPoints
	}
	if e.told.Account != e.actual.Account {
		score -= oddPoints
	}
	if e.told.Other != 0 && e.told.Other == e.actual.Other {
		score += namePoints[alike] - namePoints[e.name]
	}
	return score
}

// isLikely also weighs what does not order pairs: cents that agree, and a round sum paid to a known kind of shop for something of no kind.
func (e evidence) isLikely() bool {
	switch {
	case e.amount != equal:
	case !isWhole(e.actual.size()) && e.onTime() && e.name > apart:
		return true
	case e.name == unknown && e.told.Name != "" && e.actual.Category != 0:
		return false
	}
	return e.score() >= likelyScore
}

// distance prefers a line that comes after what was told to one as far before it.
func (e evidence) distance() int { return max(2*e.lag, 1-2*e.lag) }
