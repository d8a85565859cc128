// Package ops holds the operator's commands: chat, import, export, check, backup
// and restore. Each takes what it needs from package app, and prints for a terminal.
package ops

import (
	"errors"
	"fmt"

	"tuppence/internal/app"
	"tuppence/models"
	"tuppence/models/store"
)

// ErrNoHousehold means that the database has none yet.
var ErrNoHousehold = errors.New("there is no household yet; found one with `tuppence chat` or /start")

// Household gives the household with an ID or, for zero, the only one.
func Household(a *app.App, c store.Conn, id models.HouseholdID) (*models.Household, error) {
	if id != 0 {
		house, err := a.Gate.Households.Get(c, id)
		if house == nil && err == nil {
			err = fmt.Errorf("there is no household %d", id)
		}
		return house, err
	}
	houses, err := a.Gate.Households.All(c)
	switch {
	case err != nil:
		return nil, err
	case len(houses) == 0:
		return nil, ErrNoHousehold
	case len(houses) == 1:
		return houses[0], nil
	}
	choices := ""
	for _, house := range houses {
		choices += fmt.Sprintf("\n  --household %d  (%s, %s)", house.ID, house.FirstOwner().Name, house.Currency)
	}
	return nil, fmt.Errorf("there are several households; name one:%s", choices)
}
