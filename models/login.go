package models

import "slices"

// LoginsOf lists the logins that a member can use.
func (h *Household) LoginsOf(member MemberID) []Login {
	return slices.DeleteFunc(Live(h.Logins), func(login Login) bool { return login.MemberID != member })
}

// PlatformLogins is LoginsOf without the operator's terminal, which cannot be lost or revoked.
func (h *Household) PlatformLogins(member MemberID) []Login {
	return slices.DeleteFunc(h.LoginsOf(member), func(login Login) bool {
		platform, _ := login.Identity.Split()
		return platform == Terminal
	})
}

// Revoked reports whether an identity was once a login here, and no longer is.
func (h *Household) Revoked(who Identity) bool {
	return h.MemberFor(who).ID == 0 && slices.ContainsFunc(h.Logins, func(login Login) bool { return login.Identity == who })
}

// Revocations counts the logins that have ever been revoked.
func (h *Household) Revocations() int { return len(h.Logins) - len(Live(h.Logins)) }

// Groups lists the household's chats that are not direct messages.
func (h *Household) Groups() []Chat {
	return slices.DeleteFunc(Live(h.Chats), func(chat Chat) bool { return chat.Direct })
}

// RevokedLogins lists the logins that the changes end.
func (c *Changes) RevokedLogins() []Login {
	var revoked []Login
	for _, change := range c.Logins {
		if change.After.Retired {
			revoked = append(revoked, *change.After)
		}
	}
	return revoked
}
