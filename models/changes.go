package models

import "slices"

// Change takes a record from one version to the next. A new record has no Before.
type Change[T any] struct {
	Before *T `json:"before,omitempty"`
	After  *T `json:"after"`
}

// Changes is everything that one Confirm writes. Its JSON is stored, so its names are fixed.
type Changes struct {
	Settings   []Change[Settings] `json:"settings,omitempty"`
	Members    []Change[Member]   `json:"members,omitempty"`
	Logins     []Change[Login]    `json:"logins,omitempty"`
	Chats      []Change[Chat]     `json:"chats,omitempty"`
	Accounts   []Change[Account]  `json:"accounts,omitempty"`
	Categories []Change[Category] `json:"categories,omitempty"`
	Tags       []Change[Tag]      `json:"tags,omitempty"`
	Budgets    []Change[Budget]   `json:"budgets,omitempty"`
	Rules      []Change[Rule]     `json:"rules,omitempty"`
	Debts      []Change[Debt]     `json:"debts,omitempty"`
	Goals      []Change[Goal]     `json:"goals,omitempty"`
	Trips      []Change[Trip]     `json:"trips,omitempty"`
	Entries    []Change[Entry]    `json:"entries,omitempty"`
	// RedactedEntries link private entries to bank lines. They hold no words: see Entry.Outline.
	RedactedEntries []Change[Entry] `json:"outlines,omitempty"`
	// Forget lists the learned phrases to remove.
	Forget []string `json:"forget,omitempty"`
	// Erase, if set, removes the whole household.
	Erase *Erasure `json:"erase,omitempty"`
}

// Erasure counts what a household holds, so that Confirm erases no more than its card said.
type Erasure struct {
	Entries  int64 `json:"entries"`
	Pictures int64 `json:"pictures"`
	Accounts int64 `json:"accounts"`
	Members  int64 `json:"members"`
}

// Founds reports whether the changes make a new household.
func (c *Changes) Founds() bool { return len(c.Settings) > 0 && c.Settings[0].Before == nil }

// Undoable reports whether Undo can take the changes back. People, chats and
// settings are changed back with their own commands; people who came in with imported entries stay.
func (c *Changes) Undoable() bool {
	return len(c.Settings)+len(c.Logins)+len(c.Chats)+len(c.Forget) == 0 && (len(c.Members) == 0 || len(c.Entries) > 0) && c.Erase == nil
}

// Number gives the new entries their numbers, in order.
func (c *Changes) Number(first Number) {
	for _, change := range c.Entries {
		if change.Before == nil {
			change.After.Number = first
			first++
		}
	}
}

// Totals is what the changes add to the running totals.
func (c *Changes) Totals(payday Payday) Totals {
	totals := Totals{}
	for _, change := range c.Entries {
		totals.Add(change.Before, payday, -1)
		totals.Add(change.After, payday, +1)
	}
	return totals
}

// With is a copy of the household that also has the records that some changes would add, for drawing their card.
func (h *Household) With(c *Changes) *Household {
	with := *h
	if c.Founds() {
		with.Settings = *c.Settings[0].After
	}
	with.Members, with.Accounts, with.Debts = added(h.Members, c.Members), added(h.Accounts, c.Accounts), added(h.Debts, c.Debts)
	with.Categories, with.Tags = added(h.Categories, c.Categories), added(h.Tags, c.Tags)
	return &with
}

func added[T any](records []T, changes []Change[T]) []T {
	records = slices.Clip(records)
	for _, change := range changes {
		if change.Before == nil {
			records = append(records, *change.After)
		}
	}
	return records
}
