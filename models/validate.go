package models

import (
	"errors"
	"slices"

	"tuppence/models/money"
)

// Validate tests what must hold for every saved entry. The writer asks before
// it writes, and check asks again of what is stored.
func (h *Household) Validate(e *Entry) error {
	_, isDay := ParseDay(string(e.Day))
	switch {
	case !isDay:
		return errors.New("its date does not exist")
	case h.Member(e.Member).ID == 0:
		return errors.New("its member is unknown")
	case e.Charged.Currency == "" || e.Charged.Currency != h.Account(e.Account).Currency:
		return errors.New("its charge is not in its account's currency")
	case e.To != 0 && (e.Received.Currency == "" || e.Received.Currency != h.Account(e.To).Currency):
		return errors.New("what arrived is not in the receiving account's currency")
	case e.Worth.Currency != h.Currency:
		return errors.New("its worth is not in the household's currency")
	case e.Kind.Categorised() && len(e.Parts) == 0 && h.Category(e.Category).ID == 0:
		return errors.New("its category is unknown")
	case !addsUp(e.Parts, e.Paid, func(p Part) int64 { return p.Minor }), !addsUp(e.Shares, e.Paid, func(s Share) int64 { return s.Minor }):
		return errors.New("its parts or shares do not add up to the whole")
	case e.Payer != 0 && len(e.Shares) == 0:
		return errors.New("it has a payer and no shares")
	case e.Interest.Minor != 0 && !h.interestFits(e):
		return errors.New("its interest is not a part of a transfer, or has no category")
	case slices.ContainsFunc(e.Shares, func(s Share) bool { return s.IsFriends() && !h.friendFits(e, s) }):
		return errors.New("a friend's share has no debt in its currency")
	}
	amounts := []money.Amount{e.Paid, e.Charged, e.Worth}
	for _, a := range amounts {
		if slices.ContainsFunc(amounts, func(b money.Amount) bool {
			return a.Currency == b.Currency && a != b || a.Minor > 0 && b.Minor < 0
		}) {
			return errors.New("its amounts disagree")
		}
	}
	return e.validateRates(append(amounts, e.Received))
}

func (h *Household) interestFits(e *Entry) bool {
	isPart := e.Interest.Currency == e.Received.Currency && e.Interest.Minor > 0 && e.Interest.Minor <= e.Received.Minor
	return e.Kind == Transfer && isPart && h.Category(e.Category).ID != 0
}

func (h *Household) friendFits(e *Entry, share Share) bool {
	return e.Spends() && share.Member == 0 && h.Debt(share.Debt).Currency == e.Paid.Currency
}

// validateRates checks each frozen rate's pair, age and arithmetic.
func (e *Entry) validateRates(amounts []money.Amount) error {
	in := func(c money.Currency) money.Amount {
		if i := slices.IndexFunc(amounts, func(a money.Amount) bool { return a.Currency == c }); i >= 0 {
			return amounts[i].Abs()
		}
		return money.Amount{}
	}
	for _, rate := range e.Rates {
		if !rate.Serves(in(rate.From).Currency, in(rate.To).Currency, e.Day) {
			return errors.New("a rate is for another pair or date")
		}
		if converted, err := rate.Convert(in(rate.From)); err != nil || converted != in(rate.To) {
			return errors.New("a converted amount does not follow from its rate")
		}
	}
	return nil
}

func addsUp[T any](portions []T, whole money.Amount, minor func(T) int64) bool {
	var sum int64
	for _, p := range portions {
		if minor(p) < 0 {
			return false
		}
		sum += minor(p)
	}
	return len(portions) == 0 || sum > 0 && sum == whole.Abs().Minor
}
