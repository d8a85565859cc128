package report

import (
	"fmt"
	"hash/maphash"
	"strconv"
	"strings"

	"tuppence/models"
	"tuppence/models/store"
)

// scan visits the entries of some days that a query picks, in no set order. An entry
// has only the fields of its line, and visit must neither keep it nor start another read.
func (r Reader) scan(p *picker, days models.Days, visit func(*models.Entry)) error {
	query := `SELECT lines FROM ` + r.conn.Using("entry_blocks", "blocks_by_day") + ` WHERE household_id = ? AND last_day >= ? AND first_day <= ?`
	args := store.Args{r.id, days.From, days.To}
	if len(p.needles) > 0 {
		ranges, err := r.termRanges(p.needles[0])
		if err != nil || len(ranges) == 0 {
			return err
		}
		matching, matchingArgs := r.selectMatching(ranges, days)
		query = `SELECT lines FROM entry_blocks WHERE household_id = ? AND block IN
			(SELECT number / ` + strconv.Itoa(models.BlockSize) + ` FROM (` + matching + `) AS found)`
		args = append(store.Args{r.id}, matchingArgs...)
	}
	e := &models.Entry{Worth: r.House.Base(0)}
	var lines string
	err := r.conn.Each(query, args, func(row store.Row) error {
		if err := row.Scan(&lines); err != nil {
			return err
		}
		for line := range strings.Lines(lines) {
			if !days.Holds(models.LineDay(line)) {
				continue
			}
			if err := e.ReadLine(line); err != nil {
				return err
			}
			if r.show(e) && p.picks(e) {
				visit(e)
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("read the blocks of entries: %w", err)
	}
	return nil
}

// extent is the days from the first payment to the last entry, whoever made them. It is backwards if there are none.
func (r Reader) extent() (days models.Days, err error) {
	_, err = r.conn.One(`SELECT coalesce(min(day), ?), (SELECT coalesce(max(last_day), ?) FROM entry_blocks WHERE household_id = ?)
		FROM (SELECT day FROM `+r.byDay()+` WHERE household_id = ? AND NOT void AND kind <> 'adjustment' ORDER BY day LIMIT 1) AS first`,
		store.Args{models.LastDay, models.FirstDay, r.id, r.id}, &days.From, &days.To)
	if err != nil {
		return days, fmt.Errorf("find the first and last entries: %w", err)
	}
	return days, nil
}

// checkBlocks compares the blocks with the sum of the hashes of the live entries' lines.
func (r Reader) checkBlocks(c *Checked, seed maphash.Seed, want uint64) error {
	var days models.Days
	var lines string
	misplaced := false
	err := r.conn.Each(`SELECT first_day, last_day, lines FROM entry_blocks WHERE household_id = ?`, store.Args{r.id}, func(row store.Row) error {
		if err := row.Scan(&days.From, &days.To, &lines); err != nil {
			return err
		}
		for line := range strings.Lines(lines) {
			want -= maphash.String(seed, line)
			misplaced = misplaced || !days.Holds(models.LineDay(line))
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("read the blocks of entries: %w", err)
	}
	if want != 0 || misplaced {
		c.fault("the blocks that queries read do not match the entries")
	}
	return nil
}
