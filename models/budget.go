package models

import "slices"

// Budget limits a category's spending, from a month until that category's next budget.
type Budget struct {
	Record[int64]
	CategoryID CategoryID `json:"category"`
	Since      Month      `json:"since"`
	// LimitMinor is in the household's currency. Zero ends the budget.
	LimitMinor int64 `json:"limit"`
	// Carry passes each month's surplus or overspend to the next.
	Carry bool `json:"carry,omitempty"`
}

// BudgetsIn lists the budgets in force in a month, each under the category that it was set for.
func (h *Household) BudgetsIn(month Month) []Budget {
	var latest []Budget
	for _, b := range h.Budgets {
		if b.Retired || b.Since > month {
			continue
		}
		if i := slices.IndexFunc(latest, func(other Budget) bool { return other.CategoryID == b.CategoryID }); i < 0 {
			latest = append(latest, b)
		} else if latest[i].Since < b.Since {
			latest[i] = b
		}
	}
	return slices.DeleteFunc(latest, func(b Budget) bool { return b.LimitMinor == 0 })
}

// Allowance is a category's budget in a month. A merged category brings its
// limit along with its spending. With no budget, the limit is zero.
func (h *Household) Allowance(category CategoryID, month Month) Budget {
	sum := Budget{CategoryID: category}
	for _, b := range h.BudgetsIn(month) {
		if h.Category(b.CategoryID).ID == category {
			sum.LimitMinor, sum.Carry, sum.Since = sum.LimitMinor+b.LimitMinor, sum.Carry || b.Carry, max(sum.Since, b.Since)
		}
	}
	return sum
}

// Allowances lists a month's budgets for the categories that are in use, by name: all of them, or only some.
func (h *Household) Allowances(month Month, only ...CategoryID) (all []Budget) {
	inForce := Household{Categories: h.Categories, Budgets: h.BudgetsIn(month)}
	for _, c := range h.Categories {
		if c.Retired || len(only) > 0 && !slices.Contains(only, c.ID) {
			continue
		}
		if sum := inForce.Allowance(c.ID, month); sum.LimitMinor != 0 {
			all = append(all, sum)
		}
	}
	return all
}

// CarryRun finds the unbroken run of months that carry into a month: its first
// month, and the sum of its limits. With nothing carried, first is the month itself.
func (h *Household) CarryRun(category CategoryID, month Month) (first Month, limitsMinor int64) {
	if !h.Allowance(category, month).Carry {
		return month, 0
	}
	// A limit changes only where a record starts, so the walk goes a record at a time.
	own := Household{Categories: h.Categories}
	for _, b := range h.Budgets {
		if !b.Retired && h.Category(b.CategoryID).ID == category {
			own.Budgets = append(own.Budgets, b)
		}
	}
	for first = month; ; {
		var since Month
		for _, b := range own.Budgets {
			if b.Since < first {
				since = max(since, b.Since)
			}
		}
		earlier := own.Allowance(category, since)
		if !earlier.Carry {
			return first, limitsMinor
		}
		first, limitsMinor = since, limitsMinor+earlier.LimitMinor*int64(first.Since(since))
	}
}
