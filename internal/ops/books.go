package ops

import (
	"context"
	"errors"
	"fmt"
	"io"

	"tuppence/internal/app"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Check recomputes the books of one household or, for zero, of all, and fails if any differ from what is stored.
func Check(ctx context.Context, a *app.App, id models.HouseholdID, out io.Writer) error {
	return a.DB.Snapshot(ctx, func(c store.Conn) error { return check(a, c, id, out) })
}

var errFaults = errors.New("the books do not add up; restore the latest good backup")

func check(a *app.App, c store.Conn, id models.HouseholdID, out io.Writer) error {
	houses, err := householdsToCheck(a, c, id)
	if err != nil {
		return err
	}
	faults := 0
	for _, house := range houses {
		checked, err := checkWithProgress(c, house)
		if err != nil {
			return fmt.Errorf("check household %d: %w", house.ID, err)
		}
		fmt.Fprintf(out, "household %d: %d entries, %d faults\n", house.ID, checked.Entries, len(checked.Faults))
		for _, fault := range checked.Faults {
			fmt.Fprintln(out, " ", fault)
		}
		faults += len(checked.Faults)
		for _, notice := range checked.Notices {
			fmt.Fprintln(out, "  note:", notice)
		}
	}
	if faults > 0 {
		return errFaults
	}
	_, err = fmt.Fprintln(out, "ok")
	return err
}

func checkWithProgress(c store.Conn, house *models.Household) (report.Checked, error) {
	last, err := report.New(c, house, report.Audience{}).LastNumber()
	if err != nil {
		return report.Checked{}, err
	}
	// One step more than the entries keeps the bar up while the totals and the index are compared.
	bar := progress("Checking", int64(last)+1)
	defer bar.Close()
	return report.CheckEach(c, house, func() { _ = bar.Add(1) })
}

func householdsToCheck(a *app.App, c store.Conn, id models.HouseholdID) ([]*models.Household, error) {
	if id == 0 {
		return a.Gate.Households.All(c)
	}
	house, err := Household(a, c, id)
	return []*models.Household{house}, err
}

// Read runs the operator's read of one household, on a snapshot, with private entries masked.
func Read(ctx context.Context, a *app.App, id models.HouseholdID, read func(report.Reader) error) error {
	return inSnapshot(ctx, a, id, func(c store.Conn, house *models.Household) error {
		return read(report.New(c, house, report.Audience{}))
	})
}

// ReadUnmasked is Read with everyone's private entries shown: the operator's --include-private.
func ReadUnmasked(ctx context.Context, a *app.App, id models.HouseholdID, read func(report.Reader) error) error {
	return inSnapshot(ctx, a, id, func(c store.Conn, house *models.Household) error {
		return read(report.Unmasked(c, house))
	})
}

func inSnapshot(ctx context.Context, a *app.App, id models.HouseholdID, read func(store.Conn, *models.Household) error) error {
	return a.DB.Snapshot(ctx, func(c store.Conn) error {
		house, err := Household(a, c, id)
		if err != nil {
			return err
		}
		return read(c, house)
	})
}
