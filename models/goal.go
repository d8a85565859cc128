package models

import (
	"slices"

	"tuppence/models/money"
)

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

// GoalsFor lists the live goals that a member may see. A child sees their own, and those that follow their own account.
func (h *Household) GoalsFor(member Member) []Goal {
	return slices.DeleteFunc(Live(h.Goals), func(g Goal) bool {
		isOwn := g.MemberID == member.ID || h.Account(g.AccountID).OwnerID == member.ID
		return member.Role == Guest || member.Role == Child && !isOwn
	})
}
