package action

import (
	"cmp"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// Trip proposes a trip for the actor. With no tag, or that of the trip that they are on, it changes that one.
type Trip struct {
	Currency money.Currency `json:"currency,omitempty"`
	Tag      string         `json:"tag,omitempty"`
	Starts   models.Day     `json:"starts,omitempty"`
	Ends     models.Day     `json:"ends,omitempty"`
	// End stops the trip at once.
	End bool `json:"end,omitempty"`
}

// tripDays is how long a trip with no end lasts. One that is forgotten would misread every bare amount.
const tripDays = 14

// Plan implements Action.
func (a *Trip) Plan(p *plan.Planner) (err error) {
	if err := p.Require(models.Child); err != nil {
		return err
	}
	current := p.House.NextTrip(p.Actor.ID, p.Today)
	if current == nil && (a.Tag == "" || a.End) {
		return models.Refuse("no_trip")
	}
	if a.End {
		endTrip(p, *current)
		return nil
	}
	trip := models.Trip{MemberID: p.Actor.ID, Currency: p.House.Currency, Starts: cmp.Or(a.Starts, p.Today)}
	if a.Tag != "" {
		if trip.TagID, err = p.TagNamed(a.Tag, false); err != nil {
			return err
		}
	}
	if current != nil && (a.Tag == "" || trip.TagID == current.TagID) {
		trip = *current
	} else {
		trip.Record = models.NewRecord[int64](p.House.Trips, plan.FormatID(p.Actor.ID)+" "+plan.FormatID(trip.TagID))
		trip.Ends = trip.Starts.Add(tripDays)
	}
	trip.Starts, trip.Ends = cmp.Or(a.Starts, trip.Starts), cmp.Or(a.Ends, trip.Ends)
	if trip.Currency, err = plan.KnownCurrency(cmp.Or(a.Currency, trip.Currency)); err != nil {
		return err
	}
	if err := cmp.Or(plan.CheckDay(trip.Starts), p.CheckNotPassed(trip.Ends)); err != nil {
		return err
	}
	if trip.Ends < trip.Starts {
		return models.Refuse("trip_backwards", models.DayArg(trip.Starts), models.DayArg(trip.Ends))
	} else if trip.Ends.Since(p.Today) > plan.MaxDaysAhead {
		return models.Refuse("far_future", models.DayArg(trip.Ends))
	}
	makeWayFor(p, trip)
	models.Put(&p.Trips, &p.House.Trips, trip)
	return nil
}

// makeWayFor keeps a member to one trip on any day.
func makeWayFor(p *plan.Planner, trip models.Trip) {
	for _, other := range models.Live(p.House.Trips) {
		switch {
		case other.ID == trip.ID || other.MemberID != trip.MemberID || other.Ends < trip.Starts || other.Starts > trip.Ends:
		case other.Starts < trip.Starts:
			other.Ends = trip.Starts.Add(-1)
			models.Put(&p.Trips, &p.House.Trips, other)
		default:
			endTrip(p, other)
		}
	}
}

// endTrip retires a trip, since an end date would leave it running for the rest of today.
func endTrip(p *plan.Planner, trip models.Trip) {
	trip.Retired, trip.Ends = true, max(trip.Starts, min(trip.Ends, p.Today))
	models.Put(&p.Trips, &p.House.Trips, trip)
}
