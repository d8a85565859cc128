package action

import (
	"cmp"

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
func (a *Trip) Plan(s *Planner) (err error) {
	if err := s.require(models.Child); err != nil {
		return err
	}
	current := s.House.NextTrip(s.Actor.ID, s.Today)
	if current == nil && (a.Tag == "" || a.End) {
		return models.Refuse("no_trip")
	}
	if a.End {
		s.endTrip(*current)
		return nil
	}
	trip := models.Trip{MemberID: s.Actor.ID, Currency: s.House.Currency, Starts: cmp.Or(a.Starts, s.Today)}
	if a.Tag != "" {
		if trip.TagID, err = s.tagNamed(a.Tag, false); err != nil {
			return err
		}
	}
	if current != nil && (a.Tag == "" || trip.TagID == current.TagID) {
		trip = *current
	} else {
		trip.Record = models.NewRecord[int64](s.House.Trips, formatID(s.Actor.ID)+" "+formatID(trip.TagID))
		trip.Ends = trip.Starts.Add(tripDays)
	}
	trip.Starts, trip.Ends = cmp.Or(a.Starts, trip.Starts), cmp.Or(a.Ends, trip.Ends)
	if trip.Currency, err = knownCurrency(cmp.Or(a.Currency, trip.Currency)); err != nil {
		return err
	}
	if err := cmp.Or(knownDay(trip.Starts), s.notPassed(trip.Ends)); err != nil {
		return err
	}
	if trip.Ends < trip.Starts {
		return models.Refuse("trip_backwards", models.DayArg(trip.Starts), models.DayArg(trip.Ends))
	} else if trip.Ends.Since(s.Today) > maxDaysAhead {
		return models.Refuse("far_future", models.DayArg(trip.Ends))
	}
	s.makeWayFor(trip)
	put(&s.Trips, &s.House.Trips, trip)
	return nil
}

// makeWayFor keeps a member to one trip on any day.
func (s *Planner) makeWayFor(trip models.Trip) {
	for _, other := range models.Live(s.House.Trips) {
		switch {
		case other.ID == trip.ID || other.MemberID != trip.MemberID || other.Ends < trip.Starts || other.Starts > trip.Ends:
		case other.Starts < trip.Starts:
			other.Ends = trip.Starts.Add(-1)
			put(&s.Trips, &s.House.Trips, other)
		default:
			s.endTrip(other)
		}
	}
}

// endTrip retires a trip, since an end date would leave it running for the rest of today.
func (s *Planner) endTrip(trip models.Trip) {
	trip.Retired, trip.Ends = true, max(trip.Starts, min(trip.Ends, s.Today))
	put(&s.Trips, &s.House.Trips, trip)
}
