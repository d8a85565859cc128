package grid

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"tuppence/models/export/schema"

	"github.com/google/uuid"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/models"
	"tuppence/models/money"
)

// ownHeadings allows for a spreadsheet in which "base_amount" has become "Base Amount".
func ownHeadings(header Row) []string {
	names := headings(header)
	for i, name := range names {
		names[i] = strings.ReplaceAll(name, " ", "_")
	}
	return names
}

// isOwnHeader goes by the columns that no bank writes together, in any order.
func isOwnHeader(r Row) bool {
	return hasAll(ownHeadings(r), "id", "version", "kind", "base_amount", "base_currency", "rate_date")
}

func readOwn(t Table, header Row, opts bank.Options) (*bank.Statement, error) {
	s := &bank.Statement{Format: bank.Tuppence}
	all, err := readRecords(s, t, header, ownHeadings(header), "date", opts)
	if err != nil {
		return nil, err
	}
	s.Export = &bank.Export{Count: all.count, Rows: func(yield func(bank.Own, error) bool) {
		for r := range all.each {
			if !yield(r.own()) {
				return
			}
		}
	}}
	return s, nil
}

func (r *record) own() (bank.Own, error) {
	row := bank.Own{
		Line: r.Line, Day: r.day("date"), Kind: models.Kind(r.text("kind")), Description: r.ownText("description"), Category: r.ownText("category"),
		Member: r.ownText("member"), Tags: strings.Fields(r.ownText("tags")),
		Paid: r.ownAmount("amount", "currency"), Worth: r.ownAmount("base_amount", "base_currency"),
		Account: bank.Side{Name: r.ownText("account"), Kind: models.AccountKind(r.text("account_kind")), Amount: r.ownAmount("account_amount", "account_currency")},
		To:      bank.Side{Name: r.ownText("to_account"), Kind: models.AccountKind(r.text("to_kind")), Amount: r.ownAmount("to_amount", "to_currency")},
	}
	number, _ := strconv.ParseInt(r.text("number"), 10, 64) // It serves only to find a refund's purchase.
	row.Number = models.Number(number)
	var idErr, privateErr error
	row.ID, idErr = uuid.Parse(r.text("id"))
	row.Private, privateErr = strconv.ParseBool(cmp.Or(r.text("private"), "false"))
	// A stated balance that the books agree with has an adjustment of zero.
	if row.Paid.Minor == 0 && (row.Kind != models.Adjustment || row.Paid.Currency == "") {
		r.refuse(bank.BadAmount, "amount")
	}
	kinds := []models.Kind{models.Expense, models.Income, models.Refund, models.Transfer, models.Loan, models.Repayment, models.Adjustment}
	if r.err == nil && (idErr != nil || row.ID == uuid.Nil || privateErr != nil || !slices.Contains(kinds, row.Kind) ||
		row.Account.Name == "" || !readDetails(&row.Details, r.cell("details"))) {
		r.err = bank.RefuseLine(bank.BadRow, r.Line)
	}
	return row, r.err
}

func (r *record) ownText(heading string) string {
	text := scan.OneLine(r.cell(heading))
	if schema.RunsAsFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}

// ownAmount takes either decimal mark, as a spreadsheet saves them again in its own way. An
// export never groups thousands, so 1,200 is refused unless its currency has three decimals.
func (r *record) ownAmount(amountHeading, currencyHeading string) money.Amount {
	n := r.number(amountHeading, currencyHeading)
	if n == (field.Number{}) {
		return money.Amount{}
	}
	a, err := n.Value(n.Doubt).In(n.Currency)
	if n.Currency == "" {
		r.refuse(bank.BadCurrency, currencyHeading)
	} else if err != nil || n.Doubt != "" && n.Currency.Digits() < 3 {
		r.refuse(bank.BadAmount, amountHeading)
	}
	return a
}

// maxRateExponent keeps a rate such as 1e999999999 away from the arithmetic, and maxDetailsBytes one of as many digits.
const (
	maxRateExponent = 30
	maxDetailsBytes = 32 << 10
)

func readDetails(d *schema.Details, cell string) bool {
	if cell != "" && (len(cell) > maxDetailsBytes || json.Unmarshal([]byte(cell), d) != nil) {
		return false
	}
	isDay := func(day models.Day) bool {
		_, ok := models.ParseDay(string(day))
		return ok
	}
	return !slices.ContainsFunc(d.Rates, func(r models.Rate) bool {
		from, to := int(r.FromUnits.Exponent()), int(r.ToUnits.Exponent())
		return !isDay(r.Day) || r.Source != scan.OneLine(r.Source) || max(from, -from, to, -to) > maxRateExponent
	}) && !slices.ContainsFunc(d.Bank, func(l schema.BankLine) bool { return !isDay(l.Day) }) &&
		!slices.ContainsFunc(slices.Concat(d.Parts, d.Shares), func(p schema.Portion) bool { return p.Minor > money.MaxMinor })
}
