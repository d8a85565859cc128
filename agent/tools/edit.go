package tools

import (
	"fmt"
	"reflect"
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

type edit struct {
	reason
	Numbers     []models.Number `json:"numbers,omitempty" jsonschema:"Entries that a query has listed."`
	AllMatched  bool            `json:"all_matched,omitempty" jsonschema:"Every entry that the latest query matched, in place of numbers."`
	Amount      string          `json:"amount,omitempty"`
	Currency    money.Currency  `json:"currency,omitempty"`
	When        string          `json:"when,omitempty" jsonschema:"The person's own words for the new day."`
	Date        models.Day      `json:"date,omitempty"`
	Description string          `json:"description,omitempty"`
	Category    string          `json:"category,omitempty"`
	Account     string          `json:"account,omitempty"`
	PaidBy      string          `json:"paid_by,omitempty" jsonschema:"The member who paid."`
	Tags        []string        `json:"tags,omitempty" jsonschema:"Tags to add."`
	Untag       []string        `json:"untag,omitempty" brief:"-" jsonschema:"Tags to take off."`
	Delete      bool            `json:"delete,omitempty"`
}

// summaryChars is as much of a description as the model is told.
const summaryChars = 40

// Summary is what the model is told of a recent entry, such as "#25 3.5 coffee". One that is still on its card is #0.
// It leaves out today's date and the household's currency.
func (c *Context) Summary(e *models.Entry) string {
	text := fmt.Sprintf("#%d", e.Number)
	if e.Day != c.Today {
		text += " " + string(e.Day)
	}
	text += " " + e.Paid.Abs().Decimal().String()
	if e.Paid.Currency != c.house().Currency {
		text += " " + string(e.Paid.Currency)
	}
	return text + " " + models.Shorten(e.Description, summaryChars)
}

func (a edit) run(c *Context) (Result, error) {
	targets, err := a.targets(c)
	if err != nil {
		return Result{}, err
	}
	change := action.NewEdit(targets...)
	if a.Delete {
		change.Delete = true
		return a.propose(change, nil)
	}
	// Old stays blank for many entries, since no value is then a repeat of what is there.
	old := &models.Entry{Paid: c.house().Base(0)}
	if len(targets) == 1 {
		if old, err = c.entry(targets[0].Number); err != nil {
			return Result{}, err
		}
	}
	remarks, err := a.fill(c, change, old)
	if err != nil {
		return Result{}, err
	}
	if change.Untag == nil && reflect.DeepEqual(change.Draft, models.Draft{}) {
		return Result{}, Malformed("the user's words support no such change: ask what should change")
	}
	return a.propose(change, remarks)
}

func (a edit) targets(c *Context) (targets []action.Target, err error) {
	numbers := a.Numbers
	switch {
	case len(numbers) == 0 && a.AllMatched:
		return c.matched()
	case len(numbers) == 0 && c.Message != nil && len(c.Message.Recent) == 1 && c.Memory.Query == nil:
		numbers = []models.Number{c.Message.Recent[0].Number}
	case len(numbers) == 0:
		return nil, Malformed("give numbers or all_matched")
	}
	if slices.Equal(numbers, []models.Number{0}) && c.openEntry() != nil {
		return []action.Target{{}}, nil
	}
	for _, number := range numbers {
		if err := c.Memory.requireShown(number); err != nil {
			return nil, err
		}
		target, _ := c.Memory.find(number)
		targets = union(targets, target)
	}
	return targets, nil
}

// matched lists the entries of the latest query. Those that were shown keep the version that was shown.
func (c *Context) matched() (targets []action.Target, err error) {
	q := c.Memory.Query
	if q == nil || picksByKindAlone(*q) {
		return nil, Malformed("all_matched needs a query first, which picks some entries and not all")
	}
	entries, more, err := c.Reader.Matching(*q, models.MaxBatch)
	if err != nil {
		return nil, fmt.Errorf("list the entries to change: %w", err)
	}
	if more {
		return nil, models.Refuse("too_many_picked", models.NumberArg(models.MaxBatch))
	}
	for _, e := range slices.DeleteFunc(entries, func(e *models.Entry) bool { return e.Masked }) {
		target, shown := c.Memory.find(e.Number)
		if !shown {
			target = action.Target{Number: e.Number, Version: e.Version}
		}
		targets = append(targets, target)
	}
	if len(targets) == 0 {
		return nil, Malformed("the latest query matched no entry that can be changed")
	}
	return targets, nil
}

func picksByKindAlone(q report.Query) bool {
	q.Kinds = nil
	return q.PicksAll()
}

// openEntry is the entry on the member's open card, or nil.
func (c *Context) openEntry() *models.Entry {
	if c.Message == nil || len(c.Message.Recent) == 0 || c.Message.Recent[0].Number != 0 {
		return nil
	}
	return c.Message.Recent[0]
}

func (c *Context) entry(number models.Number) (*models.Entry, error) {
	if number == 0 {
		return c.openEntry(), nil
	}
	return c.Reader.Entry(number)
}

// fill copies the changes that the person's words support. Models repeat what does not change, and fill in what nobody said.
func (a edit) fill(c *Context, change *action.Edit, old *models.Entry) (remarks []models.Message, err error) {
	if found, _ := c.findAmount(a.Amount); len(found) > 0 || !isAmountOf(old, a.Amount) {
		change.Amount = a.Amount
	}
	if a.Amount != "" || a.Currency != "" {
		change.Currency = a.Currency
		remarks = c.checkMoney(&change.Item, old.Paid.Currency)
	}
	if c.mentionsAccount(a.Account) {
		change.Account = a.Account
	}
	if c.pointsToCategory(a.Category, old.Description) {
		change.Category = a.Category
	}
	change.Tags, change.Untag = c.namedTags(a.Tags), c.namedTags(a.Untag)
	change.Payer = c.otherPayer(a.PaidBy)
	if c.isSpeaker(a.PaidBy) && old.Member != 0 && old.Member != c.speaker().ID {
		change.Payer = models.Speaker
	}
	if err := c.setChangedDay(&change.Draft, a.When, a.Date, old.Day); err != nil {
		return nil, err
	}
	// Some words of the old description only name the entry, unless nothing else is to change.
	repeatsOld := a.Description == models.Shorten(old.Description, summaryChars)
	namesEntry := holdsAll(models.Words(old.Description), models.Words(a.Description)) && !reflect.DeepEqual(change.Draft, models.Draft{})
	if c.mentions(a.Description) && !repeatsOld && (!namesEntry || c.Message == nil) {
		change.Description = a.Description
	}
	return remarks, nil
}
