package tools

import (
	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
)

// receipt is an expense read from a photo, with its lines.
type receipt struct {
	reason
	Kind        models.Kind    `json:"kind,omitempty"`
	Amount      string         `json:"amount"`
	Description string         `json:"description"`
	Currency    money.Currency `json:"currency,omitempty"`
	When        string         `json:"when,omitempty" brief:"-"`
	Date        models.Day     `json:"date,omitempty"`
	Category    string         `json:"category,omitempty" brief:"categories"`
	Account     string         `json:"account,omitempty"`
	PaidBy      string         `json:"paid_by,omitempty"`
	Split       bool           `json:"split,omitempty"`
	Tags        []string       `json:"tags,omitempty"`
	Lines       []receiptLine  `json:"lines,omitempty"`
}

var receiptChoices = choices{"kind": texts(models.Expense, models.Refund)}

type receiptLine struct {
	Amount   string `json:"amount"`
	Category string `json:"category"`
}

func (a receipt) run(c *Context) (Result, error) {
	draft, err := entry{
		Kind: string(a.Kind), Amount: a.Amount, Description: a.Description, Currency: a.Currency, Date: a.Date,
		Category: a.Category, Account: a.Account, PaidBy: a.PaidBy, Split: a.Split, Tags: a.Tags,
	}.draft(c)
	if err != nil {
		return Result{}, err
	}
	if parts := a.parts(c); len(parts) > 1 && !c.mentions(a.Category) {
		draft.Parts = parts
	} else if len(parts) == 1 && a.Category == "" {
		draft.Category = parts[0].Name
	}
	return c.add(draft, a.When, a.reason)
}

// parts sums the lines by category. It gives none unless every category is the
// household's, none comes to less than nothing, and they add up to the total.
func (a receipt) parts(c *Context) (parts []models.Portion) {
	var names []string
	sums, left := map[string]decimal.Decimal{}, decimal.RequireFromString(a.Amount)
	for _, line := range a.Lines {
		found := models.Matching(models.Live(c.house().Categories), line.Category)
		if len(found) != 1 {
			return nil
		}
		name, size := found[0].Name, decimal.RequireFromString(line.Amount)
		names = union(names, name)
		sums[name] = sums[name].Add(size)
		left = left.Sub(size)
	}
	for _, name := range names {
		if sum := sums[name]; sum.IsNegative() || !left.IsZero() {
			return nil
		} else if sum.IsPositive() {
			parts = append(parts, models.Portion{Name: name, Amount: sum.String()})
		}
	}
	return parts
}
