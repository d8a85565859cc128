package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// Version is one version of an entry, and how it came about.
type Version struct {
	Entry *models.Entry
	report.Provenance
}

// History tells an entry's story, oldest version first.
func (v View) History(versions []Version) Page {
	now := versions[len(versions)-1].Entry
	page := Say(chat.Join(" ", Number(now.Number), when(now.Void, v.Say("why.removed"))).Bold())
	page.Add(v.Entry(now)...)
	page.Add(v.sources(now)...)
	page.Gap()
	for i, version := range versions {
		at := version.At.In(v.House.Location)
		page.Add(Dots(chat.Text(v.Day(models.DayOf(at), v.Today)+" "+at.Format("15:04")),
			v.Say("origin."+string(version.Origin)), v.Say("why.confirmed", v.Member(version.By))).Italic())
		if i > 0 {
			page.Add(v.entryChange(models.Change[models.Entry]{Before: versions[i-1].Entry, After: version.Entry})...)
		} else {
			page.Add(v.Say("why.entered", v.Member(version.Entry.Member), v.Title(version.Entry)))
		}
		if version.Rationale != "" {
			page.Add(v.Say("card.rationale", chat.Quote(version.Rationale)))
		}
		if version.Picture != nil {
			page.Files = append(page.Files, chat.Reply{File: &chat.File{Name: "receipt.jpg", Picture: true, Data: version.Picture}})
		}
	}
	return page
}
