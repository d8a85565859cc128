package tools

import (
	"tuppence/gate/action"
	"tuppence/gate/plan"
)

type newCategory struct {
	Name string `json:"name"`
	why
}

func (a newCategory) run(*Desk) (Result, error) { return a.propose(&action.Category{Name: a.Name}) }

type newAccount struct {
	action.AccountDetails
	why
}

func (a newAccount) run(d *Desk) (Result, error) {
	currency, remarks, err := d.checkSum(a.Balance, a.Currency, d.house().Currency)
	if err != nil {
		return Result{}, err
	}
	a.Currency = currency
	return a.propose(&action.Account{AccountDetails: a.AccountDetails}, remarks...)
}

type newTags struct {
	Tags []string `json:"tags"`
	why
}

func (a newTags) run(*Desk) (Result, error) {
	if len(a.Tags) == 0 || len(a.Tags) > plan.MaxEntryTags {
		return Result{}, malformed("give from one to ten tags")
	}
	tags := make([]action.Action, len(a.Tags))
	for i, name := range a.Tags {
		tags[i] = &action.Tag{Name: name}
	}
	return a.propose(action.Together(tags...))
}
