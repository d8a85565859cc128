package bank

import (
	"github.com/google/uuid"

	"tuppence/models"
	"tuppence/models/export/schema"
	"tuppence/models/money"
)

// Own is a row of Tuppence's own export: an entry, with names in place of IDs.
type Own struct {
	Line        int           `json:"line"`
	ID          uuid.UUID     `json:"id"`
	Number      models.Number `json:"-"`
	Day         models.Day    `json:"day"`
	Kind        models.Kind   `json:"kind"`
	Description string        `json:"text,omitempty"`
	Category    string        `json:"category,omitempty"`
	Member      string        `json:"member,omitempty"`
	Tags        []string      `json:"tags,omitempty"`
	Private     bool          `json:"private,omitempty"`
	Paid        money.Amount  `json:"paid"`
	Worth       money.Amount  `json:"worth"`
	Account     Side          `json:"account"`
	To          Side          `json:"to,omitzero"`
	// Purchase is the ID of the row that RefundOf numbers. The importer fills it in.
	Purchase uuid.UUID `json:"purchase,omitzero"`
	schema.Details
}

// Side is an account, and what an entry adds to it.
type Side struct {
	Name   string             `json:"name"`
	Kind   models.AccountKind `json:"kind,omitempty"`
	Amount money.Amount       `json:"amount,omitzero"`
}
