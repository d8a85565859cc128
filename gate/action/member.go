package action

import (
	"cmp"

	"tuppence/gate/plan"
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
func (a *Member) Plan(p *plan.Planner) (err error) {
	if err := a.checkRole(p); err != nil {
		return err
	}
	member := p.House.Member(a.ID)
	if a.Name != "" {
		if member.Name, err = plan.FreeName(p.House.Members, member, a.Name); err != nil {
			return err
		}
	}
	member.Role, member.Retired = cmp.Or(a.Role, member.Role), member.Retired || a.Remove
	if a.Role == models.Guest {
		p.Note("note.guest_in_group")
	}
	set(&member.Suspended, a.Suspended)
	models.Put(&p.Members, &p.House.Members, member)
	if (a.Remove || a.Role != "") && len(p.House.ActiveMembers(models.Owner)) == 0 {
		return models.Refuse("last_owner")
	}
	return nil
}

func (a *Member) checkRole(p *plan.Planner) error {
	if a.ID != p.Actor.ID || a.Role != "" {
		return p.Require(models.Owner)
	}
	// An owner who left may come back unasked if no other owner could let them in.
	isOwner := p.Actor.Role == models.Owner && !p.Actor.Retired
	comesBack := a.Suspended != nil && !*a.Suspended
	if isOwner && comesBack && len(p.House.ActiveMembers(models.Owner)) == 0 {
		return nil
	}
	return p.Require(models.Guest)
}
