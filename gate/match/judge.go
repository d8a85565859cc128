package match

import (
	"strings"

	"tuppence/models"
	"tuppence/models/payee"
)

// The days between two sources of one payment.
const (
	// A bank mostly books a payment within usualDaysLate, and now and then up to maxDaysLate after it was made.
	usualDaysLate = 5
	maxDaysLate   = 10
	// It may be typed, or fall due, some days after the bank booked it.
	usualDaysEarly = 3
	maxDaysEarly   = 5
	// MaxDaysApart is the furthest apart that two sources are ever compared.
	MaxDaysApart = maxDaysLate
)

// nameFit is how far the words of two sources agree.
type nameFit int

// The fits, from the weakest.
const (
	// apart is what the household has said is not the same.
	apart nameFit = iota
	differs
	unknown
	// akin is the same category, or a word in common outside the payee's name.
	akin
	alike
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

// verdict is what the evidence for one pair comes to, before other pairs are looked at.
type verdict struct {
	outcome Outcome
	// score orders pairs, the likeliest highest.
	score int
	// distance orders pairs of one score, the nearest in time lowest.
	distance int
	// named is set if the words agree, so that an equally good rival is the same shop.
	named bool
}

// judge weighs pairs of payments.
type judge struct {
	taught models.PayeeNames
	// shops holds the first word of each payee in sight.
	shops map[string]bool
	// habits counts the payments in sight that a bank lists for one payee and amount.
	habits map[habit]int
	// listedTo is the last day in sight of each account's statements.
	listedTo map[models.AccountID]int
}

type habit struct {
	payee string
	minor int64
}

func newJudge(taught models.PayeeNames, lists ...[]Payment) *judge {
	j := &judge{taught: taught, shops: map[string]bool{}, habits: map[habit]int{}, listedTo: map[models.AccountID]int{}}
	for _, list := range lists {
		for i := range list {
			p := &list[i]
			if p.Payee != "" {
				j.shops[firstWord(p.Payee)] = true
				j.habits[habit{p.Payee, p.Amount.Minor}]++
			}
			if p.Source == models.StatementSource {
				j.listedTo[p.Account] = max(j.listedTo[p.Account], p.Day)
			}
		}
	}
	return j
}

func firstWord(words string) string {
	first, _, _ := strings.Cut(words, " ")
	return first
}

// weigh judges a pair, which may be given in either order.
func (j *judge) weigh(a, b *Payment) verdict {
	if a.Account != b.Account && a.Amount == b.Amount.Neg() {
		return j.weighHalves(a, b)
	}
	if a.trust() > b.trust() {
		a, b = b, a
	}
	e := evidence{told: a, actual: b, lag: b.Day - a.Day}
	if a.Sources&b.Sources != 0 || e.lag > maxDaysLate || e.lag < -maxDaysEarly {
		return verdict{}
	}
	e.amount = fitAmount(a, b)
	if e.amount == noFit {
		return verdict{}
	}
	e.name = j.fitName(a, b)
	outcome := j.outcome(e)
	if a.Account != b.Account {
		outcome = min(outcome, e.inAnotherAccount())
	}
	return verdict{outcome: outcome, score: e.score(), distance: e.distance(), named: e.name == alike}
}

func (j *judge) fitName(a, b *Payment) nameFit {
	if a.Private || b.Private {
		return unknown
	}
	taught := j.taught[PairOf(a, b)]
	sameCategory := a.Category != 0 && a.Category == b.Category
	// "Lidl" is not the line of another grocer, where "groceries" may be.
	namesOtherShop := j.shops[firstWord(a.Name)] && b.Payee != ""
	switch {
	case taught.Same > taught.Apart, payee.Alike(a.Name, b.Payee), payee.Alike(b.Name, a.Payee), payee.Alike(a.Name, b.Name):
		return alike
	case a.Text != "" && payee.Alike(a.Payee, b.Text), b.Text != "" && payee.Alike(b.Payee, a.Text):
		return alike
	case taught.Apart > 0 && taught.Same == 0:
		return apart
	case payee.Alike(a.Name, b.Text), taught.Same > 0:
		return akin
	case namesOtherShop:
		return differs
	case sameCategory:
		return akin
	case a.Category != 0 && b.Category != 0:
		return differs
	}
	return unknown
}

// PairOf is what an answer about two payments is remembered under. It is zero if there is nothing to remember.
func PairOf(a, b *Payment) models.PayeeName {
	switch {
	case a.Private || b.Private:
		return models.PayeeName{}
	case a.Account != b.Account && a.Amount == b.Amount.Neg() && a.Text != "":
		return models.PayeeName{Payee: a.Payee, Name: payee.AccountName(b.Account)}
	case a.Account != b.Account && a.Amount == b.Amount.Neg() && b.Text != "":
		return models.PayeeName{Payee: b.Payee, Name: payee.AccountName(a.Account)}
	case a.Payee != "" && b.Name != "":
		return models.PayeeName{Payee: a.Payee, Name: b.Name}
	case b.Payee != "" && a.Name != "":
		return models.PayeeName{Payee: b.Payee, Name: a.Name}
	}
	return models.PayeeName{}
}

func (j *judge) outcome(e evidence) Outcome {
	told, actual := e.told, e.actual
	switch {
	case told.Kind == models.Adjustment || actual.Kind == models.Adjustment:
		return when(told.Kind == actual.Kind && e.amount == equal, Same)
	case told.Other != 0 || actual.Other != 0:
		return e.ofTransfer()
	case actual.Source.FromPerson():
		return e.ofRuleAndTyped()
	case e.lag < 0 && told.Source != models.RuleSource:
		return min(e.ofPayment(), j.beforeItWasTold(e))
	}
	return e.ofPayment()
}

func when(condition bool, outcome Outcome) Outcome {
	if condition {
		return outcome
	}
	return New
}

// sureIf is Same if a condition holds, and otherwise Unsure.
func sureIf(condition bool) Outcome { return max(Unsure, when(condition, Same)) }

// ofPayment judges a purchase, an income or a loan in one account.
func (e evidence) ofPayment() Outcome {
	switch {
	case e.amount == equal:
		return e.ofEqualAmounts()
	case e.name == apart:
		return New
	case e.name == alike:
		explained := e.amount > tipped || e.amount == tipped && e.mayTip()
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
		return when(e.name >= unknown && e.mayTip(), Unsure)
	}
	return New
}

func (e evidence) ofEqualAmounts() Outcome {
	amount := e.actual.size()
	// A rule, a private entry and a loan have no words that a bank would use, and a machine's figure is never rounded.
	wordsSayLittle := e.told.Source != models.TypedSource || e.told.Private || !e.told.Kind.Categorised()
	switch e.name {
	case alike:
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
	return when(isRare(amount), Unsure)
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
		return sureIf(e.told.Other == e.actual.Other)
	case plain.Source.FromPerson():
		// Somebody typed a purchase, and the bank's words are those of a transfer.
		return when(e.amount == equal && e.onTime() && e.name >= unknown, sureIf(e.name == alike))
	case abs(e.lag) > usualDaysLate:
		return when(plain.Category == 0, Unsure)
	}
	return sureIf(plain.Category == 0 || e.name == alike)
}

// ofRuleAndTyped judges a rule's entry and one that somebody typed. Both are in the household's own words.
func (e evidence) ofRuleAndTyped() Outcome {
	if abs(e.lag) > usualDaysEarly {
		return New
	}
	if e.name == alike {
		return when(e.amount >= moved, sureIf(e.amount == equal && e.told.Name == e.actual.Name))
	}
	return when(e.amount == equal && e.name == akin, Unsure)
}

// beforeItWasTold is the most that a line can be which is dated before the payment was typed or announced.
// People do type late, but the payment's own line may be on the next statement.
func (j *judge) beforeItWasTold(e evidence) Outcome {
	if e.told.Source.FromBank() {
		return when(e.lag == -1 && isRare(e.actual.size()), Same) // A bank in another time zone.
	}
	isListed := j.listedTo[e.actual.Account] >= e.told.Day+usualDaysLate
	isHabit := j.habits[habit{e.actual.Payee, e.actual.Amount.Minor}] > 1
	isStrong := e.name == alike && e.amount >= tipped || e.amount == equal || e.amount >= spread && e.name == akin
	switch {
	case !isStrong, isHabit && !isListed:
		return New
	case e.lag < -usualDaysEarly:
		return when(e.name == alike || isRare(e.actual.size()) && e.amount == equal, Unsure)
	}
	return Same
}

// inAnotherAccount is the most that a pair can be whose accounts differ: people often leave the usual account on a card.
func (e evidence) inAnotherAccount() Outcome {
	movable := e.told.Source != models.StatementSource && e.told.Source != models.PendingSource && !e.told.Cash && !e.actual.Cash
	plain := e.told.Other == 0 && e.actual.Other == 0 && e.told.Amount.Currency == e.actual.Amount.Currency
	isStrong := e.amount == equal && (e.name >= akin || e.name == unknown && isRare(e.actual.size())) || e.amount == rounded && e.name == alike
	return when(movable && plain && isStrong && e.onTime(), Unsure)
}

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
	v := verdict{score: halvesScore, distance: days}
	switch {
	case vouches(a) && vouches(b), saysTransfer && !isPurchase:
		v.outcome = Same
	case taught.Apart > 0:
	case isPurchase:
		v.outcome = when(saysTransfer, Unsure)
	case a.Payee == b.Payee:
		v.outcome = Same
	case vouches(a) || vouches(b) || payee.Alike(a.Text, b.Text):
		v.outcome = Unsure
	}
	return v
}

func (e evidence) onTime() bool { return e.lag <= usualDaysLate }

// mayTip holds unless the payment is known to be of a kind that takes no tip.
func (e evidence) mayTip() bool {
	return e.told.Tips || e.actual.Tips || e.told.Category == 0 && e.actual.Category == 0 || e.name == alike && e.told.Source.FromBank()
}

// The points that order pairs. A name that agrees outweighs an amount that is merely equal.
var (
	amountPoints = [...]int{loose: 0, tipped: 2, moved: 3, rough: 3, spread: 5, rounded: 5, equal: 8}
	namePoints   = [...]int{apart: 0, differs: 1, unknown: 3, akin: 5, alike: 9}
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
	if e.told.Account != e.actual.Account {
		score -= oddPoints
	}
	if e.told.Other != 0 && e.told.Other == e.actual.Other {
		score += namePoints[alike] - namePoints[e.name]
	}
	return score
}

// distance prefers a line that comes after what was told to one as far before it.
func (e evidence) distance() int { return max(2*e.lag, 1-2*e.lag) }
