package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// budgetName does not follow merges, so that a card tells a merged category's budget from the one that replaces it.
func (v View) budgetName(b *models.Budget) chat.Line {
	if category := models.Find(v.House.Categories, b.CategoryID); category != nil {
		return chat.Quote(category.Name)
	}
	return nil
}

func (v View) budgetChanges(changes []models.Change[models.Budget]) (lines []chat.Line) {
	for i, c := range changes {
		if c.After.LimitMinor == 0 && !c.After.Retired {
			lines = append(lines, v.Say("change.end.budget", v.budgetName(c.After), chat.Text(v.Month(c.After.Since))).Bold())
		} else {
			lines = append(lines, describe(v, "budget", changes[i:i+1], v.budgetFields)...)
		}
	}
	return lines
}

func (v View) budgetLeft(s report.BudgetStanding) chat.Line {
	if s.LeftMinor() < 0 {
		return v.Say("budget.over", v.Base(-s.LeftMinor())).Bold()
	}
	return v.Say("budget.left", v.Base(s.LeftMinor()))
}

// Budget writes "Transport: €61.35 of €120 this month · €58.65 left".
func (v View) Budget(s report.BudgetStanding) chat.Line {
	key := "budget.in_month"
	if s.Month == v.House.Payday.MonthOf(v.Today) {
		key = "budget.this_month"
	}
	return Dots(v.Say(key, v.Category(s.Category), v.Base(s.SpentMinor), v.round(s.AvailableMinor()), chat.Text(v.Month(s.Month))), v.budgetLeft(s))
}

// BudgetLeft writes what is left of one budget, and then how that comes about.
func (v View) BudgetLeft(s report.BudgetStanding) Page {
	return Say(Dots(v.Say("budgets.title", chat.Text(v.Month(s.Month))), v.Category(s.Category)).Bold(), v.budgetLeft(s),
		v.Say("budget.of", v.Category(s.Category), v.Base(s.SpentMinor), v.round(s.AvailableMinor())))
}

// round writes a limit as people set it: "€120", but "€120.50".
func (v View) round(minor int64) chat.Line { return chat.Text(v.Round(v.House.Base(minor))) }

// Budgets writes how each of a month's budgets stands.
func (v View) Budgets(month models.Month, standings []report.BudgetStanding) Page {
	name := chat.Text(v.Month(month))
	if len(standings) == 0 {
		return Say(v.Say("budgets.none", name), v.Say("usage.budgets"))
	}
	days := v.House.Payday.Days(month)
	page := Say(Dots(v.Say("budgets.title", name), when(v.House.Payday > 1, chat.Join(" – ", v.Date(days.From), v.Date(days.To)))).Bold())
	line := func(name chat.Line, s report.BudgetStanding) chat.Line {
		return Dots(v.Say("budget.of", name, v.Base(s.SpentMinor), v.round(s.AvailableMinor())), v.budgetLeft(s),
			when(s.CarriedMinor != 0, v.Say("budget.carried", v.Base(s.CarriedMinor))))
	}
	var total report.BudgetStanding
	for _, s := range standings {
		page.Add(line(v.Category(s.Category), s))
		total.LimitMinor, total.SpentMinor = total.LimitMinor+s.AvailableMinor(), total.SpentMinor+s.SpentMinor
	}
	page.Add(when(len(standings) > 1, line(v.Say("budgets.total"), total).Bold()))
	return page
}
