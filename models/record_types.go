package models

import "slices"

// RecordTypes is the one list of the types of set-up record. Loading a household, writing a plan, drawing
// its card and undoing it all go through it. A new type needs a field in Household, a field in Changes,
// and a line here; a test fails if one of them is missing.
var RecordTypes = []RecordType{
	{Noun: "member", lists: listsOf(func(h *Household, c *Changes) (*[]Member, *[]Change[Member]) { return &h.Members, &c.Members })},
	{Noun: "login", lists: listsOf(func(h *Household, c *Changes) (*[]Login, *[]Change[Login]) { return &h.Logins, &c.Logins })},
	{Noun: "chat", lists: listsOf(func(h *Household, c *Changes) (*[]Chat, *[]Change[Chat]) { return &h.Chats, &c.Chats })},
	{
		Noun: "account", Undoable: true, Ledgers: []Ledger{AccountLedger},
		lists: listsOf(func(h *Household, c *Changes) (*[]Account, *[]Change[Account]) { return &h.Accounts, &c.Accounts }),
	},
	{
		Noun: "category", Undoable: true, Ledgers: []Ledger{SpendingLedger, IncomeLedger},
		lists: listsOf(func(h *Household, c *Changes) (*[]Category, *[]Change[Category]) { return &h.Categories, &c.Categories }),
	},
	{
		Noun: "tag", Undoable: true, Ledgers: []Ledger{SpentByTag},
		lists: listsOf(func(h *Household, c *Changes) (*[]Tag, *[]Change[Tag]) { return &h.Tags, &c.Tags }),
	},
	{
		Noun: "budget", Undoable: true,
		lists: listsOf(func(h *Household, c *Changes) (*[]Budget, *[]Change[Budget]) { return &h.Budgets, &c.Budgets }),
	},
	{
		Noun: "rule", Undoable: true,
		lists: listsOf(func(h *Household, c *Changes) (*[]Rule, *[]Change[Rule]) { return &h.Rules, &c.Rules }),
	},
	{
		Noun: "debt", Undoable: true, Ledgers: []Ledger{DebtLedger},
		lists: listsOf(func(h *Household, c *Changes) (*[]Debt, *[]Change[Debt]) { return &h.Debts, &c.Debts }),
	},
	{
		Noun: "goal", Undoable: true,
		lists: listsOf(func(h *Household, c *Changes) (*[]Goal, *[]Change[Goal]) { return &h.Goals, &c.Goals }),
	},
	{
		Noun: "trip", Undoable: true,
		lists: listsOf(func(h *Household, c *Changes) (*[]Trip, *[]Change[Trip]) { return &h.Trips, &c.Trips }),
	},
	{Noun: "reminder", lists: listsOf(func(h *Household, c *Changes) (*[]Reminder, *[]Change[Reminder]) {
		return &h.OneOffReminders, &c.Reminders
	})},
	{
		Noun: "category_rule", Undoable: true,
		lists: listsOf(func(h *Household, c *Changes) (*[]CategoryRule, *[]Change[CategoryRule]) {
			return &h.CategoryRules, &c.CategoryRules
		}),
	},
	{
		Noun: "feed_link", Undoable: true,
		lists: listsOf(func(h *Household, c *Changes) (*[]FeedLink, *[]Change[FeedLink]) { return &h.FeedLinks, &c.FeedLinks }),
	},
}

// RecordType describes one type of set-up record to code that treats them all alike.
type RecordType struct {
	// Noun names the type in the bot's wording.
	Noun string
	// Undoable is false for the types that only their own commands change back.
	Undoable bool
	// Ledgers are those in which entries post to a record of this type.
	Ledgers []Ledger
	lists
}

// AnyRecord is a pointer to a record of any type.
type AnyRecord interface {
	Head() (household *HouseholdID, id int64, version *int, retired *bool)
}

// RecordChange is a Change to a record of any type.
type RecordChange struct {
	IsNew bool
	// After is a copy, which the caller may change.
	After AnyRecord
}

// lists reaches one type's list of records in a household, and its list of changes in a plan.
type lists interface {
	// Load hands read a pointer to the household's slice of records, for the database to fill.
	Load(h *Household, read func(into any) error) error
	// ChangesIn lists the changes to records of this type.
	ChangesIn(c *Changes) []RecordChange
	// Revert plans, in c and h, the inverse of what done did to records of this type.
	// A record that done made is retired, unless it is now in use.
	Revert(h *Household, c, done *Changes, inUse func(id int64) (bool, error)) error
	addNew(h *Household, c *Changes)
}

type typedLists[T comparable, P Row[T]] func(*Household, *Changes) (*[]T, *[]Change[T])

func listsOf[T comparable, P Row[T]](fields func(*Household, *Changes) (*[]T, *[]Change[T])) lists {
	return typedLists[T, P](fields)
}

// unusedHousehold and unusedChanges stand in where only the other of the two lists is wanted. Nothing writes to them.
var (
	unusedHousehold Household
	unusedChanges   Changes
)

func (fields typedLists[T, P]) Load(h *Household, read func(into any) error) error {
	records, _ := fields(h, &unusedChanges)
	err := read(records)
	*records = slices.Clone(*records) // GORM leaves room for twenty rows, even in an empty list.
	return err
}

func (fields typedLists[T, P]) ChangesIn(c *Changes) (all []RecordChange) {
	_, changes := fields(&unusedHousehold, c)
	for _, change := range *changes {
		after := *change.After
		all = append(all, RecordChange{IsNew: change.Before == nil, After: P(&after)})
	}
	return all
}

func (fields typedLists[T, P]) addNew(h *Household, c *Changes) {
	records, changes := fields(h, c)
	for _, change := range *changes {
		if change.Before == nil {
			*records = append(slices.Clip(*records), *change.After)
		}
	}
}

func (fields typedLists[T, P]) Revert(h *Household, c, done *Changes, inUse func(id int64) (bool, error)) error {
	records, changes := fields(h, c)
	_, doneChanges := fields(h, done)
	for _, change := range *doneChanges {
		_, id, doneVersion, _ := P(change.After).Head()
		current := *Find[T, P](*records, id)
		house, _, version, retired := P(&current).Head()
		if change.Before == nil {
			used, err := inUse(id)
			if err != nil {
				return err
			}
			*retired = *retired || !used
			Put[T, P](changes, records, current)
			continue
		}
		if *version != *doneVersion {
			return Refuse("record_changed_since")
		}
		restored := *change.Before
		restoredHouse, _, restoredVersion, _ := P(&restored).Head()
		*restoredHouse, *restoredVersion = *house, *version
		Put[T, P](changes, records, restored)
	}
	return nil
}
