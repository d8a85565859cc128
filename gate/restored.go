package gate

import (
	"cmp"
	"fmt"

	"github.com/google/uuid"

	"tuppence/gate/internal/books"
	"tuppence/gate/restore"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// AfterRestore runs in the transaction that has loaded a backup. It closes every open card, and then
// repeats what people had confirmed in the replaced books to shut someone out or to hide something.
// It returns what it did to each household.
func (g *Gate) AfterRestore(tx *store.Tx, replaced restore.Replaced) ([]*restore.Plan, error) {
	if err := g.killCards(tx); err != nil {
		return nil, fmt.Errorf("close the open cards: %w", err)
	}
	if err := replaced.KeepErasures(tx); err != nil {
		return nil, fmt.Errorf("keep the record of erasures: %w", err)
	}
	houses, err := g.Households.All(tx.Conn)
	if err != nil {
		return nil, err
	}
	plans := make([]*restore.Plan, len(houses))
	for i, house := range houses {
		if plans[i], err = g.carryOver(tx, house, replaced); err != nil {
			return nil, fmt.Errorf("carry removals and privacy over to household %d: %w", house.ID, err)
		}
	}
	return plans, nil
}

// killCards closes every open proposal and ends every button, on the whole server.
// After a restore, a card in a chat may stand for something that has since been settled, or for another proposal.
func (g *Gate) killCards(tx *store.Tx) error {
	houses, err := store.Column[models.HouseholdID](tx.Conn, `SELECT DISTINCT household_id FROM proposals WHERE state = 'open'`)
	if err != nil {
		return fmt.Errorf("find the open proposals: %w", err)
	}
	for _, house := range houses {
		open, err := report.UnmaskedOpenProposals(tx.Conn, house)
		if err != nil {
			return err
		}
		for _, p := range open {
			if err := g.close(tx, p, models.Lapsed, 0, "restored"); err != nil {
				return err
			}
		}
	}
	return tx.Do(`DELETE FROM tokens`)
}

func (g *Gate) carryOver(tx *store.Tx, house *models.Household, replaced restore.Replaced) (*restore.Plan, error) {
	var lookUpErr error
	plan, err := replaced.Plan(tx.Conn, house, restore.Server{
		MayFound: func(who models.Identity) bool {
			may, err := g.MayFound(tx.Conn, who)
			lookUpErr = cmp.Or(lookUpErr, err)
			return may
		},
		ChatTaken: func(chat models.ChatID) bool {
			holder, err := g.Households.InChat(tx.Conn, chat)
			lookUpErr = cmp.Or(lookUpErr, err)
			return holder != nil
		},
	})
	if err := cmp.Or(err, lookUpErr); err != nil {
		return nil, err
	}
	if plan.Erased {
		return plan, books.Erase(tx, house)
	}
	// A key in the backup may have been revoked since, and the books that would say so may be lost.
	plan.EndedKeys, err = g.endKeys(tx, house.ID, plan.House.FirstOwner().ID, models.FromRestore, func(models.Key) bool { return true })
	if err != nil {
		return nil, err
	}
	if err := plan.RememberAbsent(tx); err != nil {
		return nil, err
	}
	if !plan.ChangesRecords() {
		return plan, nil
	}
	// The proposal is private and has no asker, so no reader shows it and nobody can undo it.
	p := firstRevision(house, models.Proposal{
		Cause: "restore:" + uuid.NewString(), Origin: models.FromRestore, Action: "restore", Private: true, Args: []byte(noArgs),
	})
	p.Today, p.Plan.Changes = house.DayAt(g.options.Now()), plan.Changes
	if p.Shown, err = p.Plan.Pack(); err != nil {
		return nil, err
	}
	if _, err := g.insert(tx, &p); err != nil {
		return nil, err
	}
	return plan, g.commit(tx, Card{Proposal: &p, House: plan.House}, plan.House.FirstOwner().ID)
}
