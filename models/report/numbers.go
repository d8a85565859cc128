package report

import (
	"errors"
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// numbersAtOnce is how many entries one statement asks for.
const numbersAtOnce = 250

// Entries gives the current versions of some entries, void or not. It leaves out those that the audience may not see.
func (r Reader) Entries(numbers []models.Number) (entries []*models.Entry, err error) {
	for chunk := range slices.Chunk(numbers, numbersAtOnce) {
		args := make(store.Args, len(chunk))
		for i, number := range chunk {
			args[i] = int64(number)
		}
		found, err := r.listEntries("entries", `number IN (`+store.Placeholders(len(chunk))+`)`, args...)
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	return entries, nil
}

var errEnoughNumbers = errors.New("enough numbers were read")

// NumbersBetween lists, up to a limit, the live entries in a range that the audience sees in full.
func (r Reader) NumbersBetween(first, last models.Number, limit int) (numbers []models.Number, err error) {
	err = r.scanEntries("entries", `number BETWEEN ? AND ? AND NOT void ORDER BY number`, store.Args{first, last}, func(e *models.Entry) error {
		if len(numbers) == limit {
			return errEnoughNumbers
		}
		if !e.Masked {
			numbers = append(numbers, e.Number)
		}
		return nil
	})
	if errors.Is(err, errEnoughNumbers) {
		err = nil
	}
	return numbers, err
}

// LastOwn gives the live entry that the reading member saved last and sees in full here, or zero. It skips stated balances.
func (r Reader) LastOwn() (number models.Number, err error) {
	_, err = r.conn.One(`SELECT number FROM entries WHERE household_id = ? AND member_id = ? AND NOT void AND kind <> 'adjustment'
		AND (NOT private OR member_id = ?) ORDER BY number DESC LIMIT 1`, store.Args{r.id, r.audience.Member.ID, r.own()}, &number)
	return number, err
}
