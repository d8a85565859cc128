package report

import "tuppence/models"

// Unbooked lists an account's entries from a day on that no bank line stands for. Private ones are redacted.
func (r Reader) Unbooked(account models.AccountID, from models.Day) (entries []*models.Entry, err error) {
	near := Query{Days: models.Days{From: from, To: models.LastDay}, Account: account}
	err = r.withoutMask().EachMatching(near, func(e *models.Entry) error {
		if e.AwaitsBank(account) {
			entries = append(entries, new(e.Redacted()))
		}
		return nil
	})
	return entries, err
}
