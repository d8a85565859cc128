package store

import (
	"context"
	"fmt"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

// Freeze keeps every other writer out of every table until the transaction ends. Reads go on.
func (tx *Tx) Freeze() error {
	if !tx.db.postgres {
		return nil // SQLite has one writer at a time.
	}
	tables, err := tx.Tables()
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := tx.script(`LOCK TABLE ` + table.Name + ` IN EXCLUSIVE MODE`); err != nil {
			return fmt.Errorf("lock table %s: %w", table.Name, err)
		}
	}
	return nil
}

// Rebuild drops Tuppence's tables, makes them afresh at a schema version, has load
// fill them, and migrates them on. Both databases undo all that if the transaction fails.
func (tx *Tx) Rebuild(version int64, load func([]Table) error) error {
	old, err := tx.Tables()
	if err != nil {
		return err
	}
	for _, table := range append(old, Table{Name: goose.DefaultTablename}) {
		if err := tx.script(`DROP TABLE IF EXISTS ` + table.Name); err != nil {
			return fmt.Errorf("drop table %s: %w", table.Name, err)
		}
	}
	if err := tx.migrateBetween(0, version); err != nil {
		return err
	}
	fresh, err := tx.tablesAt(version)
	if err != nil {
		return err
	}
	if err := load(fresh); err != nil {
		return err
	}
	for _, table := range fresh {
		if err := tx.finishLoad(table); err != nil {
			return fmt.Errorf("finish loading table %s: %w", table.Name, err)
		}
	}
	if err := tx.migrateBetween(version, LatestVersion()); err != nil {
		return err
	}
	return tx.recordVersions()
}

func (tx *Tx) migrateBetween(after, through int64) error {
	for _, m := range allMigrations() {
		if m.version > after && m.version <= through {
			if err := tx.script(tx.db.expand(m.text)); err != nil {
				return fmt.Errorf("migration %d: %w", m.version, err)
			}
		}
	}
	return nil
}

// finishLoad updates PostgreSQL's statistics of a table that was just filled, and moves its serial numbers past the loaded rows.
func (tx *Tx) finishLoad(table Table) error {
	if !tx.db.postgres {
		return nil
	}
	serials, err := Column[string](tx.Conn, `SELECT column_name FROM information_schema.columns
		WHERE table_schema = current_schema() AND table_name = ? AND is_identity = 'YES'`, table.Name)
	if err != nil {
		return err
	}
	script := `ANALYZE ` + table.Name
	for _, column := range serials {
		script += fmt.Sprintf(`; SELECT setval(pg_get_serial_sequence('%[1]s', '%[2]s'), max(%[2]s)) FROM %[1]s`, table.Name, column)
	}
	return tx.script(script)
}

// recordVersions leaves goose's own table as a run of every migration would.
func (tx *Tx) recordVersions() error {
	dialect := database.DialectSQLite3
	if tx.db.postgres {
		dialect = database.DialectPostgres
	}
	ctx := context.WithoutCancel(tx.ctx)
	versions, err := database.NewStore(dialect, goose.DefaultTablename)
	if err != nil {
		return fmt.Errorf("record schema versions: %w", err)
	}
	if err := versions.CreateVersionTable(ctx, tx.executor.raw()); err != nil {
		return fmt.Errorf("record schema versions: %w", err)
	}
	for _, m := range append([]migration{{version: 0}}, allMigrations()...) {
		if err := versions.Insert(ctx, tx.executor.raw(), database.InsertRequest{Version: m.version}); err != nil {
			return fmt.Errorf("record schema version %d: %w", m.version, err)
		}
	}
	return nil
}
