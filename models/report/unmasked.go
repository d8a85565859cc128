package report

import (
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// This file holds every exported read that shows private entries whoever asks.
// Each needs a connection to the database, which neither a Reader nor the gate gives out.

// Unmasked makes a reader that shows everyone's private entries. It is for the
// writer of the books, and for the operator's --include-private.
func Unmasked(conn store.Conn, house *models.Household) Reader {
	return New(conn, house, Audience{}).withoutMask()
}

// UnmaskedProposal gives one proposal, still packed, or nil.
func UnmaskedProposal(c store.Conn, house models.HouseholdID, id models.ProposalID) (*models.Proposal, error) {
	return first(readProposals(c, house, `p.id = ?`, id))
}

// UnmaskedOpenProposals lists a household's open proposals, still packed.
func UnmaskedOpenProposals(c store.Conn, house models.HouseholdID) ([]*models.Proposal, error) {
	return readProposals(c, house, `p.state = 'open'`)
}

// UnmaskedOpenProposalsBefore lists the open proposals that were made before an instant, still packed.
func UnmaskedOpenProposalsBefore(c store.Conn, house models.HouseholdID, before time.Time) ([]*models.Proposal, error) {
	return readProposals(c, house, `p.state = 'open' AND p.created_at < ?`, before.UnixMilli())
}

// UnmaskedOpenJoins lists someone's open requests to join a household, still packed.
func UnmaskedOpenJoins(c store.Conn, house models.HouseholdID, who models.Identity) ([]*models.Proposal, error) {
	return readProposals(c, house, `p.state = 'open' AND p.action = 'join' AND p.asker = ?`, who)
}
