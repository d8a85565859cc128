package gate

import (
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// cancelRevokedCards closes the open cards of the logins that a saved card has revoked.
func (g *Gate) cancelRevokedCards(tx *store.Tx, saved Card, by models.MemberID) error {
	revoked := saved.Plan.RevokedLogins()
	if len(revoked) == 0 {
		return nil
	}
	open, err := report.UnmaskedOpenProposals(tx.Conn, saved.Household)
	if err != nil {
		return fmt.Errorf("list the cards of a revoked login: %w", err)
	}
	for _, p := range open {
		if !slices.ContainsFunc(revoked, func(login models.Login) bool { return mayStemFrom(p, login) }) {
			continue
		}
		if err := g.close(tx, p, models.Cancelled, by, "login_revoked"); err != nil {
			return fmt.Errorf("cancel proposal %d: %w", p.ID, err)
		}
	}
	return nil
}

// mayStemFrom reports whether a login asked for a proposal, may have given out
// the code for it, or may have reopened it in its own direct messages.
func mayStemFrom(p *models.Proposal, login models.Login) bool {
	if p.Asker == login.Identity {
		return true
	}
	if p.AskerID != login.MemberID || p.Origin == models.FromSchedule {
		return false
	}
	chatPlatform, _ := p.Chat.Split()
	loginPlatform, _ := login.Identity.Split()
	return p.Plan.Newcomer || (p.Direct && chatPlatform == loginPlatform)
}
