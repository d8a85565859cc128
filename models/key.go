package models

import (
	"fmt"
	"time"
)

// KeyID is a key's number within its household.
type KeyID int64

// KeyPurpose is the one door that a key opens.
type KeyPurpose string

// The purposes.
const (
	AlertsKey KeyPurpose = "alerts"
	MCPKey    KeyPurpose = "mcp"
)

// Origin is the origin of what a key of this purpose asks for.
func (p KeyPurpose) Origin() Origin {
	if p == AlertsKey {
		return FromAlert
	}
	return FromMCP
}

// Key lets a program act as a member. It does not hold the secret, which is shown once and stored as a hash.
type Key struct {
	Household HouseholdID
	ID        KeyID
	MemberID  MemberID
	Purpose   KeyPurpose
	Name      string
	// Login is the one that made the key, whose direct messages get its cards. It is empty for a key that the operator made.
	Login     Identity
	CreatedAt time.Time
	Ended     bool
}

// CausePrefix starts the Cause of every proposal that the key makes.
func (k Key) CausePrefix() string { return fmt.Sprintf("key:%d:", k.ID) }
