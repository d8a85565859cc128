package models_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tuppence/models"
)

// fallsOn asks of one day, by counting, whether a rule occurs on it.
func fallsOn(r models.Rule, day models.Day) bool {
	first, t := r.Starts.Time(), day.Time()
	months := 12*(t.Year()-first.Year()) + int(t.Month()-first.Month())
	sameDay := t.Day() == first.Day() || t.Day() < first.Day() && t.AddDate(0, 0, 1).Day() == 1
	endsMonth := t.AddDate(0, 0, 1).Day() == 1
	isDay := func(n int) bool { return t.Day() == n || t.Day() < n && endsMonth }
	inWeek := (t.Day()+6)/7 == r.Week || r.Week == models.LastWeek && t.AddDate(0, 0, 7).Month() != t.Month()
	return day >= r.Starts && (r.Ends == "" || day <= r.Ends) && map[models.Period]bool{
		models.Daily:        day.Since(r.Starts)%r.Every == 0,
		models.Weekly:       day.Since(r.Starts)%(7*r.Every) == 0,
		models.Monthly:      sameDay && months%r.Every == 0,
		models.Yearly:       sameDay && months%(12*r.Every) == 0,
		models.MonthEnd:     t.AddDate(0, 0, 1).Day() == 1 && months%r.Every == 0,
		models.MonthWeekday: int(t.Weekday()) == r.Weekday%7 && inWeek && months%r.Every == 0,
		models.TwiceMonthly: (isDay(r.FirstDay) || isDay(r.SecondDay)) && months%r.Every == 0,
	}[r.Period]
}

func TestARulesDatesMatchAWalkThroughTheCalendar(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		// Starts gather at month ends, and the years span 2100, which has no leap day.
		starts := models.DayOf(models.Month("2095-12").Add(random.IntN(16)).Time()).Add(random.IntN(6) - 4)
		rule := models.Rule{Period: models.Periods[random.IntN(len(models.Periods))], Every: 1 + random.IntN(3), Starts: starts}
		rule.Week, rule.Weekday = 1+random.IntN(models.LastWeek), 1+random.IntN(7)
		rule.FirstDay, rule.SecondDay = 1+random.IntN(15), 16+random.IntN(16)
		if random.IntN(3) == 0 {
			rule.Ends = starts.Add(random.IntN(900))
		}
		days := models.Days{From: starts.Add(random.IntN(800) - 100), To: starts.Add(random.IntN(1900))}
		var want []models.Day
		for day := days.From; day <= days.To; day = day.Add(1) {
			if fallsOn(rule, day) {
				want = append(want, day)
			}
		}
		if got := rule.Due(days, 9999); !slices.Equal(got, want) {
			t.Fatalf("seed %d: %+v in %v\ngot  %v\nwant %v", seed, rule, days, got, want)
		}
	}
}

func TestALeapDayReturns(t *testing.T) {
	got := models.Rule{Period: models.Yearly, Every: 1, Starts: "2024-02-29"}.Due(models.AllDays, 5)
	if want := []models.Day{"2024-02-29", "2025-02-28", "2026-02-28", "2027-02-28", "2028-02-29"}; !slices.Equal(got, want) {
		t.Fatal(got)
	}
}
