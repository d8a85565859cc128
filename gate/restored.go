package gate

import (
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// KillCards closes every open proposal and ends every button, on the whole server.
// After a restore, a card in a chat may stand for something that has since been settled, or for another proposal.
func (g *Gate) KillCards(tx *store.Tx) error {
	houses, err := store.Column[models.HouseholdID](tx.Conn, `SELECT DISTINCT household_id FROM proposals WHERE state = 'open'`)
	if err != nil {
		return err
	}
	for _, house := range houses {
		open, err := report.UnmaskedOpenProposals(tx.Conn, house)
		for i := 0; i < len(open) && err == nil; i++ {
			err = g.settle(tx, open[i], models.Lapsed, 0, "restored")
		}
		if err != nil {
			return err
		}
	}
	return tx.Do(`DELETE FROM tokens`)
}
