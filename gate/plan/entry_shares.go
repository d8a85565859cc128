package plan

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// maxWeight keeps a weight from overflowing a sum.
const maxWeight = 1_000_000

// divide turns portions into sizes that add up to the whole.
func divide(whole money.Amount, portions []models.Portion) ([]int64, error) {
	sizes := make([]int64, len(portions))
	if !slices.ContainsFunc(portions, func(p models.Portion) bool { return p.Amount != "" }) {
		for i, p := range portions {
			sizes[i] = min(max(p.Weight, 1), maxWeight)
		}
		return money.Allocate(whole.Minor, sizes), nil
	}
	stated := money.Amount{Currency: whole.Currency}
	var open []int
	for i, p := range portions {
		if p.Amount == "" {
			open = append(open, i)
			continue
		}
		size, err := PositiveAmount(p.Amount, whole.Currency)
		if err != nil {
			return nil, err
		}
		sizes[i] = size.Minor
		stated.Minor += size.Minor
	}
	if stated.Minor > whole.Minor || len(open) == 0 && stated != whole {
		return nil, models.Refuse("does_not_add_up", models.AmountArg(stated), models.AmountArg(whole))
	}
	if len(open) > 0 {
		for i, size := range money.Allocate(whole.Minor-stated.Minor, slices.Repeat([]int64{1}, len(open))) {
			sizes[open[i]] = size
		}
	}
	return sizes, nil
}

// rescaled divides a whole in the proportions of an earlier division.
func rescaled[T any](whole money.Amount, earlier []T, size func(*T) *int64) []T {
	if len(earlier) == 0 {
		return nil
	}
	portions, weights := slices.Clone(earlier), make([]int64, len(earlier))
	for i := range portions {
		weights[i] = *size(&portions[i])
	}
	for i, minor := range money.Allocate(whole.Minor, weights) {
		*size(&portions[i]) = minor
	}
	return portions
}

func partSize(part *models.Part) *int64    { return &part.Minor }
func shareSize(share *models.Share) *int64 { return &share.Minor }

func (b *builder) setParts() error {
	it, e := b.item, b.entry
	e.Category = 0
	if e.Paid.Minor == 0 {
		return nil
	}
	if len(it.Parts) == 0 {
		e.Parts = rescaled(e.Paid.Abs(), e.Parts, partSize)
		return nil
	}
	if len(it.Parts) > MaxOptions {
		return TooMany("categories", MaxOptions)
	}
	sizes, err := divide(e.Paid.Abs(), it.Parts)
	e.Parts = make([]models.Part, len(sizes))
	for i := 0; i < len(sizes) && err == nil; i++ {
		e.Parts[i].Minor = sizes[i]
		if e.Private && it.Parts[i].Name != "" && b.isNewCategory(it.Parts[i].Name) {
			return models.Refuse("private_category", models.TextArg(models.Shorten(it.Parts[i].Name, MaxNameChars)))
		}
		e.Parts[i].Category, err = b.CategoryNamed(it.Parts[i].Name)
	}
	return err
}

func (b *builder) setShares() (err error) {
	it, e := b.item, b.entry
	switch {
	case it.Split != nil && !e.Spends():
		return models.Refuse("only_costs_split")
	case e.Kind == models.Income:
		e.Payer, e.Shares = 0, nil
	case e.Paid.Minor == 0:
	case it.Split != nil:
		e.Shares, err = b.shares(it.Split)
	case len(e.Shares) > 0:
		e.Shares = rescaled(e.Paid.Abs(), e.Shares, shareSize)
	}
	// An edit that keeps the account keeps who paid, whoever's the account has since become.
	keepsPayer := b.old != nil && b.old.Account == e.Account && it.Split == nil && it.Payer == ""
	if !e.Spends() || len(e.Shares) == 0 || keepsPayer {
		return err
	}
	if err != nil {
		return err
	}
	var purchase *models.Entry
	if e.RefundOf != 0 {
		if purchase, err = b.Reader.Purchase(e.RefundOf); err != nil {
			return err
		}
	}
	e.Payer = b.payerOf(e, purchase)
	if err := b.oweToHousehold(); err != nil {
		return err
	}
	if account := b.House.Account(e.Account); account.Joint && !e.IsPartlySpent() {
		b.Note("note.joint", models.TextArg(account.Name))
	}
	return nil
}

// payerOf is who is owed a shared cost, or who holds a shared refund of a purchase. It is nobody for a joint account.
func (p *Planner) payerOf(e, purchase *models.Entry) models.MemberID {
	account := p.House.Account(e.Account)
	switch {
	case account.Joint:
		return 0
	case purchase != nil:
		// The money goes back to whoever paid, not to whoever reports it.
		return cmp.Or(account.OwnerID, purchase.Payer, e.Member)
	}
	return cmp.Or(account.OwnerID, e.Member)
}
