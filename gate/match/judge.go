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
	// known is a payee that the household has called by this name before, as it may have others.
	known
	alike
)

// verdict is what the evidence for one pair comes to, before other pairs are looked at.
type verdict struct {
	outcome Outcome
	// score orders pairs, the likeliest highest.
	score int
	// distance orders pairs of one score, the nearest in time lowest.
	distance int
	// named is set if the words agree, so that an equally good rival is the same shop.
	named bool
	// exact is set if the amounts are equal, in one account.
	exact bool
	// likely is set if the likelier answer to a question is that the two are the same.
	likely bool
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
	if b.Made != 0 && a.Source == models.TypedSource {
		// What the bank says of the day of purchase counts for more than when it booked.
		if e.lag = b.Made - a.Day; e.lag > 1 {
			return verdict{}
		}
	}
	e.amount = fitAmount(a, b)
	if e.amount == noFit {
		return verdict{}
	}
	e.name = j.fitName(a, b)
	e.amount = e.asTip()
	outcome := min(j.outcome(e), e.withAlert())
	if a.Account != b.Account {
		outcome = min(outcome, j.inAnotherAccount(e))
	}
	exact := e.amount == equal && a.Account == b.Account
	named := e.name == alike || e.amount == equal && e.name == known
	return verdict{outcome: outcome, exact: exact, score: e.score(), distance: e.distance(), named: named, likely: e.isLikely()}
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
	case payee.Alike(a.Name, b.Payee), payee.Alike(b.Name, a.Payee), payee.Alike(a.Name, b.Name):
		return alike
	case a.Text != "" && payee.Alike(a.Payee, b.Text), b.Text != "" && payee.Alike(b.Payee, a.Text):
		return alike
	case taught.Same > 0 && taught.Same >= taught.Apart:
		return known
	case taught.Apart > 0 && taught.Same == 0 && !sameCategory:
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
	case a.Text != "" && b.Name != "":
		return payee.NamePair(a.Payee, b.Name)
	case b.Text != "" && a.Name != "":
		return payee.NamePair(b.Payee, a.Name)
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
	case e.lag < -1 && told.Kind == models.Expense && e.name < known && !e.isLarge() && !isRare(actual.size()):
		// A subscription is seldom charged before it is due, and another one may have the same price.
		return min(e.ofPayment(), Unsure)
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

// beforeItWasTold is the most that a line can be which is dated before the payment was typed or announced.
// People do type late, but the payment's own line may be on the next statement.
func (j *judge) beforeItWasTold(e evidence) Outcome {
	if e.told.Source.FromBank() {
		return when(e.lag == -1 && isRare(e.actual.size()), Same) // A bank in another time zone.
	}
	isListed := j.listedTo[e.actual.Account] >= e.told.Day+usualDaysLate
	isHabit := j.habits[habit{e.actual.Payee, e.actual.Amount.Minor}] > 1
	rare := e.amount == equal && isRare(e.actual.size())
	isStrong := e.name >= known && e.amount >= tipped || e.amount == equal || e.amount >= spread && e.name == akin
	switch {
	case !isStrong && e.lag == -1 && e.isLarge() && e.name >= unknown:
		return when(e.amount == rounded || e.isExactTip(), Unsure)
	case !isStrong, isHabit && !isListed && e.lag < -1:
		return New
	case e.lag < -usualDaysEarly:
		return when(e.name >= known || rare, Unsure)
	}
	return sureIf(isListed || !isHabit && (rare || e.name == alike && (e.isLarge() || e.amount == equal)))
}
