package action

import (
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// RevokeLogin proposes to end a login. A member may revoke their own, as long as they keep one. An owner may revoke anyone else's.
type RevokeLogin struct {
	Who models.Identity `json:"who"`
}

// Plan implements Action.
func (a *RevokeLogin) Plan(p *plan.Planner) error {
	member := p.House.MemberFor(a.Who)
	own := member.ID == p.Actor.ID
	role := models.Owner
	if own {
		role = models.Guest
	}
	// The role is checked first, so that nobody else learns whose login it is.
	if err := p.Require(role); err != nil {
		return err
	}
	logins := p.House.PlatformLogins(member.ID)
	i := slices.IndexFunc(logins, func(login models.Login) bool { return login.Identity == a.Who })
	if i < 0 {
		return models.Refuse("no_such_login")
	}
	revoke(p, logins[i])
	if own && len(p.House.LoginsOf(member.ID)) == 0 {
		return models.Refuse("last_login")
	}
	return nil
}

// revoke retires a login and, with it, the direct chat in which it founded the household, since notices go there.
func revoke(p *plan.Planner, login models.Login) {
	login.Retired = true
	models.Put(&p.Logins, &p.House.Logins, login)
	p.Note("logins.ends")
	if p.House.Member(login.MemberID).Joined != 0 {
		return
	}
	platform, _ := login.Identity.Split()
	for _, chat := range models.Live(p.House.Chats) {
		if chatPlatform, _ := chat.ChatID.Split(); chat.Direct && chatPlatform == platform {
			unlinkChat(p, chat.ChatID)
		}
	}
	noteIfNoChat(p)
}

func noteIfNoChat(p *plan.Planner) {
	if len(models.Live(p.House.Chats)) == 0 {
		p.Note("logins.no_chat_left")
	}
}

// Recover revokes every platform login of the acting member, who has lost their account. Only the operator can ask for it.
type Recover struct{}

// Plan implements Action.
func (a *Recover) Plan(p *plan.Planner) error {
	if p.Origin != models.FromOperator || p.Actor.ID == 0 || p.Actor.Retired {
		return models.Refuse("needs_owner")
	}
	for _, login := range p.House.PlatformLogins(p.Actor.ID) {
		revoke(p, login)
	}
	unsuspend(p, p.Actor)
	return nil
}

// unsuspend lets a member back in whose lost login left the group, or was put out of it.
func unsuspend(p *plan.Planner, member models.Member) {
	member.Suspended = false
	models.Put(&p.Members, &p.House.Members, member)
}

// Relink proposes a new login for a member who has none left. Its one-time code came
// from the acting owner or, where the member is the one who acts, from the operator.
type Relink struct {
	Member models.MemberID `json:"member"`
	Who    models.Identity `json:"who"`
}

// Plan implements Action.
func (a *Relink) Plan(p *plan.Planner) error {
	role := models.Owner
	if p.Origin == models.FromOperator && a.Member == p.Actor.ID {
		role = models.Guest
	}
	if err := p.Require(role); err != nil {
		return err
	}
	member := p.House.Member(a.Member)
	if err := CheckRelink(p.Reader, member); err != nil {
		return err
	}
	if known := p.House.MemberFor(a.Who); known.ID != 0 {
		return models.Refuse("already_member", models.TextArg(known.Name))
	}
	p.Newcomer = true
	addLogin(p, a.Who, member.ID)
	unsuspend(p, member)
	p.Note("logins.will_read", models.TextArg(member.Name))
	noteIfNoChat(p)
	return nil
}

// CheckRelink refuses a new login that the reader's member may not give. An owner could use the code from
// a second account of their own, so they get none for someone who has private entries. For anyone
// else, the member must first have been locked out, which they notice, and there must be a group to be told.
func CheckRelink(reader report.Reader, member models.Member) error {
	switch {
	case member.ID == 0 || member.Retired:
		return models.Refuse("record_changed_since")
	case len(reader.House.PlatformLogins(member.ID)) > 0:
		return models.Refuse("has_login", models.TextArg(member.Name))
	case member.ID == reader.Audience().Member.ID:
		return nil
	case len(reader.House.Groups()) == 0:
		return models.Refuse("relink_needs_group")
	}
	hasPrivate, err := reader.HasPrivate(member.ID)
	if err != nil {
		return err
	}
	if hasPrivate {
		return models.Refuse("relink_needs_operator", models.TextArg(member.Name))
	}
	return nil
}
