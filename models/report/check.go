package report

import (
	"fmt"
	"hash/maphash"
	"maps"
	"slices"

	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/store"
)

// maxFaults keeps the account of a badly damaged database short.
const maxFaults = 50

// Checked is the operator's account of one household's books. No faults means that they are whole.
type Checked struct {
	Entries int64
	Faults  []string
	// Notices are refunds that an earlier release let drift from their purchases. They are no damage, and a member can mend them.
	Notices []string
}

func (c *Checked) fault(format string, args ...any) {
	if len(c.Faults) < maxFaults {
		c.Faults = append(c.Faults, fmt.Sprintf(format, args...))
	}
}

// indexRow is a row of the search index. Summing their hashes compares the index with the entries in constant memory.
type indexRow struct {
	word, day             string
	number, member, spent int64
	private               bool
}

// Check recomputes all that is derived from the entries, and compares it with
// what is stored. Run it on a snapshot.
func Check(conn store.Conn, house *models.Household) (Checked, error) {
	return CheckEach(conn, house, func() {})
}

// CheckEach is Check that calls onEntry for each entry, so that its caller can show progress.
func CheckEach(conn store.Conn, house *models.Household, onEntry func()) (c Checked, err error) {
	r := Unmasked(conn, house)
	totals, seed := models.Totals{}, maphash.MakeSeed()
	var index, lines uint64
	var last models.Number
	taught := models.PayeeNames{}
	refunded := map[models.Number]bool{}
	var pastVersions, bankLines int64
	err = r.scanEntries("entries", `true ORDER BY number`, nil, func(e *models.Entry) error {
		onEntry()
		last++
		if e.Number != last {
			c.fault("entries #%d to #%d are missing", last, e.Number-1)
			last = e.Number
		}
		pastVersions += int64(e.Version - 1)
		if err := house.Validate(e); err != nil {
			c.fault("entry #%d: %v", e.Number, err)
			return nil
		}
		if !e.Void {
			c.Entries++
			lines += maphash.String(seed, e.Line())
			if e.RefundOf != 0 {
				refunded[e.RefundOf] = true
			}
			bankLines += int64(len(e.Bank))
		}
		totals.Add(e, house.Payday, +1)
		payee.Teach(taught, e, +1)
		for _, term := range e.Terms() {
			index += maphash.Comparable(seed, indexRow{term, string(e.Day), int64(e.Number), int64(e.Member), e.SpentMinor(), e.Private})
		}
		return nil
	})
	if err != nil {
		return c, err
	}
	if err := r.checkRefunds(&c, slices.Sorted(maps.Keys(refunded))); err != nil {
		return c, err
	}
	if err := r.checkMatching(&c, taught); err != nil {
		return c, err
	}
	if err := r.checkTotals(&c, totals); err != nil {
		return c, err
	}

	if err := r.checkBlocks(&c, seed, lines); err != nil {
		return c, err
	}

	var row indexRow
	err = conn.Each(`SELECT word, day, number, member_id, spent, private FROM words WHERE household_id = ?`, store.Args{house.ID},
		func(rows store.Row) error {
			err := rows.Scan(&row.word, &row.day, &row.number, &row.member, &row.spent, &row.private)
			index -= maphash.Comparable(seed, row)
			return err
		})
	if err != nil {
		return c, err
	}
	if index != 0 {
		c.fault("the search index does not match the entries")
	}
	return c, r.checkCounts(&c, pastVersions, bankLines)
}

func (r Reader) checkTotals(c *Checked, want models.Totals) error {
	differs := func(key models.TotalKey, stored models.Total) {
		c.fault("the total for %+v is %+v, and the entries add up to %+v", key, stored, want[key])
	}
	err := r.conn.Each(`SELECT ledger, month, target, member_id, private, currency, amount, worth, postings FROM totals WHERE household_id = ?`,
		store.Args{r.id}, func(rows store.Row) error {
			var key models.TotalKey
			var stored models.Total
			err := rows.Scan(&key.Ledger, &key.Month, &key.Target, &key.Member, &key.Private, &key.Currency,
				&stored.AmountMinor, &stored.WorthMinor, &stored.Count)
			if stored != want[key] {
				differs(key, stored)
			}
			delete(want, key)
			return err
		})
	for key := range want {
		differs(key, models.Total{})
	}
	return err
}

func (r Reader) checkCounts(c *Checked, pastVersions, bankLines int64) error {
	for _, check := range []struct {
		what, query string
		want        int64
	}{
		{"earlier versions of entries", `SELECT count(*) FROM past_entries WHERE household_id = ?`, pastVersions},
		{"imported bank lines", `SELECT count(*) FROM bank_lines WHERE household_id = ?`, bankLines},
		{"entries with no accepted proposal", `SELECT count(*) FROM entries e WHERE e.household_id = ? AND NOT EXISTS
			(SELECT 1 FROM proposals p WHERE p.household_id = e.household_id AND p.id = e.proposal_id AND p.state = 'saved')`, 0},
		{"saved proposals without exactly one accepted audit row", `SELECT count(*) FROM (SELECT id FROM
			(SELECT household_id, id, 1 AS saved, 0 AS accepted FROM proposals WHERE state = 'saved' UNION ALL
			 SELECT household_id, proposal_id, 0, 1 FROM audit WHERE outcome = 'accepted' AND proposal_id <> 0) AS either
			WHERE household_id = ? GROUP BY id HAVING sum(saved) <> sum(accepted)) AS unequal`, 0},
	} {
		var got int64
		if _, err := r.conn.One(check.query, store.Args{r.id}, &got); err != nil {
			return err
		}
		if got != check.want {
			c.fault("%s: there are %d, and there should be %d", check.what, got, check.want)
		}
	}
	return nil
}
