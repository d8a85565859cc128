package report

import (
	"slices"

	"tuppence/models"
)

// BudgetStanding is how one budget stands in one month, in the household's currency.
type BudgetStanding struct {
	models.BudgetTarget
	Month  models.Month
	Yearly bool
	// Days is the time that the limit is for: the month, the year or the trip. It is zero for a tag with no trip.
	Days       models.Days
	LimitMinor int64
	// CarriedMinor is the earlier months' surplus or, if negative, their overspend.
	CarriedMinor int64
	// MovedMinor came from other budgets or, if negative, went to them.
	MovedMinor int64
	// SpentMinor is for a yearly budget that of the year up to the end of Month, and for a trip all of the trip's.
	SpentMinor int64
}

// AvailableMinor is all that may be spent.
func (s BudgetStanding) AvailableMinor() int64 { return s.LimitMinor + s.CarriedMinor + s.MovedMinor }

// LeftMinor is negative once the budget is overspent.
func (s BudgetStanding) LeftMinor() int64 { return s.AvailableMinor() - s.SpentMinor }

// Reached reports whether spending has come to a percentage of what is available.
func (s BudgetStanding) Reached(percent int64) bool {
	return s.SpentMinor > 0 && s.SpentMinor*100 >= s.AvailableMinor()*percent
}

// Monthly reports whether the limit is for one month.
func (s BudgetStanding) Monthly() bool { return !s.Yearly && s.TagID == 0 }

// FirstMonth is the month in which the limit started afresh. It is empty for a trip.
func (s BudgetStanding) FirstMonth() models.Month {
	switch {
	case s.TagID != 0:
		return ""
	case s.Yearly:
		return s.Month.Add(1 - int(s.Month.Time().Month()))
	}
	return s.Month
}

// Budgets reads a month's budgets: those of some targets or, with none given, all but those of trips that
// belong to other months. Private entries never count, and a child is shown nothing. Where there is no budget it makes no query.
func (r Reader) Budgets(month models.Month, only ...models.BudgetTarget) (standings []BudgetStanding, err error) {
	if r.audience.only() != 0 {
		return nil, nil
	}
	allowances := r.House.Allowances(month, only...)
	spending := newBudgetSpending(r, allowances)
	for _, budget := range allowances {
		s := BudgetStanding{BudgetTarget: budget.BudgetTarget, Month: month, Yearly: budget.Yearly, LimitMinor: budget.LimitMinor}
		listed := true
		if s.TagID == 0 {
			err = r.fillStanding(&s, spending)
		} else {
			listed, err = r.fillTripStanding(&s, budget.Since)
		}
		if err != nil {
			return nil, err
		}
		if listed || len(only) > 0 {
			standings = append(standings, s)
		}
	}
	return standings, nil
}

func (r Reader) fillStanding(s *BudgetStanding, spending *budgetSpending) (err error) {
	first, payday := s.FirstMonth(), r.House.Payday
	s.Days = payday.Days(first)
	if s.Yearly {
		s.Days.To = payday.Days(first.Add(11)).To
	}
	s.MovedMinor = r.House.Moved(s.BudgetTarget, first, s.Month)
	if s.SpentMinor, err = spending.of(s.CategoryID, first, s.Month); err != nil {
		return err
	}
	since, limitsMinor := r.House.CarryRun(s.BudgetTarget, s.Month)
	if since == s.Month {
		return nil
	}
	earlierMinor, err := spending.of(s.CategoryID, since, s.Month.Add(-1))
	s.CarriedMinor = limitsMinor - earlierMinor
	return err
}

// fillTripStanding also reports whether the trip belongs in its month's list: from when its budget
// was set until it ends, and in any month with spending on it.
func (r Reader) fillTripStanding(s *BudgetStanding, since models.Month) (listed bool, err error) {
	trip := r.House.LatestTrip(s.TagID)
	s.Days, s.MovedMinor = models.Days{From: trip.Starts, To: trip.Ends}, r.House.Moved(s.BudgetTarget, since, since)
	spent, err := r.Public().TripSpending(trip)
	if err != nil {
		return false, err
	}
	s.SpentMinor = spent.TotalMinor
	month := r.House.Payday.Days(s.Month)
	isAhead := trip.Ends >= month.From || trip.Ends == "" && s.SpentMinor == 0
	if s.Month == since || s.Month > since && isAhead {
		return true, nil
	}
	inMonth, err := r.spentUnderTags([]models.TagID{s.TagID}, s.Month, s.Month)
	return slices.ContainsFunc(inMonth, func(s Slice) bool { return s.WorthMinor != 0 }), err
}
