package report

import (
	"github.com/shopspring/decimal"

	"tuppence/models"
)

// Pace sets a budget's spending beside the part of its time that has passed.
type Pace struct {
	// ExpectedMinor is what would be spent by tonight at an even rate, with each recurring bill on its own day.
	ExpectedMinor int64
	// AheadMinor is how much more than that is spent. It is negative for less.
	AheadMinor int64
	// DaysLeft includes today, and PerDayMinor is what is left for each of them.
	DaysLeft, PerDayMinor int64
}

// Pace gives the budget's pace, and reports false if today lies outside its time.
func (s BudgetStanding) Pace(house *models.Household, today models.Day) (Pace, bool) {
	if !s.Days.Holds(today) || s.Yearly && s.Month != house.Payday.MonthOf(today) {
		return Pace{}, false
	}
	length, passed := int64(s.Days.To.Since(s.Days.From)+1), int64(today.Since(s.Days.From)+1)
	billsSoFar, bills := s.billsUpTo(house, today), s.billsUpTo(house, s.Days.To)
	even := decimal.NewFromInt(max(s.AvailableMinor()-bills, 0)).Mul(decimal.NewFromInt(passed)).DivRound(decimal.NewFromInt(length), 0)
	pace := Pace{ExpectedMinor: min(billsSoFar+even.IntPart(), s.AvailableMinor()), DaysLeft: length - passed + 1}
	pace.AheadMinor, pace.PerDayMinor = s.SpentMinor-pace.ExpectedMinor, max(s.LeftMinor(), 0)/pace.DaysLeft
	return pace, true
}

// billsUpTo adds up the recurring expenses in the household's currency that count in the budget, from its first day to another.
func (s BudgetStanding) billsUpTo(house *models.Household, last models.Day) (minor int64) {
	days := models.Days{From: s.Days.From, To: last}
	for _, rule := range models.Live(house.Rules) {
		counts := s.BudgetTarget == models.Overall || s.CategoryID == house.Category(rule.CategoryID).ID
		if counts && rule.Kind == models.Expense && rule.Currency == house.Currency {
			for _, day := range rule.Due(days, last.Since(days.From)+1) {
				minor += rule.On(day).AmountMinor
			}
		}
	}
	return minor
}
