package report

import (
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/marks"
)

// AccountWithDigits gives the account that was confirmed for the last digits in a bank's alerts, or zero.
func (r Reader) AccountWithDigits(digits string) (models.AccountID, error) {
	value, err := marks.Get(r.conn, marks.AccountDigits(r.id, digits), time.Time{})
	if value == "" {
		return 0, err
	}
	id, err := strconv.ParseInt(value, 10, 64)
	return models.AccountID(id), err
}
