package models

import (
	"slices"

	"github.com/shopspring/decimal"
)

// timesAYear is how often the rule occurs in a year, as a lender counts it.
func (r Rule) timesAYear() decimal.Decimal {
	times := map[Period]int64{Daily: 365, Weekly: 52, Monthly: 12, MonthEnd: 12, MonthWeekday: 12, TwiceMonthly: 24, Yearly: 1}
	return decimal.NewFromInt(times[r.Period]).Div(decimal.NewFromInt(int64(r.Every)))
}

// LoanRules are the recurring entries that pay one loan.
type LoanRules []Rule

// RulesPaying lists the recurring entries that pay a loan and have not ended before a day, with their amounts on that day.
func (h *Household) RulesPaying(loan Account, day Day) (rules LoanRules) {
	for _, rule := range Live(h.Rules) {
		ended := rule.Ends != "" && rule.Ends < day
		if rule.ToAccountID == loan.ID && !ended {
			rules = append(rules, rule.On(day))
		}
	}
	return rules
}

// YearlyMinor is what the rules pay in a year.
func (rules LoanRules) YearlyMinor() (sum decimal.Decimal) {
	for _, rule := range rules {
		sum = sum.Add(rule.timesAYear().Mul(decimal.NewFromInt(rule.AmountMinor)))
	}
	return sum
}

// PaymentsAYear is how many payments like this one share a year's interest. A rule's payment, or one of a rule's
// amount, takes its part of all that the rules pay. Any other is taken for a monthly one.
func (rules LoanRules) PaymentsAYear(payment *Entry) decimal.Decimal {
	i := slices.IndexFunc(rules, func(r Rule) bool { return r.ID == payment.Rule })
	if i < 0 {
		i = slices.IndexFunc(rules, func(r Rule) bool { return r.Amount() == payment.Paid.Abs() })
	}
	if i < 0 {
		return MonthsInYear
	}
	own := rules[i]
	if own.AmountMinor == 0 {
		return own.timesAYear()
	}
	running := slices.DeleteFunc(slices.Clone(rules), func(r Rule) bool {
		return r.Starts > max(payment.Day, own.Starts) || r.Currency != own.Currency
	})
	return running.YearlyMinor().Div(decimal.NewFromInt(own.AmountMinor))
}
