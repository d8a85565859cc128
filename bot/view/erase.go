package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

func (v View) erasure(e *models.Erasure) []chat.Line {
	counts := chat.Join(", ", v.Count("erase.entries", e.Entries), when(e.Pictures > 0, v.Count("erase.pictures", e.Pictures)),
		v.Count("erase.accounts", e.Accounts), v.Count("erase.members", e.Members))
	return []chat.Line{v.Say("erase.title").Bold(), v.Say("erase.what", counts), v.Say("erase.final"), v.Say("erase.stays")}
}
