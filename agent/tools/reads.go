package tools

import (
	"cmp"
	"errors"
	"strings"

	"tuppence/models"
	"tuppence/models/report"
)

// Reading is what a read found, for the server to render.
type Reading interface{ reading() }

// Overview is a month by category.
type Overview struct{ report.Overview }

// Entries is the newest entries that a filter picks.
type Entries struct {
	Query report.Query
	report.Page
}

// Total is what the entries that a filter picks add to spending.
type Total struct{ report.Summary }

func (Overview) reading() {}
func (Entries) reading()  {}
func (Total) reading()    {}

// A list has defaultRows unless the model asks for more, and never more than maxRows.
const (
	defaultRows = 10
	maxRows     = 50
)

type overview struct {
	Month models.Month `json:"month,omitempty"`
}

func (a overview) run(tc *ToolContext) (Result, error) {
	month := cmp.Or(a.Month, tc.house().Payday.MonthOf(tc.Today))
	if err := knownMonth(month); err != nil {
		return Result{}, err
	}
	found, err := tc.Reader.Overview(month)
	return Result{Reading: Overview{found}}, err
}

func knownMonth(month models.Month) error {
	if _, ok := models.ParseMonth(string(month)); !ok {
		return models.Refuse("bad_date", models.TextArg(month))
	}
	return nil
}

// selection is a filter, by names.
type selection struct {
	Month    models.Month `json:"month,omitempty"`
	Since    models.Day   `json:"since,omitempty"`
	Until    models.Day   `json:"until,omitempty"`
	Query    string       `json:"query,omitempty"`
	Category string       `json:"category,omitempty"`
	Tag      string       `json:"tag,omitempty"`
	SpentBy  string       `json:"spent_by,omitempty"`
	Account  string       `json:"account,omitempty"`
}

func (s selection) filter(house *models.Household) (report.Query, error) {
	days, dayErr := s.days(house.Payday)
	category, categoryErr := pickNamed(models.Live(house.Categories), "category", s.Category)
	tag, tagErr := pickNamed(house.PublicTags(), "tag", strings.TrimPrefix(s.Tag, "#"))
	member, memberErr := pickNamed(house.Members, "member", s.SpentBy)
	account, accountErr := pickNamed(house.Accounts, "account", s.Account)
	q := report.Query{Days: days, Text: models.Shorten(models.OneLine(s.Query), 60), Member: member.ID, Account: account.ID}
	if category.ID != 0 {
		q.Categories = []models.CategoryID{category.ID}
	}
	if tag.ID != 0 {
		q.Tags = []models.TagID{tag.ID}
	}
	return q, errors.Join(dayErr, categoryErr, tagErr, memberErr, accountErr)
}

func (s selection) days(payday models.Payday) (models.Days, error) {
	if s.Since == "" && s.Until == "" {
		if s.Month == "" {
			return models.Days{}, nil
		}
		return payday.Days(s.Month), knownMonth(s.Month)
	}
	days := models.Days{From: cmp.Or(s.Since, models.FirstDay), To: cmp.Or(s.Until, models.LastDay)}
	for _, day := range []models.Day{days.From, days.To} {
		if _, ok := models.ParseDay(string(day)); !ok {
			return days, models.Refuse("bad_date", models.TextArg(day))
		}
	}
	if days.From > days.To {
		return days, malformed("since is after until")
	}
	return days, nil
}

// pickNamed is models.Pick, except that no name picks the zero record.
func pickNamed[T models.Named](records []T, noun, name string) (none T, err error) {
	if name == "" {
		return none, nil
	}
	return models.Pick(records, noun, name)
}

type transactions struct {
	selection
	Limit int `json:"limit,omitempty"`
}

func (a transactions) run(tc *ToolContext) (Result, error) {
	filter, err := a.filter(tc.house())
	if err != nil {
		return Result{}, err
	}
	page, err := tc.Reader.Find(filter, report.Cursor{}, min(cmp.Or(a.Limit, defaultRows), maxRows))
	return Result{Reading: Entries{filter, page}}, err
}

type total struct {
	selection
	By report.Grouping `json:"by,omitempty"`
}

func (a total) run(tc *ToolContext) (Result, error) {
	filter, err := a.filter(tc.house())
	if err != nil {
		return Result{}, err
	}
	filter.By = cmp.Or(a.By, report.ByCategory)
	summary, err := tc.Reader.Summarize(filter, tc.Today)
	return Result{Reading: Total{summary}}, err
}
