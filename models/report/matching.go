package report

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/store"
)

// PaidRange is the amounts paid, in minor units, from Low to High.
type PaidRange struct{ Low, High int64 }

// maxNearInAmount bounds what one typed entry is compared with, however large the books are.
// Past that, the books are crowded, and a narrower range is read only if it holds less than maxInCrowd.
const (
	maxNearInAmount = 48
	maxInCrowd      = 24
)

// NearInAmount lists the live entries of a few days whose amounts are in the first of some ranges that does not
// hold too many. With untyped, it leaves out most of those that were only typed. A private one is redacted.
func (r Reader) NearInAmount(days []models.Day, untyped bool, ranges ...PaidRange) ([]*models.Entry, error) {
	near := `SELECT number FROM ` + r.byDay() + ` WHERE household_id = ? AND day IN (` + store.Placeholders(len(days)) + `)
		AND paid BETWEEN ? AND ? LIMIT ?`
	var args store.Args
	for i, amounts := range ranges {
		limit := maxNearInAmount
		if i > 0 {
			limit = maxInCrowd
		}
		args = store.Args{r.id}
		for _, day := range days {
			args = append(args, string(day))
		}
		args = append(args, amounts.Low, amounts.High, limit)
		if i == len(ranges)-1 {
			break
		}
		var count int
		if _, err := r.conn.One(`SELECT count(*) FROM (`+near+`) AS near`, args, &count); err != nil || count == 0 {
			return nil, err
		}
		if count < limit {
			break
		}
	}
	where := `number IN (` + near + `) AND NOT void`
	if untyped {
		where += ` AND extra <> ''`
	}
	return r.listRedacted("entries", where+` ORDER BY number`, args...)
}

// PaidTo finds a public purchase from a payee on some days, of at least some worth, or gives nil.
func (r Reader) PaidTo(key string, days models.Days, minor int64) (*models.Entry, error) {
	first, _, _ := strings.Cut(key, " ")
	found, err := r.listEntries("entries", `number IN (SELECT number FROM words WHERE household_id = ? AND word = ? AND day BETWEEN ? AND ?
		AND spent >= ? AND NOT private LIMIT ?) ORDER BY number`, r.id, first, days.From, days.To, minor, maxNearInAmount)
	for _, e := range found {
		if payee.OfEntry(e).Key == key && e.Category != 0 {
			return e, err
		}
	}
	return nil, err
}

// WaitingLines lists, oldest first, up to limit bank lines of some days that wait for an answer. A child sees none.
func (r Reader) WaitingLines(days models.Days, limit int) (lines []models.WaitingLine, err error) {
	if r.audience.only() != 0 {
		return nil, nil
	}
	stored, err := store.Column[[]byte](r.conn, `SELECT line FROM waiting_lines WHERE household_id = ? AND day BETWEEN ? AND ?
		ORDER BY day, account_id, line_key LIMIT ?`, r.id, days.From, days.To, limit)
	if err != nil {
		return nil, fmt.Errorf("read the waiting lines: %w", err)
	}
	lines = make([]models.WaitingLine, len(stored))
	for i := range stored {
		if err := json.Unmarshal(stored[i], &lines[i]); err != nil {
			return nil, fmt.Errorf("decode a waiting line: %w", err)
		}
	}
	return lines, nil
}

// PayeeNames gives what the household has taught about some payees or, with none named, about all.
func (r Reader) PayeeNames(payees ...string) (models.PayeeNames, error) {
	query, args := `SELECT payee, name, same, apart FROM payee_names WHERE household_id = ?`, store.Args{r.id}
	if len(payees) > 0 && len(payees) <= maxNearInAmount {
		query += ` AND payee IN (` + store.Placeholders(len(payees)) + `)`
		for _, key := range payees {
			args = append(args, key)
		}
	}
	names := models.PayeeNames{}
	err := r.conn.Each(query, args, func(row store.Row) error {
		var pair models.PayeeName
		var taught models.Taught
		err := row.Scan(&pair.Payee, &pair.Name, &taught.Same, &taught.Apart)
		names[pair] = taught
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("read the names of payees: %w", err)
	}
	return names, nil
}

// keysAtOnce keeps a query's arguments well below what either database takes.
const keysAtOnce = 500

// BankLinesByKey is BankLines for some lines of one day, which may have a great many more.
func (r Reader) BankLinesByKey(account models.AccountID, day models.Day, keys []int64, into map[models.BankLine]models.Number) error {
	for some := range slices.Chunk(keys, keysAtOnce) {
		args := store.Args{r.id, account, day}
		for _, key := range some {
			args = append(args, key)
		}
		if err := r.readBankLines(account, `day = ? AND line_key IN (`+store.Placeholders(len(some))+`)`, args, into); err != nil {
			return err
		}
	}
	return nil
}

// checkMatching compares the names of payees with what the entries teach, and looks for a line that both waits and is counted.
func (r Reader) checkMatching(c *Checked, want models.PayeeNames) error {
	stored, err := r.PayeeNames()
	if err != nil {
		return err
	}
	if !maps.Equal(stored, want) {
		c.fault("the names of payees do not match the entries")
	}
	var counted int64
	_, err = r.conn.One(`SELECT count(*) FROM waiting_lines w JOIN bank_lines b ON b.household_id = w.household_id
		AND b.account_id = w.account_id AND b.day = w.day AND b.line_key = w.line_key WHERE w.household_id = ?`, store.Args{r.id}, &counted)
	if counted > 0 {
		c.fault("%d bank lines wait for an answer, though they are in the books", counted)
	}
	return err
}
