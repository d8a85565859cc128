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
	// CategoryRules are the rules of /rules add. Rules are recurring entries.
	CategoryRules []Change[CategoryRule] `json:"category_rules,omitempty"`
	FeedLinks     []Change[FeedLink]     `json:"feed_links,omitempty"`
	Reminders     []Change[Reminder]     `json:"reminders,omitempty"`
	// RedactedEntries link private entries to bank lines. They hold no words: see Entry.Redacted.
	RedactedEntries []Change[Entry] `json:"outlines,omitempty"`
	// Rebalances keep stated balances true. They follow from the changes to entries, so Undo works them out afresh.
	Rebalances []Rebalance `json:"rebalances,omitempty"`
	// Waiting lists the bank lines that start to wait for an answer, and Answered those that stop.
	Waiting  []WaitingLine `json:"waiting,omitempty"`
	Answered []WaitingLine `json:"answered,omitempty"`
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
	if len(c.Settings)+len(c.Forget) > 0 || c.Erase != nil {
		return false
	}
	rest := *c
	if len(c.Entries) > 0 {
		rest.Members = nil
	}
	return !slices.ContainsFunc(RecordTypes, func(t RecordType) bool { return !t.Undoable && len(t.ChangesIn(&rest)) > 0 })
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
	for _, recordType := range RecordTypes {
		recordType.addNew(&with, c)
	}
	return &with
}

// Put plans a record's next version, or its first. Changes and records are the
// plan's and the household's lists of that type. It does nothing if nothing differs.
func Put[T comparable, P Row[T]](changes *[]Change[T], records *[]T, after T) {
	_, id, version, _ := P(&after).Head()
	before := Find[T, P](*records, id)
	if before != nil && *before == after {
		return
	}
	if planned := ChangeTo[T, P](*changes, id); planned != nil {
		planned.After = &after
	} else {
		if before != nil {
			*version++
		}
		*changes = append(*changes, Change[T]{Before: before, After: &after})
	}
	*records = slices.Clone(*records) // The old list belongs to a shared snapshot.
	if before == nil {
		*records = append(*records, after)
	} else {
		*Find[T, P](*records, id) = after
	}
}

// ChangeTo gives the change to the record with an ID, or nil.
func ChangeTo[T any, P Row[T], ID ~int64](changes []Change[T], id ID) *Change[T] {
	for i := range changes {
		if _, have, _, _ := P(changes[i].After).Head(); have == int64(id) {
			return &changes[i]
		}
	}
	return nil
}
