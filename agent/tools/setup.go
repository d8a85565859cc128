package tools

import (
	"tuppence/gate/action"
	"tuppence/gate/plan"
)

type newCategory struct {
	Name string `json:"name"`
	rationale
}

func (a newCategory) run(*ToolContext) (Result, error) {
	return a.propose(&action.Category{Name: a.Name})
}

type newAccount struct {
	action.AccountDetails
	rationale
}

func (a newAccount) run(tc *ToolContext) (Result, error) {
	currency, remarks, err := tc.checkSetupAmount(a.Balance, a.Currency, tc.house().Currency)
	if err != nil {
		return Result{}, err
	}
	a.Currency = currency
	return a.propose(&action.Account{AccountDetails: a.AccountDetails}, remarks...)
}

type newTags struct {
	Tags []string `json:"tags"`
	rationale
}

func (a newTags) run(*ToolContext) (Result, error) {
	if len(a.Tags) == 0 || len(a.Tags) > plan.MaxEntryTags {
		return Result{}, malformed("give from one to ten tags")
	}
	tags := make([]action.Action, len(a.Tags))
	for i, name := range a.Tags {
		tags[i] = &action.Tag{Name: name}
	}
	return a.propose(action.Together(tags...))
}
