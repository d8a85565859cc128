package report

import (
	"github.com/google/uuid"

	"tuppence/models"
	"tuppence/models/store"
)

// notUndone leaves out what Undo took back, which may be imported afresh. What somebody deleted must not come back.
const notUndone = `NOT (void AND proposal_id IN (SELECT id FROM proposals WHERE household_id = ? AND action = 'undo'))`

// BankLines gives the entry that stands for each line imported into an account on some days.
// The lines do not say whether they came from an app.
func (r Reader) BankLines(account models.AccountID, days models.Days, into map[models.BankLine]models.Number) error {
	return r.readBankLines(account, `day BETWEEN ? AND ?`, store.Args{r.id, account, days.From, days.To}, into)
}

func (r Reader) readBankLines(account models.AccountID, where string, args store.Args, into map[models.BankLine]models.Number) error {
	var day string
	var key, number int64
	return r.conn.Each(`SELECT day, line_key, number FROM bank_lines WHERE household_id = ? AND account_id = ? AND `+where, args,
		func(rows store.Row) error {
			err := rows.Scan(&day, &key, &number)
			into[models.BankLine{Account: account, Day: models.Day(day), Key: key}] = models.Number(number)
			return err
		})
}

// Numbers is a run of entries, which includes both ends.
type Numbers struct {
	From models.Number `json:"From"`
	To   models.Number `json:"To"`
}

// Nearby lists, oldest first, the entries of some days that a file's lines may stand for, but for a run of
// numbers. Deleted ones are among them. A private one is redacted, whoever asks.
func (r Reader) Nearby(days models.Days, except Numbers) ([]*models.Entry, error) {
	return r.listRedacted(r.byDay(), `day BETWEEN ? AND ? AND number NOT BETWEEN ? AND ? AND `+notUndone+` ORDER BY day, number`,
		days.From, days.To, except.From, except.To, r.id)
}

// RedactedEntry gives an entry with its words redacted, or nil.
func (r Reader) RedactedEntry(number models.Number) (*models.Entry, error) {
	found, err := r.listRedacted("entries", `number = ?`, number)
	if len(found) == 0 {
		return nil, err
	}
	return new(found[0].Redacted()), err
}

// listRedacted reads past the mask, which would hide the bank lines of private entries, and then removes their words.
func (r Reader) listRedacted(table, where string, args ...any) ([]*models.Entry, error) {
	r = r.withoutMask()
	entries, err := r.listEntries(table, where, args...)
	for _, e := range entries {
		if e.Private {
			*e = e.Redacted()
		}
	}
	return entries, err
}

// IDs finds entries by their IDs, for reading an export back.
type IDs struct {
	Numbers map[uuid.UUID]models.Number
	// Last is the highest number given so far.
	Last models.Number
}

// ReadIDs adds the entries saved since it was last called.
func (r Reader) ReadIDs(ids *IDs) error {
	since := ids.Last
	_, err := r.conn.One(`SELECT coalesce(max(number), 0) FROM entries WHERE household_id = ?`, store.Args{r.id}, &ids.Last)
	if err != nil {
		return err
	}
	if ids.Numbers == nil {
		ids.Numbers = map[uuid.UUID]models.Number{}
	}
	var id []byte
	var number int64
	return r.conn.Each(`SELECT uuid, number FROM entries WHERE household_id = ? AND number > ? AND `+notUndone,
		store.Args{r.id, since, r.id}, func(rows store.Row) error {
			err := rows.Scan(&id, &number)
			if err == nil {
				ids.Numbers[uuid.UUID(id)] = models.Number(number)
			}
			return err
		})
}
