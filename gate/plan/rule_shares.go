package plan

import (
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// Weigh checks a split that is to serve many entries, and gives each sharer's weight. Exact amounts must add up to the whole.
func (p *Planner) Weigh(whole money.Amount, split *models.Split) ([]models.Share, error) {
	if !slices.ContainsFunc(split.Among, func(p models.Portion) bool { return p.Amount != "" }) {
		whole.Minor = 720_000 // Any usual number of people or percentages divides it evenly.
	}
	b := &builder{Planner: p, item: &Item{}, entry: &models.Entry{Kind: models.Expense, Member: p.Actor.ID, Paid: whole.Neg()}}
	shares, err := b.shares(split)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(shares, func(s models.Share) bool { return s.Member == 0 }) {
		return nil, models.Refuse("rule_friend")
	}
	if slices.ContainsFunc(shares, func(s models.Share) bool { return s.Minor > maxWeight }) {
		shares = rescaled(money.Amount{Minor: maxWeight}, shares, shareSize)
	}
	return shares, nil
}
