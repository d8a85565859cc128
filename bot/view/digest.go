package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// maxLargest is how many categories a short summary names.
const maxLargest = 5

// largest writes a breakdown's first categories on one line.
func (v View) largest(b report.Breakdown) chat.Line {
	line := joinEach(" · ", b.Slices[:min(len(b.Slices), maxLargest)], func(s report.Slice) chat.Line {
		return chat.Join(" ", chat.Quote(v.SliceName(report.ByCategory, s)), v.Base(s.WorthMinor))
	})
	return Dots(line, when(len(b.Slices) > maxLargest, chat.Text("…")))
}

// Week writes the weekly digest.
func (v View) Week(days models.Days, spent, before report.Breakdown) Page {
	return Say(v.Say("digest.week", v.Date(days.From), v.Date(days.To)).Bold(),
		Dots(v.Say("month.spent", v.Base(spent.TotalMinor)), when(len(before.Slices) > 0, v.Say("digest.week_before", v.Base(before.TotalMinor)))),
		v.largest(spent))
}
