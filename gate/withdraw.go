package gate

import (
	"errors"

	"tuppence/models"
	"tuppence/models/store"
)

// Withdraw closes an open proposal that the server made and no longer needs. It reports false if the proposal has moved on.
func (g *Gate) Withdraw(tx *store.Tx, p *models.Proposal) (bool, error) {
	if err := tx.Lock(p.Household); err != nil {
		return false, err
	}
	err := g.close(tx, p, models.Lapsed, 0, "withdrawn")
	if errors.Is(err, errClosed) {
		return false, nil
	}
	return err == nil, err
}
