package action

import (
	"fmt"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Occurrences proposes what a recurring rule owes for some days.
type Occurrences struct {
	Add
}

// NewOccurrences makes a rule's entry for each day. A variable bill's has no amount, so its card asks.
func NewOccurrences(rule models.Rule, days []models.Day) *Occurrences {
	item := plan.Item{AccountID: rule.AccountID, ToID: rule.ToAccountID, CategoryID: rule.CategoryID, Rule: rule.ID}
	item.Kind, item.Description, item.Currency = rule.Kind, rule.Description, rule.Currency
	a := &Occurrences{}
	for _, item.Date = range days {
		item.Amount = ""
		if amount := rule.On(item.Date).Amount(); amount.Minor != 0 {
			item.Amount = amount.Figure()
		}
		a.Items = append(a.Items, item)
	}
	return a
}

// OccurrenceCause is the cause of the proposal for a rule's occurrence, which no other proposal can share.
func OccurrenceCause(rule models.RuleID, day models.Day) string {
	return fmt.Sprintf("rule/%d/%s", rule, day)
}

// Plan implements Action. A bill is the household's, so in a group any adult may answer its card.
// The schedule asks in the name of the rule's member, even one who has left.
func (a *Occurrences) Plan(p *plan.Planner) error {
	if p.Origin != models.FromSchedule {
		return models.Refuse("needs_adult")
	}
	if !p.Direct {
		p.Approver = models.Adult
	}
	if rule := models.Find(p.House.Rules, a.Items[0].Rule); rule != nil {
		addRuleExtras(p.House, *rule, a.Items)
	}
	return a.planItems(p)
}
