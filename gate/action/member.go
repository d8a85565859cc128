package action

import (
	"cmp"

	"tuppence/models"
)

// Member proposes a change to a member. Anyone may rename themselves or leave; the rest is for owners.
type Member struct {
	ID     models.MemberID `json:"id"`
	Name   string          `json:"name,omitempty"`
	Role   models.Role     `json:"role,omitempty"`
	Remove bool            `json:"remove,omitempty"`
	// Suspended follows the member's presence in the household's group.
	Suspended *bool `json:"suspended,omitempty"`
}

// Plan implements Action.
func (a *Member) Plan(s *Planner) (err error) {
	if a.ID != s.Actor.ID || a.Role != "" {
		if err := s.require(models.Owner); err != nil {
			return err
		}
	}
	member := s.House.Member(a.ID)
	if a.Name != "" {
		if member.Name, err = freeName(s.House.Members, member, a.Name); err != nil {
			return err
		}
	}
	member.Role, member.Retired = cmp.Or(a.Role, member.Role), member.Retired || a.Remove
	set(&member.Suspended, a.Suspended)
	put(&s.Members, &s.House.Members, member)
	if (a.Remove || a.Role != "") && len(s.House.ActiveMembers(models.Owner)) == 0 {
		return models.Refuse("last_owner")
	}
	return nil
}
