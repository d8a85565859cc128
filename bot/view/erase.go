package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

// planRecords is Records, with milder words for discarding a trial than for erasing a household.
func (v View) planRecords(plan *models.Plan) []chat.Line {
	if plan.DiscardsTrial() {
		return []chat.Line{v.Say("discard.title").Bold(), v.Say("discard.what", v.erasedCounts(plan.Erase))}
	}
	return v.Records(&plan.Changes)
}

func (v View) erasedCounts(e *models.Erasure) chat.Line {
	return chat.Join(", ", v.Count("erase.entries", e.Entries), when(e.Pictures > 0, v.Count("erase.pictures", e.Pictures)),
		v.Count("erase.accounts", e.Accounts), v.Count("erase.members", e.Members))
}

func (v View) erasure(e *models.Erasure) []chat.Line {
	return []chat.Line{v.Say("erase.title").Bold(), v.Say("erase.what", v.erasedCounts(e)), v.Say("erase.final"), v.Say("erase.stays")}
}
