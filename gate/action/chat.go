package action

import "tuppence/models"

// LinkChat ties a chat to the household, unties one, or both, when a chat's ID changes.
type LinkChat struct {
	Tie   models.ChatID `json:"tie,omitempty"`
	Untie models.ChatID `json:"untie,omitempty"`
}

// Plan implements Action.
func (a *LinkChat) Plan(s *Planner) error {
	for _, chat := range models.Live(s.House.Chats) {
		if chat.ChatID == a.Untie {
			chat.Retired = true
			put(&s.Chats, &s.House.Chats, chat)
		}
	}
	if a.Tie != "" {
		s.tieChat(a.Tie, s.Direct)
	} else if len(models.Live(s.House.Chats)) == 0 {
		return models.Refuse("last_chat")
	}
	if a.Tie != "" && a.Untie != "" {
		return nil // The platform renamed the chat; nobody is deciding anything.
	}
	return s.require(models.Owner)
}

func (s *Planner) tieChat(id models.ChatID, direct bool) {
	put(&s.Chats, &s.House.Chats, models.Chat{Record: models.NewRecord[int64](s.House.Chats, string(id)), ChatID: id, Direct: direct})
}
