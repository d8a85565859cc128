package models

import (
	"time"

	"tuppence/models/money"
)

// Household is all of a household's set-up, as one snapshot. Snapshots are
// shared between goroutines, so nothing may change one.
type Household struct {
	Settings
	// Stamp is set at random by every change of set-up.
	Stamp      int64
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

	CategoryRules   []CategoryRule
	FeedLinks       []FeedLink
	OneOffReminders []Reminder
}

// NoHousehold stands in before one is founded, after one is erased, and for the server's own work. Its ID is zero.
func NoHousehold() *Household { return &Household{Location: time.UTC} }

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
