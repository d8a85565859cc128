package bot

import (
	"errors"

	"tuppence/bot/outlet"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/store"
)

// farewell says goodbye in the card's place, and to the group if the card was elsewhere.
func (t *turn) farewell(out *outlet.Outlet, erased *models.Household) error {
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

var errErased = errors.New("the household was erased while its event was being read")

// stillHoused keeps a turn that began before an erasure from writing after it. Deciding again finds a stranger.
func (t *turn) stillHoused(tx *store.Tx) error {
	if t.house == nil {
		return nil
	}
	if err := tx.Lock(t.house.ID); err != nil {
		return err
	}
	found, err := tx.One(`SELECT 1 FROM households WHERE household_id = ?`, store.Args{t.house.ID}, new(int))
	if err == nil && !found {
		return errErased
	}
	return err
}
