package models

import (
	"slices"

	"tuppence/models/money"
)

// MaxBatch is the most entries that one Confirm saves.
const MaxBatch = 10_000

// Plan is what an action would do. The card is drawn from it, and one writer applies its changes.
type Plan struct {
	Changes `json:"-"`
	// Ask is what must be answered before there is a Confirm button.
	Ask *Question `json:"ask,omitempty"`
	// Held lists the conversions that have no rate.
	Held []Hold `json:"held,omitempty"`
	// Notes are what else the card should say. With a Summary, it stands in for the entries' own lines.
	Notes   []Note `json:"notes,omitempty"`
	Summary []Note `json:"summary,omitempty"`
	// Listing says what becomes of each row of an imported file. It is drawn once, and not stored.
	Listing []Listed `json:"-"`
	// Approver is the role that must confirm it. When empty, the asker does.
	Approver Role `json:"approver,omitempty"`
	// Newcomer marks a plan that its asker confirms before they have a login.
	Newcomer bool `json:"newcomer,omitempty"`
	// Variants take the place of Confirm: each is a choice and a Confirm in one tap.
	Variants []Option `json:"variants,omitempty"`
	// Menus are the card's further buttons, such as Category.
	Menus []Option `json:"menus,omitempty"`
	// Picked is an account chosen from buttons, which the receipt offers as the default.
	Picked AccountID `json:"picked,omitempty"`
}

// Ready reports whether the plan can be confirmed.
func (p *Plan) Ready() bool { return p.Ask == nil && len(p.Held) == 0 }

// Note is a sentence as data: the key of its wording, and the facts that fill it.
type Note struct {
	Key   string `json:"key"`
	Facts []Fact `json:"facts,omitempty"`
}

// NewNote builds a note.
func NewNote(key string, facts ...Fact) Note { return Note{key, facts} }

// Question is answered with a button or, where it has no options, with a reply.
type Question struct {
	Note
	Options []Option `json:"options,omitempty"`
	// Optional marks a menu that the person opened, rather than something that the server must know.
	Optional bool `json:"optional,omitempty"`
}

// Option is a button that changes one argument of an action.
type Option struct {
	Label  Fact   `json:"label"`
	Choice Choice `json:"choice"`
}

// Choice sets a field, on one line of a batch.
type Choice struct {
	Field string `json:"field"`
	Value string `json:"value,omitempty"`
	Line  int    `json:"line,omitempty"`
	// Part is which of several actions on one card it belongs to.
	Part int `json:"part,omitempty"`
}

// Hold is a conversion that cannot be made yet.
type Hold struct {
	From money.Currency `json:"from"`
	To   money.Currency `json:"to"`
	Day  Day            `json:"day"`
	// Why is fx's word for the cause.
	Why string `json:"why,omitempty"`
}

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
	// Outlines link private entries to bank lines. They hold no words: see Entry.Outline.
	Outlines []Change[Entry] `json:"outlines,omitempty"`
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
