package restore

import (
	"slices"

	"tuppence/models"
)

// After a restore, a person has only the rights that both the backup and the later books give them.
// The later books add a right only where someone would otherwise be locked out.

// limitMembers carries over removals, suspensions and lowered roles.
func (p *Plan) limitMembers(later *replacedHousehold) {
	for _, member := range p.House.Members {
		since := later.Member(member.ID)
		if since.ID == 0 {
			continue
		}
		member.Retired = member.Retired || since.Retired
		member.Suspended = member.Suspended || since.Suspended
		if !since.Role.Covers(member.Role) {
			member.Role = since.Role
		}
		models.Put(&p.Members, &p.House.Members, member)
	}
}

// limitLogins unlinks the logins that were unlinked since. A member who loses one gets those that took its place.
func (p *Plan) limitLogins(later *replacedHousehold) {
	for _, unlinked := range later.Logins {
		linkedAgain := later.MemberFor(unlinked.Identity).ID == unlinked.MemberID
		if !unlinked.Retired || linkedAgain || p.House.Member(unlinked.MemberID).ID == 0 {
			continue
		}
		same := func(l models.Login) bool { return l.Identity == unlinked.Identity && l.MemberID == unlinked.MemberID }
		if !slices.ContainsFunc(p.House.Logins, same) {
			p.addLogin(unlinked) // It is kept as a retired row, in case the next backup to be restored holds it.
		}
		for _, login := range models.Live(p.House.Logins) {
			if same(login) {
				login.Retired = true
				models.Put(&p.Logins, &p.House.Logins, login)
				p.addLaterLogins(later, login.MemberID)
			}
		}
	}
}

func (p *Plan) addLaterLogins(later *replacedHousehold, member models.MemberID) {
	for _, login := range models.Live(later.Logins) {
		if login.MemberID == member && p.House.MemberFor(login.Identity).ID == 0 {
			p.addLogin(login)
		}
	}
}

func (p *Plan) addLogin(login models.Login) {
	record := models.NewRecord[int64](p.House.Logins, string(login.Identity))
	record.Retired = login.Retired
	login.Record = record
	models.Put(&p.Logins, &p.House.Logins, login)
}

// limitChats unlinks the chats that were unlinked since. A household that loses one gets those that took its place.
func (p *Plan) limitChats(later *replacedHousehold, server Server) {
	lostOne := false
	for _, unlinked := range later.Chats {
		same := func(c models.Chat) bool { return c.ChatID == unlinked.ChatID }
		if slices.ContainsFunc(models.Live(later.Chats), same) {
			continue
		}
		if !slices.ContainsFunc(p.House.Chats, same) {
			p.addChat(unlinked) // It is kept as a retired row, in case the next backup to be restored holds it.
		}
		for _, chat := range models.Live(p.House.Chats) {
			if same(chat) {
				chat.Retired, lostOne = true, true
				models.Put(&p.Chats, &p.House.Chats, chat)
			}
		}
	}
	for _, chat := range models.Live(later.Chats) {
		if lostOne && !server.ChatTaken(chat.ChatID) {
			p.addChat(chat)
		}
	}
}

func (p *Plan) addChat(chat models.Chat) {
	record := models.NewRecord[int64](p.House.Chats, string(chat.ChatID))
	record.Retired = chat.Retired
	chat.Record = record
	models.Put(&p.Chats, &p.House.Chats, chat)
}

// keepAnOwner carries over the later owners, if none of the backup's is an owner any more.
func (p *Plan) keepAnOwner(later *replacedHousehold) {
	if len(p.House.ActiveMembers(models.Owner)) > 0 {
		return
	}
	for _, owner := range models.Live(later.Members) {
		if owner.Role != models.Owner {
			continue
		}
		member := p.House.Member(owner.ID)
		if member.ID == 0 {
			member = owner
			member.Version = 1
		}
		member.Role, member.Retired, member.Suspended = models.Owner, false, owner.Suspended
		models.Put(&p.Members, &p.House.Members, member)
		p.addLaterLogins(later, member.ID)
	}
}

// suspendUnknown suspends the members about whom the later books say nothing, but for one owner to confirm them.
func (p *Plan) suspendUnknown(later *replacedHousehold, server Server) {
	confirmer := p.confirmer(later, server)
	for _, member := range p.House.ActiveMembers(models.Guest) {
		if member.ID == confirmer.ID || later.Member(member.ID).ID != 0 {
			continue
		}
		member.Suspended = true
		models.Put(&p.Members, &p.House.Members, member)
		p.Unconfirmed = append(p.Unconfirmed, member)
	}
}

// confirmer is the owner who is most surely still one: an owner whom the later
// books know, or else one whom the operator has named, or else the first.
func (p *Plan) confirmer(later *replacedHousehold, server Server) models.Member {
	owners := p.House.ActiveMembers(models.Owner)
	for _, owner := range owners {
		if later.Member(owner.ID).ID != 0 {
			return owner
		}
	}
	for _, owner := range owners {
		named := func(l models.Login) bool { return l.MemberID == owner.ID && server.MayFound(l.Identity) }
		if slices.ContainsFunc(models.Live(p.House.Logins), named) {
			return owner
		}
	}
	return p.House.FirstOwner()
}
