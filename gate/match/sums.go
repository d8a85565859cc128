package match

import (
	"math/bits"
	"slices"

	"tuppence/models"
)

// maxSummed is the most entries of one card and day among which every sum is tried. Of more, only the whole is.
const maxSummed = 4

// joinSums finds the entries that were typed together and are one line at the bank, whichever came first.
func (a *assignment) joinSums() {
	a.eachSum(a.held, a.heard, func(parts []*group, whole *group, outcome Outcome) {
		option := Option{Sum: true, Likely: true}
		for _, part := range parts {
			option.Held = append(option.Held, part.take())
		}
		a.decisions[whole.take()] = Decision{outcome, []Option{option}}
	})
	a.eachSum(a.heard, a.held, func(parts []*group, whole *group, outcome Outcome) {
		option := Option{Held: []int{whole.take()}, Sum: true, Likely: true}
		for _, part := range parts {
			a.decisions[part.take()] = Decision{outcome, []Option{option}}
		}
	})
}

// eachSum calls found with each set of free typed payments that adds up to a free one of the others.
func (a *assignment) eachSum(typed, others []*group, found func(parts []*group, whole *group, outcome Outcome)) {
	cards := cardsOf(typed)
	if len(cards) == 0 {
		return
	}
	byAmount := map[int64][]*group{}
	for _, g := range others {
		byAmount[g.Amount.Minor] = append(byAmount[g.Amount.Minor], g)
	}
	for _, card := range cards {
		for _, parts := range subsets(card) {
			for _, whole := range byAmount[sumOf(parts)] {
				if outcome := a.weighSum(parts, whole); outcome != New {
					found(parts, whole, outcome)
					break
				}
			}
		}
	}
}

func sumOf(parts []*group) (minor int64) {
	for _, part := range parts {
		minor += part.Amount.Minor
	}
	return minor
}

// cardsOf gathers the free purchases that were typed together for one day and account. A group is listed once for each of its payments.
func cardsOf(groups []*group) (cards [][]*group) {
	type key struct {
		card    models.ProposalID
		alerted int64
		day     int
		account models.AccountID
	}
	places := map[key]int{}
	for _, g := range groups {
		if g.Card == 0 && g.PartOf == 0 || g.Kind != models.Expense || g.Price != g.Amount {
			continue
		}
		k := key{g.Card, g.PartOf, g.Day, g.Account}
		if _, known := places[k]; !known {
			places[k], cards = len(cards), append(cards, nil)
		}
		for range g.free {
			cards[places[k]] = append(cards[places[k]], g)
		}
	}
	return slices.DeleteFunc(cards, func(card []*group) bool { return len(card) < 2 })
}

// subsets lists the sets of two or more of a card's payments, the whole first.
func subsets(card []*group) (all [][]*group) {
	if len(card) > maxSummed {
		return [][]*group{card}
	}
	for chosen := uint(1)<<len(card) - 1; chosen > 0; chosen-- {
		if bits.OnesCount(chosen) < 2 {
			continue
		}
		var parts []*group
		for i, g := range card {
			if chosen>>i&1 == 1 {
				parts = append(parts, g)
			}
		}
		all = append(all, parts)
	}
	return all
}

func (a *assignment) weighSum(parts []*group, whole *group) Outcome {
	lag := whole.Day - parts[0].Day
	isElsewhere := whole.Account != parts[0].Account
	mayMove := !parts[0].Cash && whole.Amount.Currency == parts[0].Amount.Currency && !parts[0].Source.KnowsAccount()
	fits := len(whole.free) > 0 && (!isElsewhere || mayMove) && whole.Other == 0 && whole.Source.FromBank()
	if !fits || whole.has(models.TypedSource) || whole.has(models.RuleSource) || lag < -usualDaysEarly || lag > maxDaysLate {
		return New
	}
	name, needed := apart, map[*group]int{}
	for _, part := range parts {
		needed[part]++
		if len(part.free) < needed[part] || part.Sources&whole.Sources != 0 {
			return New
		}
		name = max(name, a.fitName(part.Payment, whole.Payment))
	}
	usual := lag >= 0 && lag <= usualDaysLate
	if isElsewhere {
		return when(name >= akin || name > apart && usual && !isWhole(whole.Amount), Unsure)
	}
	return when(name > apart, sureIf(name >= akin || name == unknown && usual))
}
