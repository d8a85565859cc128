package report

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

// This file holds the reads that keep a plan consistent with entries that it does not name.
// They count every entry, whoever asks, and show the words of none that the audience may not see.

// maskUnseen masks the entries that the audience may not see in full, and leaves none out.
func (r Reader) maskUnseen(entries []*models.Entry) {
	for _, e := range entries {
		if !r.audience.sees(e.Member) || r.masks(e.Member, e.Private) {
			*e = e.Mask()
		}
	}
}

func (r Reader) everyones() Reader {
	r.audience = Audience{}
	return r.withoutMask()
}

// Adjustments lists the live adjustments of all accounts from a day on, in the order of their days and numbers.
func (r Reader) Adjustments(from models.Day) ([]*models.Entry, error) {
	found, err := r.everyones().listEntries(r.conn.Using("entries", "adjustments_by_day"),
		`kind = 'adjustment' AND NOT void AND day >= ? ORDER BY day, number`, from)
	if err != nil {
		return nil, fmt.Errorf("read the stated balances: %w", err)
	}
	r.maskUnseen(found)
	return found, nil
}

// MovedAfter adds up what an account's entries do to it after a day, going by the bank's dates where it has given them.
func (r Reader) MovedAfter(account models.Account, day models.Day) (money.Amount, error) {
	moved := money.Amount{Currency: account.Currency}
	later := Query{Days: models.Days{From: day.Add(-maxBookingDays), To: models.LastDay}, Account: account.ID}
	whole := r.everyones().withoutMask() // A mask would hide the bank's lines.
	err := whole.EachMatching(later, func(e *models.Entry) error {
		if e.BalanceDay(account.ID) > day {
			moved.Minor += e.Moves(account.ID)
		}
		return nil
	})
	if err != nil {
		return moved, fmt.Errorf("read the entries after %s: %w", day, err)
	}
	return moved, nil
}

// Refunds gives all the live refunds of each of some purchases, oldest number first.
func (r Reader) Refunds(purchases ...models.Number) (map[models.Number][]*models.Entry, error) {
	var numbers []models.Number
	for chunk := range slices.Chunk(purchases, numbersAtOnce) {
		args := store.Args{r.id}
		for _, purchase := range chunk {
			args = append(args, models.RefundTerm(purchase))
		}
		found, err := store.Column[models.Number](r.conn, `SELECT number FROM words WHERE household_id = ? AND word IN (`+store.Placeholders(len(chunk))+`)`, args...)
		if err != nil {
			return nil, fmt.Errorf("look for refunds: %w", err)
		}
		numbers = append(numbers, found...)
	}
	found, err := r.everyones().Entries(numbers)
	if err != nil {
		return nil, fmt.Errorf("read refunds: %w", err)
	}
	slices.SortFunc(found, func(a, b *models.Entry) int { return cmp.Compare(a.Number, b.Number) })
	refunds := map[models.Number][]*models.Entry{}
	for _, refund := range found {
		refunds[refund.RefundOf] = append(refunds[refund.RefundOf], refund)
	}
	r.maskUnseen(found) // This comes last, since a masked refund no longer names its purchase.
	return refunds, nil
}

// Purchase gives the entry that a refund names, void or not, or nil.
func (r Reader) Purchase(number models.Number) (*models.Entry, error) {
	found, err := r.everyones().listEntries("entries", `number = ?`, number)
	if err != nil {
		return nil, fmt.Errorf("read purchase #%d: %w", number, err)
	}
	if len(found) == 0 {
		return nil, nil
	}
	r.maskUnseen(found)
	return found[0], nil
}

// LastNumber is the highest number that an entry has, or zero.
func (r Reader) LastNumber() (last models.Number, err error) {
	if _, err := r.conn.One(`SELECT coalesce(max(number), 0) FROM entries WHERE household_id = ?`, store.Args{r.id}, &last); err != nil {
		return 0, fmt.Errorf("read the last entry's number: %w", err)
	}
	return last, nil
}

// UsesTag reports whether one of the reading member's own entries has a tag.
func (r Reader) UsesTag(tag models.TagID) (bool, error) {
	used, err := r.conn.One(`SELECT 1 FROM words WHERE household_id = ? AND word = ? AND member_id = ? LIMIT 1`,
		store.Args{r.id, models.TagTerm(tag), r.audience.Member.ID}, new(int))
	if err != nil {
		return false, fmt.Errorf("look for a tag's entries: %w", err)
	}
	return used, nil
}

// VolumeUnit is how many minor units Volume counts as one, so that its own sum cannot overflow.
const VolumeUnit = 1_000_000

// Volume adds up the sizes of all amounts in the books, whatever their currency and sign. No report's sum
// can be larger. It reads every entry.
func (r Reader) Volume() (units int64, err error) {
	_, err = r.conn.One(`SELECT CAST(
			(SELECT coalesce(sum((abs(paid) + abs(charged) + abs(worth)) / ?), 0) FROM entries WHERE household_id = ? AND NOT void) +
			(SELECT coalesce(sum(abs(amount) / ?), 0) FROM totals WHERE household_id = ? AND ledger = ?) AS BIGINT)`,
		store.Args{VolumeUnit, r.id, VolumeUnit, r.id, models.AccountLedger}, &units)
	if err != nil {
		return 0, fmt.Errorf("add up the books: %w", err)
	}
	return units, nil
}

// AccountHistory is an account's balance at the start of a day, and its live entries from that day on.
type AccountHistory struct {
	Account      models.AccountID
	From         models.Day
	OpeningMinor int64
	Entries      []*models.Entry
}

// AccountFrom reads an account's history from a day on.
func (r Reader) AccountFrom(account models.Account, from models.Day) (AccountHistory, error) {
	history := AccountHistory{Account: account.ID, From: from}
	balances, err := r.everyones().Balances(models.AccountLedger)
	if err != nil {
		return history, fmt.Errorf("read the balances: %w", err)
	}
	history.OpeningMinor = MinorOf(balances, account.ID)
	err = r.everyones().EachMatching(Query{Days: models.Days{From: from, To: models.LastDay}, Account: account.ID}, func(e *models.Entry) error {
		history.OpeningMinor -= e.Moves(account.ID)
		history.Entries = append(history.Entries, e)
		return nil
	})
	if err != nil {
		return history, fmt.Errorf("read the entries from %s: %w", from, err)
	}
	r.maskUnseen(history.Entries)
	return history, nil
}
