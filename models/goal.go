package models

import "tuppence/models/money"

// Goal is a sum to save. Its progress is an account's balance or, with no account, SavedMinor.
type Goal struct {
	Record[GoalID]
	Name        string         `json:"name"`
	TargetMinor int64          `json:"target"`
	Currency    money.Currency `json:"currency"`
	Deadline    Day            `json:"deadline,omitempty"`
	AccountID   AccountID      `json:"account,omitempty"`
	SavedMinor  int64          `json:"saved,omitempty"`
	// MemberID is the child whose goal it is, or zero for the household's.
	MemberID MemberID `json:"member,omitempty"`
}

// Label is the record's name.
func (g Goal) Label() string { return g.Name }
