package report

import "tuppence/models"

// TripSpending adds up a trip by category.
func (r Reader) TripSpending(trip models.Trip) (Breakdown, error) { return r.Sum(r.TripQuery(trip)) }

// TripQuery picks all that carries a trip's tag, whoever
// paid it and however early, but for what belongs to an earlier trip with that tag.
func (r Reader) TripQuery(trip models.Trip) Query {
	days := models.AllDays
	for _, other := range r.House.Trips {
		if other.TagID == trip.TagID && other.MemberID == trip.MemberID && other.Ends < trip.Starts {
			days.From = max(days.From, other.Ends.Add(1))
		}
	}
	return Query{Days: days, Tags: []models.TagID{trip.TagID}}
}
