package question_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tuppence/bot/lang"
	"tuppence/bot/phrase/question"
	"tuppence/models"
)

// today is a Wednesday.
const today models.Day = "2026-11-18"

// books holds entries with these descriptions, and the tag #rome.
type books []string

func (b books) Mentions(text string) (bool, error) {
	return slices.ContainsFunc(b, func(description string) bool {
		return !slices.ContainsFunc(models.Words(text), func(word string) bool { return !strings.Contains(" "+description, " "+word) })
	}), nil
}

func (books) VisibleTag(name string) (models.TagID, error) {
	if name == "rome" {
		return 1, nil
	}
	return 0, nil
}

func household(locale string) *models.Household {
	language := locale[:2]
	house := &models.Household{Settings: models.Settings{Currency: "EUR", Locale: locale, Payday: 1}}
	for i, key := range append(slices.Clone(models.EverydayCategories), "") {
		c := models.Category{Name: "Pets", Builtin: key}
		if key != "" {
			c.Name = lang.WordingOf(language).Text("category." + key)
		}
		c.ID = models.CategoryID(i + 1)
		house.Categories = append(house.Categories, c)
	}
	accounts := map[string]string{
		"en": "Checking Cash Visa Savings", "de": "Giro Bargeld Visa Tagesgeld", "es": "Corriente Efectivo Visa Ahorros",
		"fr": "Courant Espèces Visa Livret", "pt": "Corrente Dinheiro Visa Poupança",
	}
	for i, name := range strings.Fields(accounts[language]) {
		a := models.Account{Name: name, Kind: []models.AccountKind{models.Bank, models.Cash, models.Card, models.Savings}[i], Currency: "EUR"}
		a.ID = models.AccountID(i + 1)
		house.Accounts = append(house.Accounts, a)
	}
	for i, name := range []string{"Ana", "Ben"} {
		m := models.Member{Name: name, Role: models.Adult}
		m.ID = models.MemberID(i + 1)
		house.Members = append(house.Members, m)
	}
	house.Tags = []models.Tag{{Name: "rome"}}
	house.Tags[0].ID = 1
	return house
}

func readerFor(locale string) (question.Reader, *models.Household) {
	house := household(locale)
	entries := books{"lidl", "ikea", "amazon", "starbucks", "netflix", "coffee", "room 101", "best buy", "top up", "birthday card", "uber"}
	return question.For(house, house.Members[0], today, entries), house
}

// describe writes a query's filters in a short form that the tests' tables use. Dates end today at the latest.
func describe(house *models.Household, r question.Reading) string {
	var parts []string
	add := func(condition bool, part any) {
		if condition {
			parts = append(parts, fmt.Sprint(part))
		}
	}
	span := func(days models.Days) string {
		return strings.ReplaceAll(string(days.From+".."+min(days.To, today)), "2026-", "")
	}
	q := r.Query
	add(len(q.Kinds) > 0 && q.Kinds[0] != models.Expense, strings.Trim(fmt.Sprint(q.Kinds), "[]"))
	add(q.Order != "", q.Order)
	add(r.Limit > 0, r.Limit)
	for _, id := range q.Categories {
		add(true, strings.ToLower(slices.DeleteFunc([]string{house.Category(id).Builtin, house.Category(id).Name}, func(s string) bool { return s == "" })[0]))
	}
	add(q.Text != "", "'"+strings.ToLower(q.Text)+"'")
	add(len(q.Tags) > 0, "#rome")
	add(q.Member != 0, house.Member(q.Member).Name)
	add(q.Account != 0, house.Account(q.Account).Kind)
	add(q.Amount.MinMinor != 0, fmt.Sprint(">=", q.Amount.MinMinor))
	add(q.Amount.MaxMinor != 0, fmt.Sprint("<=", q.Amount.MaxMinor))
	add(q.Days != models.Days{}, span(q.Days))
	add(q.By != "", "by "+q.By)
	add(q.Compare != "", "vs "+span(q.Baseline(house.Payday)))
	return strings.Join(parts, " ")
}

var filters = map[string]string{
	"":                                  "",
	"last week":                         "11-09..11-15",
	"142.10":                            ">=14210 <=14210",
	"for groceries last month":          "groceries 10-01..10-31",
	"Health 2026-04":                    "health 04-01..04-30",
	"over 100":                          ">=10001",
	"under €20 coffee":                  "'coffee' <=1999",
	"between 10 and 20":                 ">=1000 <=2000",
	"50-100 visa":                       "card >=5000 <=10000",
	"amazon 2026 by month":              "'amazon' 01-01..11-18 by month",
	"by payee 2025 ben":                 "Ben 2025-01-01..2025-12-31 by payee",
	"income this year":                  "income 01-01..11-18",
	"groceries, pets and eating out":    "groceries pets eating_out",
	"#rome largest":                     "largest #rome",
	"trip to rome":                      "'trip to rome'",
	"room 101":                          "'room 101'",
	"top up":                            "'top up'",
	"card":                              "'card'",
	"restaurants":                       "eating_out",
	`"travel" march`:                    "'travel' 03-01..03-31",
	"coffee since 16 march":             "'coffee' 03-16..11-18",
	"from 2026-01-01 to 2026-03-15":     "01-01..03-15",
	"until 2025":                        "1900-01-01..2025-12-31",
	"october vs previous":               "10-01..10-31 vs 09-01..09-30",
	"october vs last year":              "10-01..10-31 vs 2025-10-01..2025-10-31",
	"this month vs last month":          "11-01..11-18 vs 10-01..10-18",
	"groceries march vs june":           "groceries 03-01..03-31 vs 06-01..06-30",
	"q1 2025 by week":                   "2025-01-01..2025-03-31 by week",
	"%":                                 "'%'",
	"therapist":                         "'therapist'",
	"2026-02-30":                        "bad_date",
	"from 2026-03-15 to 2026-01-01":     "backwards_dates",
	"march june":                        "unknown_words",
	"by colour":                         "unknown_words",
	"#paris":                            "none_yet",
	"over 20 usd":                       "filter_currency",
	strings.Repeat("coffee march ", 60): "long_filter",
}

func TestFilter(t *testing.T) {
	reader, house := readerFor("en-GB")
	for text, want := range filters {
		reading, err := reader.Filter(text)
		got := describe(house, reading)
		if refusal, ok := errors.AsType[*models.Refusal](err); ok {
			got = string(refusal.Reason)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
