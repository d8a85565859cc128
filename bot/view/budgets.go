package view

import (
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// BudgetName does not follow merges, so that a card tells a merged category's budget from the one that replaces it.
func (v View) BudgetName(target models.BudgetTarget) chat.Line {
	if target.TagID != 0 {
		return v.Tag(target.TagID)
	}
	if category := models.Find(v.House.Categories, target.CategoryID); category != nil {
		return chat.Quote(category.Name)
	}
	return v.Say("budget.overall")
}

func (v View) budgetChanges(changes []models.Change[models.Budget]) (lines []chat.Line) {
	for i, c := range changes {
		name := v.BudgetName(c.After.BudgetTarget)
		switch ends := c.After.LimitMinor == 0 && !c.After.Retired; {
		case ends && c.After.TagID != 0:
			lines = append(lines, v.Say("change.end.trip_budget", name).Bold())
		case ends:
			lines = append(lines, v.Say("change.end.budget", name, chat.Text(v.Month(c.After.Since))).Bold())
		case c.Before == nil:
			lines = append(lines, v.Say("change.new.budget", name).Bold(), v.newBudget(c.After))
		default:
			lines = append(lines, describe(v, "budget", changes[i:i+1], v.budgetFields)...)
		}
	}
	return lines
}

func (v View) budgetFields(b *models.Budget) []field {
	limit, isTrip := when(b.LimitMinor != 0, v.Base(b.LimitMinor)), b.TagID != 0
	isMonthly := !isTrip && !b.Yearly
	return []field{
		{"category", v.BudgetName(b.BudgetTarget)},
		{"limit", when(isMonthly, limit)}, {"yearly_limit", when(b.Yearly, limit)}, {"trip_limit", when(isTrip, limit)},
		{"from", when(!isTrip, chat.Text(v.Month(b.Since)))}, {"carry", when(isMonthly, v.onOff(b.Carry))},
		{"moved", when(b.MovedMinor != 0, v.Base(b.MovedMinor))},
	}
}

func (v View) budgetLeft(s report.BudgetStanding) chat.Line {
	if s.LeftMinor() < 0 {
		return v.Say("budget.over", v.Base(-s.LeftMinor())).Bold()
	}
	return v.Say("budget.left", v.Base(s.LeftMinor()))
}

// budgetSpent writes "Transport: €61.35 of €120". MonthKey is the wording for a monthly budget.
func (v View) budgetSpent(s report.BudgetStanding, monthKey string) chat.Line {
	key, period := monthKey, v.Month(s.Month)
	if s.TagID != 0 {
		key = "budget.for_trip"
	} else if s.Yearly {
		key, period = "budget.in_year", strconv.Itoa(s.Month.Time().Year())
	}
	return v.Say(key, v.BudgetName(s.BudgetTarget), v.Base(s.SpentMinor), v.round(s.AvailableMinor()), chat.Text(period))
}

// Budget writes "Transport: €61.35 of €120 this month · €58.65 left".
func (v View) Budget(s report.BudgetStanding) chat.Line {
	key := "budget.in_month"
	if s.Month == v.House.Payday.MonthOf(v.Today) {
		key = "budget.this_month"
	}
	return Dots(v.budgetSpent(s, key), v.budgetLeft(s))
}

// BudgetLeft writes what is left of one budget, and then how that comes about.
func (v View) BudgetLeft(s report.BudgetStanding) Page {
	return Say(Dots(v.Say("budgets.title", chat.Text(v.Month(s.Month))), v.BudgetName(s.BudgetTarget)).Bold(), v.budgetLeft(s),
		Dots(v.budgetSpent(s, "budget.of"), v.pace(s)))
}

// paceSlackPercent is the part of a budget by which spending may run ahead and still be on pace.
const paceSlackPercent = 5

// pace writes "€5.20 a day · on pace", for a budget that has time and money left. A year's costs do not come by the day.
func (v View) pace(s report.BudgetStanding) chat.Line {
	pace, running := s.Pace(v.House, v.Today)
	if !running || s.LeftMinor() <= 0 {
		return nil
	}
	verdict := v.Say("budget.on_pace")
	if pace.AheadMinor*100 > s.AvailableMinor()*paceSlackPercent {
		verdict = v.Say("budget.fast", v.Base(pace.AheadMinor))
	}
	return Dots(when(!s.Yearly, v.Say("budget.per_day", v.Base(pace.PerDayMinor))), verdict)
}

// round writes a limit as people set it: "€120", but "€120.50".
func (v View) round(minor int64) chat.Line { return chat.Text(v.Round(v.House.Base(minor))) }

// Budgets writes how each of a month's budgets stands: the monthly ones, and then those of the year and of trips.
func (v View) Budgets(month models.Month, standings []report.BudgetStanding) Page {
	name := chat.Text(v.Month(month))
	if len(standings) == 0 {
		return Say(v.Say("budgets.none", name), v.Say("usage.budgets"))
	}
	days := v.House.Payday.Days(month)
	page := Say(Dots(v.Say("budgets.title", name), when(v.House.Payday > 1, chat.Join(" – ", v.Date(days.From), v.Date(days.To)))).Bold())
	var categories, longer []chat.Line
	for _, s := range standings {
		line := Dots(v.budgetSpent(s, "budget.of"), v.budgetLeft(s), when(s.CarriedMinor != 0, v.Say("budget.carried", v.Base(s.CarriedMinor))),
			when(s.MovedMinor > 0, v.Say("budget.moved_in", v.Base(s.MovedMinor))), when(s.MovedMinor < 0, v.Say("budget.moved_out", v.Base(-s.MovedMinor))), v.pace(s))
		switch {
		case !s.Monthly():
			longer = append(longer, line)
		case s.BudgetTarget == models.Overall:
			page.Add(line.Bold())
		default:
			categories = append(categories, line)
		}
	}
	page.Add(categories...)
	hasOverall := slices.ContainsFunc(standings, func(s report.BudgetStanding) bool { return s.BudgetTarget == models.Overall && s.Monthly() })
	if len(categories) > 1 && !hasOverall {
		total := budgetsTotal(standings)
		page.Add(Dots(v.Say("budget.of", v.Say("budgets.total"), v.Base(total.SpentMinor), v.round(total.LimitMinor)), v.budgetLeft(total)).Bold())
	}
	page.Add(longer...)
	page.Chart = v.budgetsChart(standings)
	return page
}
