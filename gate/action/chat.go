package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// LinkChat proposes to link a chat to the household, or to unlink one.
type LinkChat struct {
	Link   models.ChatID `json:"tie,omitempty"`
	Unlink models.ChatID `json:"untie,omitempty"`
}

// Plan implements Action.
func (a *LinkChat) Plan(p *plan.Planner) error {
	if err := p.Require(models.Owner); err != nil {
		return err
	}
	unlinkChat(p, a.Unlink)
	if a.Link != "" {
		linkChat(p, a.Link)
	}
	if len(models.Live(p.House.Chats)) == 0 {
		return models.Refuse("last_chat")
	}
	return nil
}

// MoveChat follows one of the household's chats to the new ID that its platform has given it.
type MoveChat struct {
	From models.ChatID `json:"from"`
	To   models.ChatID `json:"to"`
}

// Plan implements Action. No member decides this, so it needs the platform's word in place of a role.
func (a *MoveChat) Plan(p *plan.Planner) error {
	from, _ := a.From.Split()
	to, _ := a.To.Split()
	if p.Origin != models.FromPlatform || from != to {
		return models.Refuse("needs_owner")
	}
	if !unlinkChat(p, a.From) {
		return models.Refuse("record_changed_since")
	}
	linkChat(p, a.To)
	return nil
}

func linkChat(p *plan.Planner, id models.ChatID) {
	chat := models.Chat{Record: models.NewRecord[int64](p.House.Chats, string(id)), ChatID: id, Direct: p.Direct}
	// Chats are listed by ID, and a group that is linked later, perhaps for a guest, must not take the first one's digests.
	for _, earlier := range p.House.Chats {
		chat.ID = max(chat.ID, earlier.ID+1)
	}
	models.Put(&p.Chats, &p.House.Chats, chat)
}

// unlinkChat reports whether the chat was linked.
func unlinkChat(p *plan.Planner, id models.ChatID) bool {
	for _, chat := range models.Live(p.House.Chats) {
		if chat.ChatID == id {
			chat.Retired = true
			models.Put(&p.Chats, &p.House.Chats, chat)
			return true
		}
	}
	return false
}
