package gate

import (
	"time"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

const (
	// Lifetime is how long a proposal may wait.
	Lifetime = 30 * 24 * time.Hour
	// tokenLifetime is how long a closed proposal's buttons still tell its true state.
	tokenLifetime = 90 * 24 * time.Hour
)

// Lapse closes a household's proposals that have waited too long, and returns them for a notice.
func (g *Gate) Lapse(tx *store.Tx, house models.HouseholdID) ([]*models.Proposal, error) {
	if err := tx.Lock(house); err != nil {
		return nil, err
	}
	old, err := report.UnmaskedOpenProposalsBefore(tx.Conn, house, g.options.Now().Add(-Lifetime))
	for i := 0; i < len(old) && err == nil; i++ {
		err = g.close(tx, old[i], models.Lapsed, 0, "lapsed")
	}
	return old, err
}

// PruneTokens removes tokens 90 days after they were issued or, if that is later, after their proposal was closed.
func (g *Gate) PruneTokens(tx *store.Tx) error {
	before := g.options.Now().Add(-tokenLifetime).UnixMilli()
	return tx.Do(`DELETE FROM tokens WHERE created_at < ? AND NOT EXISTS (SELECT 1 FROM proposals p
		WHERE p.household_id = tokens.household_id AND p.id = tokens.proposal_id AND (p.state = 'open' OR p.settled_at >= ?))`, before, before)
}
