package report

import (
	"encoding/json"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

// EntryColumns are the columns of entries and past_entries, after the household.
const EntryColumns = `number, version, uuid, proposal_id, void, day, kind, description, member_id, private,
	account_id, category_id, paid, currency, charged, worth, extra`

// scanEntries calls visit with each row as the audience sees it. The entry is visit's to keep.
func (r Reader) scanEntries(table, where string, args store.Args, visit func(*models.Entry) error) error {
	// Plain types scan without reflection, which is most of the cost of an export.
	var number, version, proposal, member, account, category, paid, charged, worth int64
	var void, private bool
	var day, kind, description, currency, extra string
	var id []byte
	into := store.Args{&number, &version, &id, &proposal, &void, &day, &kind, &description, &member, &private,
		&account, &category, &paid, &currency, &charged, &worth, &extra}
	query := `SELECT ` + EntryColumns + ` FROM ` + table + ` WHERE household_id = ? AND ` + where
	return r.conn.Each(query, append(store.Args{r.id}, args...), func(rows store.Row) error {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		e := &models.Entry{
			Number: models.Number(number), Version: int(version), Proposal: models.ProposalID(proposal), Void: void,
			Day: models.Day(day), Kind: models.Kind(kind), Description: description, Member: models.MemberID(member),
			Private: private, Account: models.AccountID(account), Category: models.CategoryID(category), Worth: r.House.Base(worth),
		}
		copy(e.ID[:], id)
		e.Paid.Minor, e.Paid.Currency = paid, money.Currency(currency)
		e.Charged.Minor, e.Charged.Currency = charged, r.House.Account(e.Account).Currency
		if extra != "" {
			if err := json.Unmarshal([]byte(extra), &e.Extra); err != nil {
				return err
			}
		}
		if !r.show(e) {
			return nil
		}
		return visit(e)
	})
}

func (r Reader) listEntries(table, where string, args ...any) ([]*models.Entry, error) {
	var entries []*models.Entry
	err := r.scanEntries(table, where, args, func(e *models.Entry) error {
		entries = append(entries, e)
		return nil
	})
	return entries, err
}

// Entry gives an entry's current version, void or not. One that the audience may not see is refused as unknown.
func (r Reader) Entry(number models.Number) (*models.Entry, error) {
	entries, err := r.listEntries("entries", `number = ?`, number)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, models.Refuse("no_entry", models.NumberArg(number))
	}
	return entries[0], nil
}

// History gives every version of an entry, oldest first. An entry that is masked today shows no past.
func (r Reader) History(number models.Number) ([]*models.Entry, error) {
	current, err := r.Entry(number)
	if err != nil || current.Masked || current.Version == 1 {
		return []*models.Entry{current}, err
	}
	past, err := r.listEntries("past_entries", `number = ? AND version < ? ORDER BY version`, number, current.Version)
	return append(past, current), err
}

// EachEntry streams the live entries in the order of their numbers. Visit must not start another read.
func (r Reader) EachEntry(visit func(*models.Entry) error) error {
	return r.scanEntries("entries", `NOT void ORDER BY number`, nil, visit)
}

// EachMatching streams the entries that a query picks, oldest day first. Visit must not start another read.
func (r Reader) EachMatching(q Query, visit func(*models.Entry) error) error {
	p := r.picker(q)
	where, args := `day BETWEEN ? AND ? AND NOT void`, store.Args{p.Days.From, p.Days.To}
	if q.Account != 0 {
		// The other side of a transfer is in extra.
		where, args = where+` AND (account_id = ? OR extra <> '')`, append(args, q.Account)
	}
	return r.scanEntries(r.byDay(), where+` ORDER BY day`, args, func(e *models.Entry) error {
		if !p.picks(e) {
			return nil
		}
		return visit(e)
	})
}

func (r Reader) byDay() string { return r.conn.Using("entries", "entries_by_day") }

// HasEntries reports whether anything was ever saved, even if it is void now.
func (r Reader) HasEntries() (bool, error) {
	return r.conn.One(`SELECT 1 FROM entries WHERE household_id = ? LIMIT 1`, store.Args{r.id}, new(int))
}

// Lookalike finds a saved entry for the same amount, a day or less apart, with
// the same category or description: most likely one payment entered twice.
func (r Reader) Lookalike(e *models.Entry) (*models.Entry, error) {
	near, err := r.listEntries(r.byDay(), `day IN (?, ?, ?) AND paid = ? AND NOT void LIMIT 20`,
		e.Day.Add(-1), e.Day, e.Day.Add(1), e.Paid.Minor)
	var latest *models.Entry
	for _, other := range near {
		alike := other.Category == e.Category || models.Fold(other.Description) == models.Fold(e.Description)
		if !e.Kind.Categorised() { // With no category, it is the parties that tell one payment from another.
			alike = other.Debt == e.Debt && other.Payer == e.Payer && other.To == e.To && slices.Equal(other.Shares, e.Shares)
		}
		if alike && !other.Masked && other.Kind == e.Kind && other.Paid == e.Paid && (latest == nil || other.Number > latest.Number) {
			latest = other
		}
	}
	return latest, err
}
