// Package access decides who is let in: it sets a household up, admits
// newcomers, and links people's logins. Its changes are cards like any others.
package access

import (
	"fmt"
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/marks"
)

func householdKey(house *models.Household) string { return strconv.FormatInt(int64(house.ID), 10) }

func indexOfKey(houses []*models.Household, key string) int {
	return slices.IndexFunc(houses, func(house *models.Household) bool { return householdKey(house) == key })
}

// DirectHousehold finds where a direct message goes: to the household that its
// sender chose or, failing that, to their oldest. It also lists all that they are in.
func DirectHousehold(t *session.Turn) (chosen *models.Household, all []*models.Household, err error) {
	all, err = t.Gate.Households.Of(t.Conn, t.Event.From)
	if len(all) == 0 || err != nil {
		return nil, nil, err
	}
	if len(all) == 1 {
		return all[0], all, nil
	}
	key, err := marks.Get(t.Conn, marks.DirectHousehold(t.Event.From), t.Now())
	if err != nil {
		return nil, nil, fmt.Errorf("read the chosen household: %w", err)
	}
	return all[max(0, indexOfKey(all, key))], all, nil
}

// ChooseHousehold answers /household: it shows which household the sender's direct messages go to, or changes it.
func ChooseHousehold(t *session.Turn, key string) (session.Step, error) {
	if !t.Direct {
		return nil, session.Usage("household")
	}
	if key == "" {
		return session.Show(householdsPage(t)), nil
	}
	i := indexOfKey(t.Households, key)
	if i < 0 {
		return nil, session.Usage("household")
	}
	t.Enter(t.Households[i])
	return func(out *session.Responder) error {
		if err := marks.Set(out.Tx, marks.DirectHousehold(t.Event.From), key, marks.Never); err != nil {
			return fmt.Errorf("store the chosen household: %w", err)
		}
		return out.Page(householdsPage(t))
	}, nil
}

func householdsPage(t *session.Turn) view.Page {
	page := view.Say(t.View.Say("household.now", chat.Quote(view.HouseholdName(t.House))))
	for _, other := range t.Households {
		if other != t.House {
			page.AddControls(1, view.PageButton(view.HouseholdName(other), "household", householdKey(other), "chosen"))
		}
	}
	return page
}
