package tools

import (
	"slices"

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

func (a receipt) run(d *Desk) (Result, error) {
	draft := a.draft()
	if parts := a.parts(d); len(parts) > 1 && !d.names(a.Category) {
		draft.Parts = parts
	} else if len(parts) == 1 && a.Category == "" {
		draft.Category = parts[0].Name
	}
	return d.add(draft, a.why)
}

// parts groups the lines by category. It gives none unless every category is the household's and they add up to the total.
func (a receipt) parts(d *Desk) (parts []models.Portion) {
	left := decimal.RequireFromString(a.Amount)
	for _, line := range a.Lines {
		found := models.Matching(models.Live(d.house().Categories), line.Category)
		if len(found) != 1 {
			return nil
		}
		size := decimal.RequireFromString(line.Amount)
		left = left.Sub(size)
		if i := slices.IndexFunc(parts, func(p models.Portion) bool { return p.Name == found[0].Name }); i >= 0 {
			parts[i].Amount = size.Add(decimal.RequireFromString(parts[i].Amount)).String()
		} else if size.IsPositive() {
			parts = append(parts, models.Portion{Name: found[0].Name, Amount: size.String()})
		}
	}
	if !left.IsZero() {
		return nil
	}
	return parts
}
