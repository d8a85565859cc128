package export

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tuppence/models"
	"tuppence/models/export/schema"
	"tuppence/models/money"
)

func record[ID ~int64](id ID) models.Record[ID] { return models.Record[ID]{ID: id} }

var house = &models.Household{
	Settings: models.Settings{Currency: "EUR"},
	Members:  []models.Member{{Record: record[models.MemberID](1), Name: "Ana"}, {Record: record[models.MemberID](2), Name: "Ben"}},
	Accounts: []models.Account{
		{Record: record[models.AccountID](1), Name: "Main", Kind: models.Bank, Currency: "EUR"},
		{Record: record[models.AccountID](2), Name: "Visa", Kind: models.Card, Currency: "USD"},
	},
	Categories: []models.Category{{Record: record[models.CategoryID](1), Name: "Food"}, {Record: record[models.CategoryID](2), Name: "Fun"}},
	Tags:       []models.Tag{{Record: record[models.TagID](1), Name: "rome"}},
	Debts: []models.Debt{
		{Record: record[models.DebtID](1), Person: "Alex", Currency: "EUR"},
		{Record: models.Record[models.DebtID]{ID: 2, Retired: true}, Person: "Sam", Currency: "EUR"},
	},
}

func euros(minor int64) money.Amount { return money.Amount{Minor: minor, Currency: "EUR"} }

func dollars(minor int64) money.Amount { return money.Amount{Minor: minor, Currency: "USD"} }

// lunch is an expense of 12.50 from Main, with a change made to it.
func lunch(change func(*models.Entry)) *models.Entry {
	e := &models.Entry{
		Number: 7, Version: 1, Day: "2026-03-02", Kind: models.Expense, Description: "lunch", Member: 1, Account: 1, Category: 1,
		Paid: euros(-1250), Charged: euros(-1250), Worth: euros(-1250),
	}
	change(e)
	return e
}

func encode(t *testing.T, format Format, e *models.Entry) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	encoder, err := format.encoder(&out, house)
	must(t, err)
	must(t, encoder.begin())
	must(t, encoder.add(e))
	must(t, encoder.finish())
	return &out
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// columns gives the row under the header, by column.
func columns(rows [][]string) map[string]string {
	values := map[string]string{}
	for i, value := range rows[1] {
		values[rows[0][i]] = value
	}
	return values
}

func csvColumns(t *testing.T, e *models.Entry) map[string]string {
	rows, err := csv.NewReader(encode(t, CSV, e)).ReadAll()
	must(t, err)
	return columns(rows)
}

func sheetColumns(t *testing.T, e *models.Entry, options excelize.Options) map[string]string {
	book, err := excelize.OpenReader(encode(t, XLSX, e))
	must(t, err)
	defer book.Close()
	rows, err := book.GetRows(sheetName, options)
	must(t, err)
	if !slices.Equal(rows[0], strings.Split(schema.Header, ",")) {
		t.Errorf("the header is %q", rows[0])
	}
	return columns(rows)
}

func TestEachKindOfEntry(t *testing.T) {
	for name, test := range map[string]struct {
		change   func(*models.Entry)
		columns  map[string]string
		postings []string
	}{
		"an expense": {
			func(e *models.Entry) { e.Tags = []models.TagID{1} },
			map[string]string{"number": "7", "date": "2026-03-02", "amount": "-12.50", "category": "Food", "tags": "rome", "rate": "", "details": ""},
			[]string{"assets:Main  -12.50 EUR", "expenses:Food  12.50 EUR"},
		},
		"in another currency": {
			func(e *models.Entry) { e.Account, e.Paid, e.Charged = 2, dollars(-2500), dollars(-2500) },
			map[string]string{"amount": "-25.00", "currency": "USD", "base_amount": "-12.50", "rate": "0.5", "rate_date": "", "account_kind": "card"},
			[]string{"expenses:Food  12.50 EUR", "liabilities:Visa  -25.00 USD @@ 12.50 EUR"},
		},
		"a transfer": {
			func(e *models.Entry) { e.Kind, e.Category, e.To, e.Received = models.Transfer, 0, 2, dollars(1400) },
			map[string]string{"category": "", "to_account": "Visa", "to_amount": "14.00", "to_currency": "USD"},
			[]string{"assets:Main  -12.50 EUR", "liabilities:Visa  14.00 USD @@ 12.50 EUR"},
		},
		"divided among categories": {
			func(e *models.Entry) {
				e.Category, e.Parts = 0, []models.Part{{Category: 1, Minor: 1000}, {Category: 2, Minor: 250}}
			},
			map[string]string{"details": `{"parts":[{"name":"Food","minor":1000},{"name":"Fun","minor":250}]}`},
			[]string{"assets:Main  -12.50 EUR", "expenses:Food  10.00 EUR", "expenses:Fun  2.50 EUR"},
		},
		"shared": {
			func(e *models.Entry) { e.Payer, e.Shares = 1, []models.Share{{Member: 2, Minor: 1250}} },
			map[string]string{"details": `{"payer":"Ana","shares":[{"name":"Ben","minor":1250}]}`},
			[]string{"assets:Main  -12.50 EUR", "expenses:Food  12.50 EUR"},
		},
		"a loan": {
			func(e *models.Entry) { e.Kind, e.Category, e.Debt = models.Loan, 0, 1 },
			map[string]string{"details": `{"debt":{"person":"Alex"}}`},
			[]string{"assets:Main  -12.50 EUR", "assets:loans:Alex  12.50 EUR"},
		},
		"a loan that was written off": {
			func(e *models.Entry) { e.Kind, e.Category, e.Debt = models.Loan, 0, 2 },
			map[string]string{"details": `{"debt":{"person":"Sam","written_off":true}}`},
			[]string{"assets:Main  -12.50 EUR", "equity:write-offs:Sam  12.50 EUR"},
		},
		"masked": {
			func(e *models.Entry) {
				e.Private, e.Tags = true, []models.TagID{1}
				*e = e.Mask()
			},
			map[string]string{"description": "", "category": "Private", "tags": "", "private": "true", "amount": "-12.50"},
			[]string{"assets:Main  -12.50 EUR", "expenses:Private  12.50 EUR"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := lunch(test.change)
			got := csvColumns(t, e)
			for column, want := range test.columns {
				if got[column] != want {
					t.Errorf("%s is %q, want %q", column, got[column], want)
				}
			}
			_, postings, _ := strings.Cut(strings.TrimSpace(encode(t, Hledger, e).String()), "\n    ")
			if lines := slices.Sorted(strings.SplitSeq(postings, "\n    ")); !slices.Equal(lines, test.postings) {
				t.Errorf("the postings are %q, want %q", lines, test.postings)
			}
		})
	}
}

func TestAJSONLine(t *testing.T) {
	const want = `{"id":"00000000-0000-0000-0000-000000000000","number":7,"version":1,"date":"2026-03-02","kind":"expense",` +
		`"description":"fish & <chips>","category":"Food","account":"Main","member":"Ana","tags":[],"private":false,` +
		`"amount":"-12.50","currency":"EUR","base_amount":"-12.50","base_currency":"EUR","rate":null,"rate_date":null,` +
		`"account_amount":"-12.50","account_currency":"EUR","account_kind":"bank"}` + "\n"
	if got := encode(t, JSONL, lunch(func(e *models.Entry) { e.Description = "fish & <chips>" })).String(); got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestTextStaysText(t *testing.T) {
	for _, test := range []struct{ text, inCSV, inSheet string }{
		{"=SUM(A1:A9)", "'=SUM(A1:A9)", "=SUM(A1:A9)"},
		{"@home", "'@home", "@home"},
		{"'=quoted", "''=quoted", "''=quoted"},
		{"'tis", "'tis", "'tis"},
		{"007", "007", "007"},
		{`<b> & "c", _x0041_ 日本`, `<b> & "c", _x0041_ 日本`, `<b> & "c", _x0041_ 日本`},
	} {
		e := lunch(func(e *models.Entry) { e.Description = test.text })
		if got := csvColumns(t, e)["description"]; got != test.inCSV {
			t.Errorf("CSV has %q, want %q", got, test.inCSV)
		}
		if got := sheetColumns(t, e, excelize.Options{})["description"]; got != test.inSheet {
			t.Errorf("the sheet has %q, want %q", got, test.inSheet)
		}
	}
}

func TestASheetHoldsExactAmountsAndDates(t *testing.T) {
	for _, test := range []struct {
		minor             int64
		day               models.Day
		amount, storedDay string
	}{
		{-1, "2026-03-02", "-0.01", "46083"},
		{-1999, "1900-03-01", "-19.99", "61"},
		{-money.MaxMinor, "1900-02-28", "-99999999999.99", "1900-02-28"},
	} {
		e := lunch(func(e *models.Entry) { e.Day, e.Paid, e.Worth = test.day, euros(test.minor), euros(test.minor) })
		stored, shown := sheetColumns(t, e, excelize.Options{RawCellValue: true}), sheetColumns(t, e, excelize.Options{})
		if stored["amount"] != test.amount || stored["date"] != test.storedDay || shown["date"] != string(test.day) {
			t.Errorf("%+v: the amount is %s, and the date is %s, shown as %s", test, stored["amount"], stored["date"], shown["date"])
		}
	}
}
