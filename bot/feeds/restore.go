package feeds

import (
	"fmt"
	"math"
	"slices"
	"time"

	"tuppence/gate/restore"
	"tuppence/models/store"
)

// Connections are a server's feeds before a restore. A backup must not bring back a feed that was removed, or an older consent.
type Connections struct {
	feeds   []Feed
	endings []ending
}

// ReadConnections reads a database of any version.
func ReadConnections(c store.Conn) (all Connections, err error) {
	tables, err := c.Tables()
	if err != nil || !slices.ContainsFunc(tables, func(t store.Table) bool { return t.Name == "feeds" }) {
		return all, err
	}
	if all.feeds, err = readFeeds(c, ""); err != nil {
		return all, err
	}
	if all.endings, err = readEndings(c, math.MaxInt64); err != nil {
		return all, fmt.Errorf("read the consents to end: %w", err)
	}
	return all, nil
}

// Keep gives each restored household that the replaced books knew the feeds that it had there.
// What was fetched since the backup is fetched again, as the restored books lack it.
func (all Connections) Keep(tx *store.Tx, plans []*restore.Plan) error {
	for _, e := range all.endings {
		if err := e.add(tx); err != nil {
			return err
		}
	}
	for _, plan := range plans {
		if !plan.Known || plan.Erased {
			continue
		}
		current := slices.DeleteFunc(slices.Clone(all.feeds), func(f Feed) bool { return f.Household != plan.House.ID })
		restored, err := List(tx.Conn, plan.House.ID)
		if err != nil {
			return err
		}
		if err := replaceFeeds(tx, restored, current); err != nil {
			return err
		}
	}
	return nil
}

func replaceFeeds(tx *store.Tx, restored, current []Feed) error {
	for _, f := range restored {
		if slices.ContainsFunc(current, func(other Feed) bool { return other.sealed == f.sealed }) {
			continue
		}
		if err := f.forget(tx); err != nil {
			return err
		}
	}
	for _, f := range current {
		f.FetchedAt, f.NextAt = time.Time{}, time.Time{}
		if err := f.put(tx); err != nil {
			return err
		}
	}
	return nil
}
