package models

import (
	"cmp"

	"tuppence/models/money"
)

// Trip gives a member's entries a currency and a tag for some days.
type Trip struct {
	Record[int64]
	MemberID MemberID       `json:"member"`
	Currency money.Currency `json:"currency"`
	TagID    TagID          `json:"tag"`
	Starts   Day            `json:"starts"`
	Ends     Day            `json:"ends"`
}

// NextTrip gives the trip that a member is on or, failing that, their next one, or nil.
func (h *Household) NextTrip(member MemberID, today Day) (next *Trip) {
	for i, trip := range h.Trips {
		if trip.MemberID == member && !trip.Retired && trip.Ends >= today && (next == nil || trip.Starts < next.Starts) {
			next = &h.Trips[i]
		}
	}
	return next
}

// LatestTrip gives the last trip with a tag, whoever is on it. If there is none, the result has only the tag.
func (h *Household) LatestTrip(tag TagID) Trip {
	latest := Trip{TagID: tag}
	for _, trip := range h.Trips {
		if trip.TagID == tag && trip.Ends > latest.Ends {
			latest = trip
		}
	}
	return latest
}

// TripOf gives the trip that a member is on that day, or nil.
func (h *Household) TripOf(member MemberID, day Day) *Trip {
	for i, trip := range h.Trips {
		if trip.MemberID == member && !trip.Retired && (Days{trip.Starts, trip.Ends}).Holds(day) {
			return &h.Trips[i]
		}
	}
	return nil
}

// BareCurrency is what a number with no currency is in: the trip's, else the account's.
// Only spending follows a trip, since pay and transfers go on at home.
func (h *Household) BareCurrency(member MemberID, kind Kind, account AccountID, day Day) money.Currency {
	if trip := h.TripOf(member, day); trip != nil && kind.Spends() {
		return trip.Currency
	}
	return h.CurrencyOf(account)
}

// DraftCurrency is BareCurrency before there is a plan. Usual is the account of a draft that does not plainly name one.
func (h *Household) DraftCurrency(member Member, draft Draft, usual AccountID, today Day) money.Currency {
	if named := Matching(h.AccountsFor(member), draft.Account); len(named) == 1 {
		usual = named[0].ID
	}
	return h.BareCurrency(member.ID, draft.Kind, usual, cmp.Or(draft.Date, today))
}
