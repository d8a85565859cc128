package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// LinkChat ties a chat to the household, unties one, or both, when a chat's ID changes.
type LinkChat struct {
	Tie   models.ChatID `json:"tie,omitempty"`
	Untie models.ChatID `json:"untie,omitempty"`
}

// Plan implements Action.
func (a *LinkChat) Plan(p *plan.Planner) error {
	for _, chat := range models.Live(p.House.Chats) {
		if chat.ChatID == a.Untie {
			chat.Retired = true
			plan.Put(&p.Chats, &p.House.Chats, chat)
		}
	}
	if a.Tie != "" {
		tieChat(p, a.Tie, p.Direct)
	} else if len(models.Live(p.House.Chats)) == 0 {
		return models.Refuse("last_chat")
	}
	if a.Tie != "" && a.Untie != "" {
		return nil // The platform renamed the chat; nobody is deciding anything.
	}
	return p.Require(models.Owner)
}

func tieChat(p *plan.Planner, id models.ChatID, direct bool) {
	plan.Put(&p.Chats, &p.House.Chats, models.Chat{Record: models.NewRecord[int64](p.House.Chats, string(id)), ChatID: id, Direct: direct})
}
