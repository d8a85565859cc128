package app

import (
	"context"
	"errors"
	"fmt"
	"io"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Read runs the operator's read of one household, on a snapshot.
func (a *App) Read(ctx context.Context, id models.HouseholdID, includePrivate bool, read func(report.Reader) error) error {
	return a.DB.Snapshot(ctx, func(c store.Conn) error {
		house, err := a.Household(c, id)
		if err != nil {
			return err
		}
		return read(report.New(c, house, report.Audience{Unmasked: includePrivate}))
	})
}

// Check recomputes the books of one household or, for zero, of all, and fails if any differ from what is stored.
func (a *App) Check(ctx context.Context, id models.HouseholdID, out io.Writer) error {
	return a.DB.Snapshot(ctx, func(c store.Conn) error { return a.check(c, id, out) })
}

var errFaults = errors.New("the books do not add up; restore the latest good backup")

func (a *App) check(c store.Conn, id models.HouseholdID, out io.Writer) error {
	houses, err := a.Gate.Households.All(c)
	if id != 0 && err == nil {
		houses = make([]*models.Household, 1)
		houses[0], err = a.Household(c, id)
	}
	if err != nil {
		return err
	}
	whole := true
	for _, house := range houses {
		checked, err := report.Check(c, house)
		if err != nil {
			return fmt.Errorf("household %d: %w", house.ID, err)
		}
		fmt.Fprintf(out, "household %d: %d entries, %d faults\n", house.ID, checked.Entries, len(checked.Faults))
		for _, fault := range checked.Faults {
			whole = false
			fmt.Fprintln(out, " ", fault)
		}
	}
	if !whole {
		return errFaults
	}
	_, err = fmt.Fprintln(out, "ok")
	return err
}
