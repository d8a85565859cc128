package bot

import (
	"tuppence/bot/outlet"
	"tuppence/bot/view"
	"tuppence/models"
)

// farewell says goodbye in the card's place, and to the group if the card was elsewhere.
func (t *turn) farewell(out *outlet.Responder, erased *models.Household) error {
	goodbye := view.Say(t.view.Say("erase.done"), t.view.Say("erase.stays"))
	// From here on, nothing may be stored under the household's number.
	t.enter(nil)
	out.View = t.view
	if err := out.Page(goodbye); err != nil {
		return err
	}
	home := erased.Home()
	if home.ChatID == "" || home.ChatID == out.Chat || home.Direct {
		return nil
	}
	out.Chat, out.Thread = home.ChatID, ""
	return out.Page(goodbye)
}
