package view

import (
	"tuppence/models"
	"tuppence/models/report"
)

// Week writes the weekly digest.
func (v View) Week(days models.Days, spent, before report.Breakdown) Page {
	return Say(v.Say("digest.week", v.Date(days.From), v.Date(days.To)).Bold(),
		Dots(v.Say("month.spent", v.Base(spent.TotalMinor)), when(len(before.Slices) > 0, v.Say("digest.week_before", v.Base(before.TotalMinor)))),
		v.largest(spent))
}
