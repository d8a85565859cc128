package bot

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/outlet"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/store"
)

// spendsOn reports whether words with no slash are an entry that only starts like a command, as "import duty 30" does.
func (t *turn) spendsOn(known command.Command, text string) bool {
	if _, args := command.Cut(text); t.event.Commanded || !known.AnyWords || args == "" || looksLikeCode(args) || !t.member.Active() {
		return false
	}
	reading := t.words().Entries(text)
	return reading.Verdict == phrase.Entries && !slices.ContainsFunc(reading.Drafts, func(d models.Draft) bool {
		year, isYear := models.ParseYear(d.Amount) // "total groceries visa 2025"
		return isYear && year.From <= t.view.Today && d.Currency == ""
	})
}

func (t *turn) choiceMark() string { return "direct:" + string(t.event.From) }

func houseKey(house *models.Household) string { return strconv.FormatInt(int64(house.ID), 10) }

// houseName tells a household by its people, since it has no name of its own.
func houseName(house *models.Household) string {
	return models.Shorten(strings.Join(models.Names(house.ActiveMembers(models.Child)), ", "), 36) + " (" + string(house.Currency) + ")"
}

// directHouse is where a direct message goes: to the household that its sender chose or, failing that, their oldest.
func (t *turn) directHouse() (_ *models.Household, err error) {
	if t.houses, err = t.gate.Households.Of(t.conn, t.event.From); len(t.houses) == 0 {
		return nil, err
	} else if len(t.houses) == 1 {
		return t.houses[0], err
	}
	chosen, err := t.conn.Mark(0, t.choiceMark(), t.parts.Now())
	return t.houses[max(0, slices.IndexFunc(t.houses, func(h *models.Household) bool { return houseKey(h) == chosen }))], err
}

// chooseHouse shows which household the sender's direct messages go to, or changes it.
func (t *turn) chooseHouse(key string) (step, error) {
	i := slices.IndexFunc(t.houses, func(h *models.Household) bool { return houseKey(h) == key })
	if !t.event.Direct || key != "" && i < 0 {
		return nil, models.Refuse(command.Usage, models.TermArg("usage.household"))
	} else if i >= 0 {
		t.enter(t.houses[i])
	}
	page := view.Say(t.view.Say("household.now", chat.Quote(houseName(t.house))))
	for _, other := range t.houses {
		if other != t.house {
			page.AddControls(1, view.Turn(houseName(other), "household", houseKey(other), "chosen"))
		}
	}
	return func(out *outlet.Responder) error {
		if i >= 0 {
			if err := out.Tx.SetMark(0, t.choiceMark(), key, store.Never); err != nil {
				return err
			}
		}
		return out.Page(page)
	}, nil
}
