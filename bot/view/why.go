package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// Step is one version of an entry, and how it came about.
type Step struct {
	Entry *models.Entry
	report.Provenance
}

// History tells an entry's story, oldest step first.
func (v View) History(steps []Step) Page {
	now := steps[len(steps)-1].Entry
	page := Say(chat.Join(" ", Number(now.Number), when(now.Void, v.Say("why.removed"))).Bold())
	page.Add(v.Entry(now)...)
	page.Gap()
	for i, step := range steps {
		at := step.At.In(v.House.Location)
		page.Add(Dots(chat.Text(v.Day(models.DayOf(at), v.Today)+" "+at.Format("15:04")),
			v.Say("origin."+string(step.Origin)), v.Say("why.confirmed", v.Member(step.By))).Italic())
		if i > 0 {
			page.Add(v.entryChange(models.Change[models.Entry]{Before: steps[i-1].Entry, After: step.Entry})...)
		} else {
			page.Add(v.Say("why.entered", v.Member(step.Entry.Member), v.Title(step.Entry)))
		}
		if step.Rationale != "" {
			page.Add(v.Say("card.rationale", chat.Quote(step.Rationale)))
		}
		if step.Picture != nil {
			page.Files = append(page.Files, chat.Reply{File: &chat.File{Name: "receipt.jpg", Picture: true, Data: step.Picture}})
		}
	}
	return page
}
