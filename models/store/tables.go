package store

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Kind is what a column holds, in words that both databases share.
type Kind int

// The kinds.
const (
	Text Kind = iota
	Integer
	Boolean
	Blob
)

// Table is one of Tuppence's tables, as the database describes it. Kinds[i] is the kind of Columns[i].
type Table struct {
	Name    string
	Columns []string
	Kinds   []Kind
}

// Has reports whether the table has a column.
func (t Table) Has(column string) bool { return slices.Contains(t.Columns, column) }

// Tables lists the tables that the migrations so far have made, so that no list is
// kept by hand and another program's tables in the same database are left alone.
func (c Conn) Tables() ([]Table, error) {
	version, err := c.Version()
	if err != nil {
		return nil, err
	}
	return c.tablesAt(version)
}

func (c Conn) tablesAt(version int64) (tables []Table, err error) {
	query := `SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name`
	if c.db.postgres {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`
	}
	names, err := Column[string](c, query)
	if err != nil {
		return nil, fmt.Errorf("list the tables: %w", err)
	}
	ours := map[string]bool{}
	naming := regexp.MustCompile(`(?:CREATE TABLE|RENAME TO) (\w+)`)
	for _, m := range allMigrations() {
		for _, match := range naming.FindAllStringSubmatch(m.text, -1) {
			ours[match[1]] = ours[match[1]] || m.version <= version
		}
	}
	for _, name := range names {
		if !ours[name] {
			continue
		}
		table, err := c.describe(name)
		if err != nil {
			return nil, fmt.Errorf("describe table %s: %w", name, err)
		}
		tables = append(tables, table)
	}
	return tables, nil
}

func (c Conn) describe(name string) (Table, error) {
	table := Table{Name: name}
	query := `SELECT name, type FROM pragma_table_info(?) ORDER BY cid`
	if c.db.postgres {
		query = `SELECT column_name, data_type FROM information_schema.columns
			WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position`
	}
	kinds := map[string]Kind{"integer": Integer, "bigint": Integer, "boolean": Boolean, "blob": Blob, "bytea": Blob}
	err := c.Each(query, Args{name}, func(row Row) error {
		var column, declared string
		if err := row.Scan(&column, &declared); err != nil {
			return err
		}
		table.Columns = append(table.Columns, column)
		table.Kinds = append(table.Kinds, kinds[strings.ToLower(declared)])
		return nil
	})
	return table, err
}
