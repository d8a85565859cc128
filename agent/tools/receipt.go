package tools

import (
	"github.com/shopspring/decimal"

	"tuppence/models"
)

// receipt is an expense read from a photo, with its lines.
type receipt struct {
	expense
	Lines []receiptLine `json:"lines,omitempty"`
}

type receiptLine struct {
	Amount   string `json:"amount"`
	Category string `json:"category"`
}

func (a receipt) run(tc *ToolContext) (Result, error) {
	draft := a.draft()
	if parts := a.parts(tc); len(parts) > 1 && !tc.mentions(a.Category) {
		draft.Parts = parts
	} else if len(parts) == 1 && a.Category == "" {
		draft.Category = parts[0].Name
	}
	return tc.add(draft, a.rationale)
}

// parts sums the lines by category. It gives none unless every category is the
// household's, none comes to less than nothing, and they add up to the total.
func (a receipt) parts(tc *ToolContext) (parts []models.Portion) {
	var names []string
	sums, left := map[string]decimal.Decimal{}, decimal.RequireFromString(a.Amount)
	for _, line := range a.Lines {
		found := models.Matching(models.Live(tc.house().Categories), line.Category)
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
