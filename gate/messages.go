package gate

import (
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// LinkMessage records that a message asked for a proposal or shows it. Digest stands for the text of a person's message.
func (g *Gate) LinkMessage(tx *store.Tx, house models.HouseholdID, chat models.ChatID, message models.MessageID, id models.ProposalID, digest int64) error {
	if message == "" {
		return nil
	}
	return tx.Do(`INSERT INTO messages (household_id, chat_id, message_id, proposal_id, digest) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (household_id, chat_id, message_id) DO UPDATE SET proposal_id = excluded.proposal_id, digest = excluded.digest`,
		house, chat, message, id, digest)
}

// Delivered starts the life of a revision's Confirm button.
func (g *Gate) Delivered(tx *store.Tx, house models.HouseholdID, id models.ProposalID, revision int, message models.MessageID, at time.Time) error {
	return tx.Do(`UPDATE proposals SET shown_at = ?, card = ? WHERE household_id = ? AND id = ? AND revision = ? AND state = 'open'`,
		at.UnixMilli(), message, house, id, revision)
}
