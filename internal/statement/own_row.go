package statement

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"tuppence/models"
	"tuppence/models/money"
)

// OwnColumns is the header of Tuppence's own export.
const OwnColumns = "id,number,version,date,kind,description,category,account,member,tags,private,amount,currency," +
	"base_amount,base_currency,rate,rate_date,account_amount,account_currency,account_kind,to_account,to_amount,to_currency,to_kind,details"

// MaskedCategory is the category that an export gives a private entry.
const MaskedCategory = "Private"

// Own is a row of Tuppence's own export: an entry, with names in place of IDs.
type Own struct {
	Line        int           `json:"line"`
	ID          uuid.UUID     `json:"id"`
	Number      models.Number `json:"-"`
	Day         models.Day    `json:"day"`
	Kind        models.Kind   `json:"kind"`
	Description string        `json:"text,omitempty"`
	Category    string        `json:"category,omitempty"`
	Member      string        `json:"member,omitempty"`
	Tags        []string      `json:"tags,omitempty"`
	Private     bool          `json:"private,omitempty"`
	Paid        money.Amount  `json:"paid"`
	Worth       money.Amount  `json:"worth"`
	Account     Side          `json:"account"`
	To          Side          `json:"to,omitzero"`
	// Purchase is the ID of the row that RefundOf numbers. The importer fills it in.
	Purchase uuid.UUID `json:"purchase,omitzero"`
	Details
}

// Side is an account, and what an entry adds to it.
type Side struct {
	Name   string             `json:"name"`
	Kind   models.AccountKind `json:"kind,omitempty"`
	Amount money.Amount       `json:"amount,omitzero"`
}

// Details is the export's last column, in JSON: what only some entries have.
type Details struct {
	Rates    []models.Rate `json:"rates,omitempty"`
	Parts    []Portion     `json:"parts,omitempty"`
	Payer    string        `json:"payer,omitempty"`
	Shares   []Portion     `json:"shares,omitempty"`
	Debt     *Debt         `json:"debt,omitempty"`
	RefundOf models.Number `json:"refund_of,omitempty"`
	Bank     []BankLine    `json:"bank,omitempty"`
}

// Portion is a category's or a member's part, in minor units of the currency paid.
type Portion struct {
	Name  string `json:"name"`
	Minor int64  `json:"minor"`
}

// Debt is the outsider on the other side of a loan.
type Debt struct {
	Person   string     `json:"person"`
	Borrowed bool       `json:"borrowed,omitempty"`
	Due      models.Day `json:"due,omitempty"`
}

// BankLine is a statement's line that an entry stands for, in its account or, with To, in the receiving one.
type BankLine struct {
	Day models.Day `json:"day"`
	Key int64      `json:"key"`
	To  bool       `json:"to,omitempty"`
	App bool       `json:"app,omitempty"`
}

// RunsAsFormula reports whether a spreadsheet would run the text, once any apostrophes before it are gone.
// An export puts one more apostrophe before such text, and reading takes one off.
func RunsAsFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0
}

func (r *appRow) ownText(heading string) string {
	text := oneLine(r.Cell(heading))
	if RunsAsFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}

func (r *appRow) ownAmount(amountHeading, currencyHeading string) money.Amount {
	sum := r.sum(amountHeading, currencyHeading)
	if sum == (Sum{}) {
		return money.Amount{}
	}
	a, err := sum.Amount.In(sum.Currency)
	if sum.Currency == "" {
		r.refuse(BadCurrency, currencyHeading)
	} else if err != nil {
		r.refuse(BadAmount, amountHeading)
	}
	return a
}

// Own reads one of the export's rows.
func (e *Export) Own(record Record) (Own, error) {
	r := &appRow{Record: record, mark: Point}
	if strings.Contains(r.Cell("amount"), ",") { // Saved again by a spreadsheet that writes decimal commas.
		r.mark = Comma
	}
	row := Own{
		Line: r.Number, Kind: models.Kind(r.text("kind")), Description: r.ownText("description"), Category: r.ownText("category"),
		Member: r.ownText("member"), Tags: strings.Fields(r.ownText("tags")),
		Paid: r.ownAmount("amount", "currency"), Worth: r.ownAmount("base_amount", "base_currency"),
		Account: Side{r.ownText("account"), models.AccountKind(r.text("account_kind")), r.ownAmount("account_amount", "account_currency")},
		To:      Side{r.ownText("to_account"), models.AccountKind(r.text("to_kind")), r.ownAmount("to_amount", "to_currency")},
	}
	number, _ := strconv.ParseInt(r.text("number"), 10, 64) // It serves only to find a refund's purchase.
	row.Number = models.Number(number)
	var idErr, privateErr, dayErr error
	row.ID, idErr = uuid.Parse(r.text("id"))
	row.Private, privateErr = strconv.ParseBool(cmp.Or(r.text("private"), "false"))
	row.Day, dayErr = e.days.day(r.text("date"), r.Number)
	r.err = cmp.Or(dayErr, r.err)
	if row.Paid.Minor == 0 {
		r.refuse(BadAmount, "amount")
	}
	kinds := []models.Kind{models.Expense, models.Income, models.Refund, models.Transfer, models.Loan, models.Repayment, models.Adjustment}
	if r.err == nil && (idErr != nil || row.ID == uuid.Nil || privateErr != nil || !slices.Contains(kinds, row.Kind) ||
		row.Account.Name == "" || !row.readDetails(r.Cell("details"))) {
		r.err = refuseLine(BadRow, r.Number)
	}
	return row, r.err
}

// maxRateExponent keeps a rate such as 1e999999999 away from the arithmetic, and maxDetailsBytes one of as many digits.
const (
	maxRateExponent = 30
	maxDetailsBytes = 32 << 10
)

func (d *Details) readDetails(cell string) bool {
	if cell != "" && (len(cell) > maxDetailsBytes || json.Unmarshal([]byte(cell), d) != nil) {
		return false
	}
	isDay := func(day models.Day) bool {
		_, ok := models.ParseDay(string(day))
		return ok
	}
	return !slices.ContainsFunc(d.Rates, func(r models.Rate) bool {
		from, to := int(r.FromUnits.Exponent()), int(r.ToUnits.Exponent())
		return !isDay(r.Day) || r.Source != oneLine(r.Source) || max(from, -from, to, -to) > maxRateExponent
	}) && !slices.ContainsFunc(d.Bank, func(l BankLine) bool { return !isDay(l.Day) }) &&
		!slices.ContainsFunc(slices.Concat(d.Parts, d.Shares), func(p Portion) bool { return p.Minor > money.MaxMinor })
}
