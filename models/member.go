package models

import "slices"

// Role says what a member may do.
type Role string

// The roles. An owner is an adult who also manages members and settings.
const (
	Owner Role = "owner"
	Adult Role = "adult"
	Child Role = "child"
	// Guest is a relative or a partner who shares some costs, and is no part of the household's own money.
	Guest Role = "guest"
)

// Roles lists them all, from the fewest rights to the most.
var Roles = []Role{Guest, Child, Adult, Owner}

// Covers reports whether r has every right that other has.
func (r Role) Covers(other Role) bool { return slices.Index(Roles, r) >= slices.Index(Roles, other) }

// SeesOnlyOwn reports whether the role reads and changes nothing but its own entries.
func (r Role) SeesOnlyOwn() bool { return r == Child || r == Guest }

// Member is a person in the books. A retired member was removed; a suspended
// one left the chat. Both keep their entries and debts.
type Member struct {
	Record[MemberID]
	Name      string `json:"name"`
	Role      Role   `json:"role"`
	Suspended bool   `json:"suspended,omitempty"`
	// Joined orders the members, the founder first.
	Joined         int       `json:"joined"`
	DefaultAccount AccountID `json:"default_account,omitempty"`
	// SplitWeight is the member's part in the household's standing split, or zero if they have none.
	SplitWeight int64 `json:"split_weight,omitempty"`
}

// Active reports whether the member may use the books.
func (m Member) Active() bool { return m.ID != 0 && !m.Retired && !m.Suspended }

// Login ties one platform identity to a member.
type Login struct {
	Record[int64]
	Identity Identity `json:"identity"`
	MemberID MemberID `json:"member"`
}

// Label is the record's name.
func (m Member) Label() string { return m.Name }

// MemberFor gives the member that an identity signs in as, or the zero Member.
func (h *Household) MemberFor(who Identity) Member {
	for _, login := range h.Logins {
		if login.Identity == who && !login.Retired {
			return h.Member(login.MemberID)
		}
	}
	return Member{}
}

// ActiveMembers lists the active members who hold at least a role, in the order of joining.
func (h *Household) ActiveMembers(atLeast Role) []Member {
	return slices.DeleteFunc(slices.Clone(h.Members), func(m Member) bool { return !m.Active() || !m.Role.Covers(atLeast) })
}

// FirstOwner is whom the operator acts as: the earliest owner who is active or, failing that, any.
func (h *Household) FirstOwner() Member {
	owners := slices.DeleteFunc(Live(h.Members), func(m Member) bool { return m.Role != Owner })
	return append(append(h.ActiveMembers(Owner), owners...), Member{})[0]
}

// StandingSplit lists the active adults who have a part in the household's standing split. It is empty unless there are two.
func (h *Household) StandingSplit() []Member {
	sharers := slices.DeleteFunc(h.ActiveMembers(Adult), func(m Member) bool { return m.SplitWeight == 0 })
	if len(sharers) < 2 {
		return nil
	}
	return sharers
}

// Children lists the members who are children.
func (h *Household) Children() []Member {
	return slices.DeleteFunc(Live(h.Members), func(m Member) bool { return m.Role != Child })
}
