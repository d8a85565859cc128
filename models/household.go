package models

import (
	"slices"
	"time"

	"tuppence/models/money"
)

// Household is all of a household's set-up, as one snapshot. Snapshots are
// shared between goroutines, so nothing may change one.
type Household struct {
	Settings
	Location   *time.Location
	Members    []Member
	Logins     []Login
	Chats      []Chat
	Accounts   []Account
	Categories []Category
	Tags       []Tag
	Budgets    []Budget
	Rules      []Rule
	Debts      []Debt
	Goals      []Goal
	Trips      []Trip
}

// Settings is the household's own row. Its ID is the household's.
type Settings struct {
	Record[HouseholdID]
	Currency money.Currency `json:"currency"`
	Zone     string         `json:"zone"`
	Locale   string         `json:"locale"`
	Payday   Payday         `json:"payday"`
	// Digests are the weekly and monthly summaries; Reminders, the daily word about unsaved cards.
	Digests   bool `json:"digests"`
	Reminders bool `json:"reminders"`
	// GroupVoice sends every voice note in the group to the speech server.
	GroupVoice bool `json:"group_voice"`
}

// TableName names the table for GORM.
func (Settings) TableName() string { return "households" }

// Role says what a member may do.
type Role string

// The roles. An owner is an adult who also manages members and settings.
const (
	Owner Role = "owner"
	Adult Role = "adult"
	Child Role = "child"
)

// Covers reports whether r has every right that other has.
func (r Role) Covers(other Role) bool {
	ranks := []Role{Child, Adult, Owner}
	return slices.Index(ranks, r) >= slices.Index(ranks, other)
}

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
}

// Active reports whether the member may use the books.
func (m Member) Active() bool { return m.ID != 0 && !m.Retired && !m.Suspended }

// Login ties one platform identity to a member.
type Login struct {
	Record[int64]
	Identity Identity `json:"identity"`
	MemberID MemberID `json:"member"`
}

// Chat ties a conversation to the household.
type Chat struct {
	Record[int64]
	ChatID ChatID `json:"chat"`
	Direct bool   `json:"direct,omitempty"`
}

// DayAt is the household's date at an instant.
func (h *Household) DayAt(t time.Time) Day { return DayOf(t.In(h.Location)) }

// Member gives the member with an ID, or the zero Member.
func (h *Household) Member(id MemberID) Member { return orZero(Find(h.Members, id)) }

// Account gives the account with an ID, or the zero Account.
func (h *Household) Account(id AccountID) Account { return orZero(Find(h.Accounts, id)) }

// Tag gives the tag with an ID, or the zero Tag.
func (h *Household) Tag(id TagID) Tag { return orZero(Find(h.Tags, id)) }

// Debt gives the debt with an ID, or the zero Debt.
func (h *Household) Debt(id DebtID) Debt { return orZero(Find(h.Debts, id)) }

// Category gives the category that an ID counts under today, following merges.
func (h *Household) Category(id CategoryID) Category {
	category := orZero(Find(h.Categories, id))
	for range h.Categories {
		if category.MergedInto == 0 {
			break
		}
		category = orZero(Find(h.Categories, category.MergedInto))
	}
	return category
}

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

// Home is where the household's own notices go: its group or, with none, the
// chat in which it was founded. A platform comes before the terminal.
func (h *Household) Home() Chat {
	var home Chat
	best := 0
	for _, c := range Live(h.Chats) {
		rank := 3
		if platform, _ := c.ChatID.Split(); platform == Terminal {
			rank = 1
		} else if c.Direct {
			rank = 2
		}
		if rank > best {
			home, best = c, rank
		}
	}
	return home
}

// TripOf gives the trip that a member is on that day, or nil.
func (h *Household) TripOf(member MemberID, day Day) *Trip {
	for i, trip := range h.Trips {
		if trip.MemberID == member && !trip.Retired && (Days{trip.Starts, trip.Ends}).Holds(day) {
			return &h.Trips[i]
		}
	}
	return nil
}

// BareCurrency is what a number with no currency is in: the trip's, else the account's.
func (h *Household) BareCurrency(member MemberID, account AccountID, day Day) money.Currency {
	if trip := h.TripOf(member, day); trip != nil {
		return trip.Currency
	}
	if a := h.Account(account); a.ID != 0 {
		return a.Currency
	}
	return h.Currency
}

// Base is a figure in the household's own currency.
func (h *Household) Base(minor int64) money.Amount {
	return money.Amount{Minor: minor, Currency: h.Currency}
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

// AccountsFor lists the live accounts that a member may name. A child is not shown other people's.
func (h *Household) AccountsFor(member Member) []Account {
	return slices.DeleteFunc(Live(h.Accounts), func(a Account) bool {
		return member.Role == Child && a.OwnerID != 0 && a.OwnerID != member.ID
	})
}

// PublicTags lists the live tags that anyone may know of.
func (h *Household) PublicTags() []Tag {
	return slices.DeleteFunc(Live(h.Tags), func(t Tag) bool { return t.Private })
}

// FirstOwner is whom the operator acts as: the earliest owner who is active or, failing that, any.
func (h *Household) FirstOwner() Member {
	owners := slices.DeleteFunc(Live(h.Members), func(m Member) bool { return m.Role != Owner })
	return append(append(h.ActiveMembers(Owner), owners...), Member{})[0]
}
