package gate

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// Verb is what a button does. Verbs are stored.
type Verb string

// The verbs.
const (
	Confirm Verb = "confirm"
	Cancel  Verb = "cancel"
	// Choose changes an argument; with no choice, it plans again, which is Retry.
	Choose Verb = "choose"
	// Reopen shows a pending proposal's own card in the button's chat.
	Reopen Verb = "reopen"
	// ConfirmAll confirms the proposals that a pending list showed.
	ConfirmAll Verb = "all"
	// Run stands for a typed command, so it can do nothing that the tapper could not type.
	Run Verb = "run"
)

// Meaning is what a token stands for. It never leaves the server.
type Meaning struct {
	Verb     Verb              `json:"verb"`
	Proposal models.ProposalID `json:"-"`
	Revision int               `json:"-"`
	Choice   *models.Choice    `json:"choice,omitempty"`
	All      []Shown           `json:"all,omitempty"`
	// Command and Args are for Run, and Page is the command's own bookmark in a list.
	Command string `json:"command,omitempty"`
	Args    string `json:"args,omitempty"`
	Page    string `json:"page,omitempty"`
	// For is the only person whose button it is, where a proposal does not say.
	For models.Identity `json:"for,omitempty"`
}

// Shown names one revision of a proposal.
type Shown struct {
	Proposal models.ProposalID `json:"proposal"`
	Revision int               `json:"revision"`
}

// Button is a token's meaning, and where and when it was issued.
type Button struct {
	Meaning
	Household models.HouseholdID
	Chat      models.ChatID
	IssuedAt  time.Time
}

// Token is what a button carries. It means nothing until it is minted.
type Token struct {
	Text    string
	meaning Meaning
}

// NewToken draws 130 random bits.
func NewToken(meaning Meaning) Token { return Token{rand.Text(), meaning} }

// Mint stores what tokens stand for.
func (g *Gate) Mint(tx *store.Tx, house models.HouseholdID, chat models.ChatID, tokens []Token) error {
	rows := tx.Insert(`tokens (token, household_id, proposal_id, revision, chat_id, created_at, meaning)`, "")
	for _, t := range tokens {
		stored, err := json.Marshal(t.meaning)
		if err != nil {
			return fmt.Errorf("encode a button's meaning: %w", err)
		}
		rows.Add(t.Text, int64(house), int64(t.meaning.Proposal), int64(t.meaning.Revision), string(chat), g.options.Now().UnixMilli(), string(stored))
	}
	return rows.Done()
}

// Button looks a token up. One that is malformed or unknown gives nil.
func (g *Gate) Button(c store.Conn, token string) (*Button, error) {
	if len(token) > 64 || strings.Trim(token, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
		return nil, nil
	}
	var b Button
	var issued int64
	var meaning []byte
	found, err := c.One(`SELECT household_id, proposal_id, revision, chat_id, created_at, meaning FROM tokens WHERE token = ?`,
		store.Args{token}, &b.Household, &b.Proposal, &b.Revision, &b.Chat, &issued, &meaning)
	if !found || err != nil {
		return nil, err
	}
	b.IssuedAt = time.UnixMilli(issued)
	return &b, json.Unmarshal(meaning, &b.Meaning)
}
