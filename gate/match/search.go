package match

import (
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// Around widens some days to all in which another source of their payments may be dated.
func Around(days models.Days) models.Days {
	return models.Days{From: days.From.Add(-MaxDaysApart), To: days.To.Add(MaxDaysApart)}
}

// Band is the amounts from Low to High, in minor units.
type Band struct{ Low, High int64 }

// bandAround gives the least and the most that another source may say of a payment of some amount.
func bandAround(minor int64) Band {
	size := abs(minor)
	low, high := size*(100-maxLoosePercent)/100, size*100/(100-maxLoosePercent)
	if minor < 0 {
		return Band{-high, -low}
	}
	return Band{low, high}
}

// Search says where to look for the other sources of what a person told.
type Search struct {
	Days []models.Day
	// Bands go from the widest to the narrowest, which is for books that hold very many payments of like amounts.
	Bands []Band
	// Typed is set if the payment was typed, and so cannot be another that was only typed.
	Typed bool
}

// Searches lists the searches for some payments that a person or a rule told, and for their sums.
func Searches(told []Payment) (all []Search) {
	add := func(p *Payment, bands ...Band) {
		first := models.FirstDay.Add(p.Day - maxDaysEarly).Time()
		search := Search{Bands: bands, Typed: p.Source == models.TypedSource}
		for i := range maxDaysEarly + maxDaysLate + 1 {
			search.Days = append(search.Days, models.DayOf(first.AddDate(0, 0, i)))
		}
		all = append(all, search)
	}
	for i := range told {
		p := &told[i]
		for _, a := range slices.Compact([]money.Amount{p.Amount, p.Price}) {
			exact, whole := Band{a.Minor, a.Minor}, unit(a.Currency)
			if isWhole(a) {
				add(p, bandAround(a.Minor), Band{a.Minor - whole, a.Minor + whole}, exact)
			} else {
				add(p, bandAround(a.Minor), exact)
			}
		}
	}
	for _, card := range cardsOf(groupsOf(told)) {
		for _, parts := range subsets(card) {
			add(parts[0].Payment, Band{sumOf(parts), sumOf(parts)})
		}
	}
	return all
}
