package action

import (
	"cmp"
	"strconv"
	"time"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Join asks an owner to let someone in, or back in.
type Join struct {
	Who  models.Identity `json:"who"`
	Name string          `json:"name"`
	Role models.Role     `json:"role,omitempty"`
	// First is the entry that they came in with, which becomes their first card.
	First        string           `json:"first,omitempty"`
	FirstAt      time.Time        `json:"first_at,omitzero"`
	FirstMessage models.MessageID `json:"first_message,omitempty"`
	FirstChat    models.ChatID    `json:"first_chat,omitempty"`
}

// Plan implements Action.
func (a *Join) Plan(p *plan.Planner) error {
	p.Approver = models.Owner
	member := p.House.MemberFor(a.Who)
	if member.Active() {
		return models.Refuse("already_member", models.TextArg(member.Name))
	}
	if p.House.Revoked(a.Who) {
		// An owner would see a familiar name, and could take whoever holds the login for that member.
		return models.Refuse("login_revoked")
	}
	if member.ID != 0 && !member.Retired {
		member.Suspended = false
		models.Put(&p.Members, &p.House.Members, member)
		return nil
	}
	for _, role := range []models.Role{models.Adult, models.Child, models.Guest} {
		p.Variants = append(p.Variants, p.Option(models.TermArg("role."+string(role)), "role", string(role), 0))
	}
	p.Note("note.guest_in_group")
	if role := cmp.Or(a.Role, models.Adult); member.ID == 0 {
		addMember(p, a.Who, a.Name, role)
	} else {
		member.Retired, member.Suspended, member.Role = false, false, role
		models.Put(&p.Members, &p.House.Members, member)
	}
	return nil
}

// Choose implements Chooser.
func (a *Join) Choose(choice models.Choice) { a.Role = models.Role(choice.Value) }

// addMember numbers a name that is taken, since "paid Ben 45" must mean one person.
func addMember(p *plan.Planner, who models.Identity, called string, role models.Role) {
	_, platformID := who.Split()
	called = models.Shorten(cmp.Or(models.OneLine(called), platformID), plan.MaxNameChars-3)
	name := called
	for n := 2; len(models.Exactly(p.House.Members, name)) > 0; n++ {
		name = called + strconv.Itoa(n)
	}
	models.Put(&p.Members, &p.House.Members, models.Member{
		Record: models.NewRecord[models.MemberID](p.House.Members, string(who)), Name: name, Role: role, Joined: len(p.House.Members),
	})
	addLogin(p, who, p.House.Members[len(p.House.Members)-1].ID)
}

func addLogin(p *plan.Planner, who models.Identity, member models.MemberID) {
	models.Put(&p.Logins, &p.House.Logins, models.Login{Record: models.NewRecord[int64](p.House.Logins, string(who)), Identity: who, MemberID: member})
}

// Link proposes another identity for the acting member, whose one-time code it has shown.
type Link struct {
	Who models.Identity `json:"who"`
}

// Plan implements Action.
func (a *Link) Plan(p *plan.Planner) error {
	if known := p.House.MemberFor(a.Who); known.ID != 0 {
		return models.Refuse("already_member", models.TextArg(known.Name))
	}
	p.Newcomer = true
	addLogin(p, a.Who, p.Actor.ID)
	return p.Require(models.Guest)
}
