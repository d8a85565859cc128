package report

import "tuppence/models"

// TripSpending adds up, by category, all that carries a trip's tag, whoever
// paid it and however early, but for what belongs to an earlier trip with that tag.
func (r Reader) TripSpending(trip models.Trip) (Breakdown, error) {
	days := models.AllDays
	for _, other := range r.House.Trips {
		if other.TagID == trip.TagID && other.MemberID == trip.MemberID && other.Ends < trip.Starts {
			days.From = max(days.From, other.Ends.Add(1))
		}
	}
	return r.Sum(Query{Days: days, Tags: []models.TagID{trip.TagID}, By: ByCategory})
}
