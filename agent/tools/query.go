package tools

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// A list has defaultRows unless the model asks for more, and never more than maxRows.
const (
	defaultRows = 10
	maxRows     = 50
)

// query is the one query, by names.
type query struct {
	When       string            `json:"when,omitempty" jsonschema:"A period in words, such as last month or March. It outranks since and until."`
	Since      string            `json:"since,omitempty" jsonschema:"The first day or month."`
	Until      string            `json:"until,omitempty" jsonschema:"The last day or month."`
	Categories []string          `json:"categories,omitempty" brief:"categories" jsonschema:"Any of these categories."`
	Text       string            `json:"text,omitempty" jsonschema:"Words of the description or payee."`
	Kind       models.Kind       `json:"kind,omitempty" jsonschema:"Without it, a sum is of spending and a list has every kind."`
	Tag        string            `json:"tag,omitempty"`
	Member     string            `json:"member,omitempty" jsonschema:"Whose entries."`
	Account    string            `json:"account,omitempty"`
	Over       string            `json:"over,omitempty" jsonschema:"Only entries worth more, in the household's currency."`
	Under      string            `json:"under,omitempty" brief:"-" jsonschema:"Only entries worth less."`
	By         report.Grouping   `json:"by,omitempty" jsonschema:"How to break a sum down. By month or week gives the average."`
	Compare    report.Comparison `json:"compare,omitempty" jsonschema:"The period to set the sum beside."`
	List       string            `json:"list,omitempty" jsonschema:"List the entries, with their numbers, in place of a sum."`
	Limit      int               `json:"limit,omitempty" brief:"-" jsonschema:"Rows in a list: 10 unless given, and 50 at most."`
}

var queryChoices = choices{
	"kind":    texts(models.Expense, models.Income, models.Refund, models.Transfer),
	"by":      texts(report.Groupings...),
	"compare": texts(report.WithPrevious, report.WithLastYear),
	"list":    {"latest", string(report.Largest)},
}

func texts[T ~string](values ...T) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

func (a query) run(c *Context) (Result, error) {
	q, err := a.resolve(c)
	if err != nil {
		return Result{}, err
	}
	if a.List == "" {
		lines, err := c.Commands.Sum(q)
		if len(q.Kinds) == 0 {
			q.Kinds = report.SpendingKinds()
		}
		c.Memory.Query = &q
		return Result{Lines: lines}, err
	}
	q.By, q.Compare = "", ""
	if a.List == string(report.Largest) {
		q.Order = report.Largest
	}
	// The versions are read before the page, so that a change in between gives a conflict.
	rows := min(cmp.Or(a.Limit, defaultRows), maxRows)
	found, err := c.Reader.Find(q, report.Cursor{}, rows)
	if err != nil {
		return Result{}, fmt.Errorf("list a query's entries: %w", err)
	}
	c.Memory.Show(found.Entries...)
	c.Memory.Query = &q
	lines, err := c.Commands.List(q, rows)
	if found.Next != (report.Cursor{}) {
		lines = slices.Insert(lines, 0, fmt.Sprintf("There are more than these %d.", rows))
	}
	return Result{Lines: lines}, err
}

func (a query) resolve(c *Context) (report.Query, error) {
	house := c.house()
	days, dayErr := a.days(c)
	member, memberErr := pickNamed(house.Members, "member", a.Member)
	account, accountErr := pickNamed(house.AccountsKnownTo(c.speaker()), "account", a.Account)
	tags, err := c.Reader.KnownTags(strings.TrimPrefix(a.Tag, "#"))
	if err != nil {
		return report.Query{}, err
	}
	tag, tagErr := pickNamed(tags, "tag", strings.TrimPrefix(a.Tag, "#"))
	amounts, amountErr := a.amounts(house.Currency)
	q := report.Query{
		Days: days, Member: member.ID, Account: account.ID, Amount: amounts, By: a.By, Compare: a.Compare,
		Text: models.Shorten(models.OneLine(a.Text), 60),
	}
	if err := errors.Join(dayErr, memberErr, accountErr, tagErr, amountErr); err != nil {
		return q, err
	}
	if tag.ID != 0 {
		q.Tags = []models.TagID{tag.ID}
	}
	if a.Kind == models.Expense {
		q.Kinds = report.SpendingKinds() // What was spent is net of refunds, as on every page.
	} else if a.Kind != "" {
		q.Kinds = []models.Kind{a.Kind}
	}
	for _, name := range a.Categories {
		category, err := models.Pick(models.Live(house.Categories), "category", name)
		if err != nil {
			return q, err
		}
		q.Categories = union(q.Categories, category.ID)
	}
	if q.Compare != "" && (q.Span().From == models.FirstDay || q.Span().To == models.LastDay) {
		return q, Malformed("compare needs a period with both ends")
	}
	return q, c.checkText(q.Text)
}

// checkText refuses words that no entry has. A model may have made them up, and their sum of zero would pass for an answer.
func (c *Context) checkText(text string) error {
	if text == "" {
		return nil
	}
	found, err := c.Reader.Mentions(text)
	if err != nil {
		return fmt.Errorf("look for a query's text: %w", err)
	}
	if !found {
		return Malformed("no entry has the text %q: leave text out, try another word, or say that there is none", text)
	}
	return nil
}

func (a query) days(c *Context) (models.Days, error) {
	if days, ok := c.Words.Period(a.When); ok {
		return days, nil
	}
	if a.Since == "" && a.Until == "" {
		if a.When != "" {
			return models.Days{}, Malformed("when is no period: leave it out for all time, or give since and until as YYYY-MM-DD")
		}
		return models.Days{}, nil
	}
	since, sinceErr := c.dayOrMonth(a.Since)
	until, untilErr := c.dayOrMonth(a.Until)
	days := models.Days{From: since.From, To: until.To}
	if err := errors.Join(sinceErr, untilErr); err != nil {
		return days, err
	}
	if days.From > days.To {
		return days, Malformed("since is after until")
	}
	return days, nil
}

// dayOrMonth gives the days that a date stands for. No date stands for all days.
func (c *Context) dayOrMonth(text string) (models.Days, error) {
	if text == "" {
		return models.AllDays, nil
	}
	if day, ok := models.ParseDay(text); ok {
		return models.Days{From: day, To: day}, nil
	}
	if month, ok := models.ParseMonth(text); ok {
		return c.house().Payday.Days(month), nil
	}
	return models.Days{}, Malformed("there is no date %s", text)
}

func (a query) amounts(currency money.Currency) (report.AmountRange, error) {
	over, overErr := money.Exact(decimal.RequireFromString(cmp.Or(a.Over, "0")), currency)
	under, underErr := money.Exact(decimal.RequireFromString(cmp.Or(a.Under, "0")), currency)
	if overErr != nil || underErr != nil || under.Minor == 1 {
		return report.AmountRange{}, Malformed("over and under must be amounts in %s", currency)
	}
	// The range includes both its ends, and an end of zero is open.
	var amounts report.AmountRange
	if over.Minor > 0 {
		amounts.MinMinor = over.Minor + 1
	}
	if under.Minor > 0 {
		amounts.MaxMinor = under.Minor - 1
	}
	return amounts, nil
}

// pickNamed is models.Pick, except that no name picks the zero record.
func pickNamed[T models.Named](records []T, noun, name string) (none T, err error) {
	if name == "" {
		return none, nil
	}
	return models.Pick(records, noun, name)
}
