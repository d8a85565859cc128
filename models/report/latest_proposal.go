package report

import (
	"tuppence/models"
	"tuppence/models/store"
)

// UnmaskedLatestProposal gives the ID of the last proposal that a login asked for, or zero.
func UnmaskedLatestProposal(c store.Conn, house models.HouseholdID, asker models.Identity) (id models.ProposalID, err error) {
	_, err = c.One(`SELECT id FROM proposals WHERE household_id = ? AND asker = ? ORDER BY id DESC LIMIT 1`, store.Args{house, asker}, &id)
	return id, err
}
