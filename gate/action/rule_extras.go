package action

import (
	"math/big"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// RuleExtras is what only some recurring entries have.
type RuleExtras struct {
	// Week is for the period month_weekday: 1 to 4, or 5 for the last. Weekday runs from 1 for Monday to 7.
	Week    int `json:"week,omitempty"`
	Weekday int `json:"weekday,omitempty"`
	// MonthDays is for the period twice_monthly; by default, the 1st and the 15th. The 31st is a month's last day.
	MonthDays [2]int `json:"month_days,omitzero"`
	// AmountFrom is a later day from which the amount holds. Until then the rule keeps the one that it has.
	AmountFrom models.Day `json:"amount_from,omitempty"`
	// Tags take the place of those that the rule has, as does Split. Plain drops both first.
	Tags  []string      `json:"tags,omitempty"`
	Split *models.Split `json:"split,omitempty"`
	Plain bool          `json:"plain,omitempty"`
}

// setMonthDays gives a rule the days of the month that its new period needs.
func (x RuleExtras) setMonthDays(rule *models.Rule) error {
	rule.Week, rule.Weekday, rule.FirstDay, rule.SecondDay = 0, 0, 0, 0
	switch rule.Period {
	case models.MonthWeekday:
		if x.Week < 1 || x.Week > models.LastWeek || x.Weekday < 1 || x.Weekday > 7 {
			return models.Refuse("rule_weekday")
		}
		rule.Week, rule.Weekday = x.Week, x.Weekday
	case models.TwiceMonthly:
		if x.MonthDays == [2]int{} {
			x.MonthDays = [2]int{1, 15}
		}
		rule.FirstDay, rule.SecondDay = slices.Min(x.MonthDays[:]), slices.Max(x.MonthDays[:])
		// In February, two days from the 28th on would be the same one.
		if rule.FirstDay < 1 || rule.FirstDay >= min(rule.SecondDay, 28) || rule.SecondDay > 31 {
			return models.Refuse("rule_month_days")
		}
	}
	return nil
}

// deferAmount makes the amount that a rule was just given its later one, and gives it back the one that it had.
func (x RuleExtras) deferAmount(p *plan.Planner, rule *models.Rule, was models.Rule) error {
	if err := p.CheckNotPassed(x.AmountFrom); err != nil {
		return err
	}
	unchanged := *rule
	unchanged.AmountMinor, unchanged.LaterFrom, unchanged.LaterMinor = was.AmountMinor, was.LaterFrom, was.LaterMinor
	if unchanged != was {
		return models.Refuse("rule_later_amount")
	}
	rule.AmountMinor, rule.LaterFrom, rule.LaterMinor = was.AmountMinor, x.AmountFrom, rule.AmountMinor
	if rule.LaterMinor == rule.AmountMinor {
		rule.LaterFrom, rule.LaterMinor = "", 0
	}
	return nil
}

func (x RuleExtras) setTagsAndSplit(p *plan.Planner, rule *models.Rule) error {
	if x.Plain {
		rule.Tags, rule.Split, rule.Sharers, rule.Weights = "", false, "", ""
	}
	if len(x.Tags) > maxRuleTags {
		return plan.TooMany("tags", maxRuleTags)
	}
	var tags []models.TagID
	for _, name := range x.Tags {
		tag, err := p.TagNamed(name, false)
		if err != nil {
			return err
		}
		tags = append(tags, tag)
		rule.Tags = models.ListOf(slices.Compact(slices.Sorted(slices.Values(tags))))
	}
	if x.Split == nil {
		return nil
	}
	if rule.Kind != models.Expense {
		return models.Refuse("only_costs_split")
	}
	shares, err := p.Weigh(rule.Amount(), x.Split)
	if err != nil {
		return err
	}
	p.WarnOfSplitLoanPayment(rule.Description)
	rule.Split, rule.Sharers, rule.Weights = true, "", ""
	if len(x.Split.Among) > 0 || x.Split.Evenly {
		rule.Sharers, rule.Weights = lowestTerms(shares)
	}
	return nil
}

const maxRuleTags = 10

// lowestTerms keeps shares as proportions, so that they fit whatever the amount becomes.
func lowestTerms(shares []models.Share) (members, weights models.NumberList) {
	divisor := new(big.Int)
	for _, share := range shares {
		divisor.GCD(nil, nil, divisor, big.NewInt(share.Minor))
	}
	var ids []models.MemberID
	var sizes []int64
	for _, share := range shares {
		if share.Minor != 0 {
			ids, sizes = append(ids, share.Member), append(sizes, share.Minor/divisor.Int64())
		}
	}
	return models.ListOf(ids), models.ListOf(sizes)
}

// addRuleExtras gives a rule's entries its tags and its split, by today's names, unless a correction has given them their own.
func addRuleExtras(house *models.Household, rule models.Rule, items []plan.Item) {
	for i := range items {
		item := &items[i]
		for _, id := range models.NumbersIn[models.TagID](rule.Tags) {
			if tag := house.Tag(id); !tag.Retired && !slices.Contains(item.Tags, tag.Name) {
				item.Tags = append(item.Tags, tag.Name)
			}
		}
		if rule.Split && item.Split == nil {
			item.Split = &models.Split{Among: rule.Portions(house)}
		}
	}
}
