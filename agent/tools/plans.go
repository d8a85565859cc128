package tools

import (
	"cmp"

	"tuppence/gate/action"
	"tuppence/models"
)

type recurring struct {
	action.RuleDetails
	rationale
}

func (a recurring) run(tc *ToolContext) (Result, error) {
	draft := models.Draft{Kind: cmp.Or(a.Kind, models.Expense)}
	draft.Description, draft.Category, draft.Account = a.Description, a.Category, a.Account
	draft = tc.keepWhatWasSaid(draft)
	// A bill goes on at home during a trip, as income does.
	bare := tc.bareCurrency(models.Draft{Kind: models.Income, Details: draft.Details})
	currency, remarks, err := tc.checkSetupAmount(a.Amount, a.Currency, bare)
	if err != nil {
		return Result{}, err
	}
	a.Category, a.Account, a.Currency = draft.Category, draft.Account, currency
	return a.propose(&action.Rule{RuleDetails: a.RuleDetails, Hint: draft.Hint}, remarks...)
}

type budget struct {
	action.BudgetDetails
	rationale
}

func (a budget) run(tc *ToolContext) (Result, error) {
	home := tc.house().Currency
	currency, remarks, err := tc.checkSetupAmount(a.Amount, "", home)
	if err != nil {
		return Result{}, err
	} else if cmp.Or(currency, home) != home {
		return Result{}, models.Refuse("budget_currency", models.TextArg(home))
	}
	if a.Category, err = tc.category(a.Category); err != nil {
		return Result{}, err
	}
	return a.propose(&action.Budget{BudgetDetails: a.BudgetDetails}, remarks...)
}
