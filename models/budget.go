package models

import "slices"

// BudgetTarget is what a budget limits: a category, a trip's tag or, with neither, all spending.
type BudgetTarget struct {
	CategoryID CategoryID `json:"category"`
	TagID      TagID      `json:"tag,omitempty"`
}

// Overall is the target of the budget for all spending.
var Overall = BudgetTarget{}

// Budget limits a target's spending, from a month until that target's next budget.
// A trip has only one, which is for the whole trip.
type Budget struct {
	Record[int64]
	BudgetTarget
	Since Month `json:"since"`
	// LimitMinor is in the household's currency. Zero ends the budget.
	LimitMinor int64 `json:"limit"`
	// Carry passes each month's surplus or overspend to the next.
	Carry bool `json:"carry,omitempty"`
	// Yearly makes the limit one for each calendar year.
	Yearly bool `json:"yearly,omitempty"`
	// MovedMinor was moved in from other budgets in the month Since, or moved out if it is negative.
	MovedMinor int64 `json:"moved,omitempty"`
}

// TargetOf is the target that a budget counts under today, following merges.
func (h *Household) TargetOf(b Budget) BudgetTarget {
	return BudgetTarget{CategoryID: h.Category(b.CategoryID).ID, TagID: b.TagID}
}

// BudgetsIn lists the budgets in force in a month, each under the target that it was set for. A trip's is in force in every month.
func (h *Household) BudgetsIn(month Month) []Budget {
	var latest []Budget
	for _, b := range h.Budgets {
		if b.Retired || b.Since > month && b.TagID == 0 {
			continue
		}
		if i := slices.IndexFunc(latest, func(other Budget) bool { return other.BudgetTarget == b.BudgetTarget }); i < 0 {
			latest = append(latest, b)
		} else if latest[i].Since < b.Since {
			latest[i] = b
		}
	}
	return slices.DeleteFunc(latest, func(b Budget) bool { return b.LimitMinor == 0 })
}

// Allowance is a target's budget in a month. A merged category brings its
// limit along with its spending. With no budget, the limit is zero.
func (h *Household) Allowance(target BudgetTarget, month Month) Budget {
	sum := Budget{BudgetTarget: target}
	var yearlyMinor int64
	for _, b := range h.BudgetsIn(month) {
		if h.TargetOf(b) != target {
			continue
		}
		if b.Yearly {
			yearlyMinor += b.LimitMinor
		} else {
			sum.LimitMinor += b.LimitMinor
		}
		sum.Carry, sum.Since = sum.Carry || b.Carry, max(sum.Since, b.Since)
	}
	if yearlyMinor != 0 {
		sum.Yearly, sum.Carry, sum.LimitMinor = true, false, yearlyMinor+12*sum.LimitMinor
	}
	return sum
}

// Allowances lists a month's budgets, all of them or only some: the overall one, the categories' by name, and then the trips'.
func (h *Household) Allowances(month Month, only ...BudgetTarget) (all []Budget) {
	inForce := Household{Categories: h.Categories, Budgets: h.BudgetsIn(month)}
	targets := []BudgetTarget{Overall}
	for _, c := range Live(h.Categories) {
		targets = append(targets, BudgetTarget{CategoryID: c.ID})
	}
	for _, tag := range h.BudgetedTags() {
		targets = append(targets, BudgetTarget{TagID: tag})
	}
	for _, target := range targets {
		if len(only) > 0 && !slices.Contains(only, target) {
			continue
		}
		if sum := inForce.Allowance(target, month); sum.LimitMinor != 0 {
			all = append(all, sum)
		}
	}
	return all
}

// BudgetedTags lists the tags of the trips that have a budget. Their spending counts in no other.
func (h *Household) BudgetedTags() (tags []TagID) {
	for _, b := range h.Budgets {
		if b.TagID != 0 && !b.Retired && b.LimitMinor != 0 {
			tags = append(tags, b.TagID)
		}
	}
	return tags
}

// Moved adds up what was moved into a target's budget in some months, less what was moved out.
func (h *Household) Moved(target BudgetTarget, first, last Month) (minor int64) {
	for _, b := range h.Budgets {
		if b.MovedMinor != 0 && !b.Retired && first <= b.Since && b.Since <= last && h.TargetOf(b) == target {
			minor += b.MovedMinor
		}
	}
	return minor
}

// CarryRun finds the unbroken run of months that carry into a month: its first
// month, and the sum of its limits. With nothing carried, first is the month itself.
func (h *Household) CarryRun(target BudgetTarget, month Month) (first Month, limitsMinor int64) {
	if !h.Allowance(target, month).Carry {
		return month, 0
	}
	// A limit changes only where a record starts, so the walk goes a record at a time.
	own := Household{Categories: h.Categories}
	for _, b := range h.Budgets {
		if !b.Retired && h.TargetOf(b) == target {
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
		earlier := own.Allowance(target, since)
		if !earlier.Carry {
			return first, limitsMinor + own.Moved(target, first, month.Add(-1))
		}
		first, limitsMinor = since, limitsMinor+earlier.LimitMinor*int64(first.Since(since))
	}
}
