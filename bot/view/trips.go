package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// EndsTrip reports whether a change stops a trip.
func EndsTrip(c models.Change[models.Trip]) bool {
	return c.Before != nil && !c.Before.Retired && c.After.Retired
}

func (v View) tripChanges(changes []models.Change[models.Trip]) (lines []chat.Line) {
	for i, c := range changes {
		if EndsTrip(c) {
			lines = append(lines, v.Say("change.end.trip", v.Tag(c.After.TagID)).Bold())
		} else {
			lines = append(lines, describe(v, "trip", changes[i:i+1], v.tripFields)...)
		}
	}
	return lines
}

// Trip writes a trip, and what it has cost so far.
func (v View) Trip(trip *models.Trip, spent report.Breakdown) Page {
	page := Say(v.Say("trip.title", v.Tag(trip.TagID)).Bold(), Dots(v.labelled(v.tripFields(trip)[1:])...))
	page.Add(v.TripTotal(spent)...)
	return page
}

// TripTotal writes what a trip cost, and on what.
func (v View) TripTotal(spent report.Breakdown) []chat.Line {
	return []chat.Line{v.Say("trip.total", v.Base(spent.TotalMinor)), v.largest(spent)}
}
