package match

import (
	"tuppence/models"
	"tuppence/models/payee"
)

// inAnotherAccount is the most that a pair can be whose accounts differ: people often leave the usual account on a card.
// Once the household has been seen to do that between two accounts, a pair that is beyond doubt is joined.
func (j *judge) inAnotherAccount(e evidence) Outcome {
	told, actual := e.told, e.actual
	movable := told.Source != models.StatementSource && told.Source != models.PendingSource && !told.Cash && !actual.Cash
	plain := told.Other == 0 && actual.Other == 0 && told.Amount.Currency == actual.Amount.Currency
	// Until its own account's statement has come, a payment may yet be on that.
	isListed := j.listedTo[told.Account] >= told.Day+usualDaysLate
	rare := e.amount == equal && isRare(actual.size())
	isPlausible := rare || e.amount == equal && e.name >= unknown || e.amount == rounded && (e.name >= akin || e.name >= unknown && e.isLarge()) ||
		e.amount == tipped && e.name >= unknown && e.isUsualTip() && (e.name >= akin || told.Tips && e.isExactTip())
	if !movable || !plain || !isPlausible || !e.onTime() && !rare && e.name < known {
		return New
	}
	isHabit := j.taught[payee.AccountPair(told.Account, actual.Account)].Same > 0
	isExplained := e.amount >= rounded && e.name >= known || e.name >= akin && (e.amount == equal || e.isExactTip())
	return sureIf(isHabit && e.lag >= 0 && (rare && e.name >= unknown || isExplained && e.onTime() && (isListed || e.isLarge() && e.amount != rounded)))
}

// largeUnits is the least sum, in whole units, that is seldom paid twice to one payee within days.
const largeUnits = 20

// weighHalves judges opposite lines of two accounts, which may be the halves of one transfer.
func (j *judge) weighHalves(a, b *Payment) verdict {
	days := abs(a.Day - b.Day)
	halves := func(p, other *Payment) bool { return p.Lone && (p.Other == 0 || p.Other == other.Account) }
	if !halves(a, b) || !halves(b, a) || days > usualDaysLate {
		return verdict{}
	}
	taught := j.taught[PairOf(a, b)]
	// A line vouches for a transfer if it says that it is one, or names nobody.
	vouches := func(p *Payment) bool { return p.Other != 0 || p.Text == "" }
	saysTransfer := a.Other != 0 || b.Other != 0 || taught.Same > taught.Apart
	isPurchase := a.Other == 0 && a.Category != 0 || b.Other == 0 && b.Category != 0
	v := verdict{score: halvesScore, distance: days, likely: true}
	switch {
	case vouches(a) && vouches(b), saysTransfer && !isPurchase:
		v.outcome = Same
	case taught.Apart > 0:
	case isPurchase:
		v.outcome = when(saysTransfer || a.Payee == b.Payee, Unsure)
	case a.Payee == b.Payee:
		v.outcome = Same
	case vouches(a) || vouches(b) || isRare(a.Amount) || payee.Alike(a.Text, b.Text):
		v.outcome = Unsure
	}
	return v
}
