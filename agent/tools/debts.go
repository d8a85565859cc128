package tools

import (
	"cmp"
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// Debts is what is open with outsiders, and who owes whom among the members.
type Debts struct {
	Outside []report.DebtBalance
	More    bool
	Members []report.Tab
}

// Debt is one person's debts, each with its latest loans and repayments.
type Debt []report.DebtStory

func (Debts) reading() {}
func (Debt) reading()  {}

// debts has a field partly because OpenAI refuses every request that offers a tool with no properties.
type debts struct {
	Limit int `json:"limit,omitempty"`
}

func (a debts) run(tc *ToolContext) (Result, error) {
	open, err := tc.Reader.Debts()
	if err != nil {
		return Result{}, err
	}
	tabs, err := tc.Reader.Owed()
	rows := min(cmp.Or(a.Limit, maxRows), maxRows, len(open))
	return Result{Reading: Debts{open[:rows], len(open) > rows, tabs}}, err
}

type debt struct {
	Person string `json:"person"`
}

func (a debt) run(tc *ToolContext) (Result, error) {
	stories, err := tc.debtsOf(a.Person)
	return Result{Reading: stories}, err
}

// debtsOf reads one person's debts: there is one for each currency and direction.
func (tc *ToolContext) debtsOf(person string) (stories Debt, err error) {
	all, err := tc.Reader.AllDebts()
	if err != nil {
		return nil, err
	}
	found := models.Matching(all, person)
	if len(found) == 0 || len(models.Exactly(found, found[0].Person)) < len(found) {
		_, err := models.Pick(all, "debt", person)
		return nil, err
	}
	for _, debt := range found[:min(len(found), maxRows/defaultRows)] {
		story, err := tc.Reader.Debt(debt.ID, report.Cursor{}, defaultRows)
		if err != nil {
			return nil, err
		}
		stories = append(stories, story)
	}
	return stories, nil
}

// loan is money lent or borrowed or, with no amount, a change to the debt.
type loan struct {
	action.DebtDetails
	payment
	Borrowed bool `json:"borrowed,omitempty"`
	rationale
}

func (a loan) run(tc *ToolContext) (Result, error) {
	if a.Amount != "" && !a.WriteOff {
		draft := a.draft(models.Loan)
		draft.Person, draft.Incoming, draft.Due = a.Person, a.Borrowed, a.Due
		return tc.add(draft, a.rationale)
	}
	open, err := tc.Reader.Debts()
	if err != nil {
		return Result{}, err
	}
	if a.Currency != "" {
		open = slices.DeleteFunc(open, func(debt report.DebtBalance) bool { return debt.Currency != a.Currency })
	}
	debt, err := models.Pick(open, "debt", a.Person)
	if err != nil {
		return Result{}, err
	}
	a.Person = "" // It names the debt, and does not rename it.
	return a.propose(&action.Debt{ID: debt.ID, Version: debt.Version, DebtDetails: a.DebtDetails})
}

type repayment struct {
	Person string `json:"person"`
	payment
	Received bool `json:"received"`
	rationale
}

func (a repayment) run(tc *ToolContext) (Result, error) {
	draft := a.draft(models.Repayment)
	draft.Person, draft.Incoming = a.Person, a.Received
	return tc.add(draft, a.rationale)
}

// reversal takes back one of a person's latest repayments: by default, the last.
type reversal struct {
	Person string        `json:"person"`
	Number models.Number `json:"number,omitempty"`
	rationale
}

func (a reversal) run(tc *ToolContext) (Result, error) {
	stories, err := tc.debtsOf(a.Person)
	if err != nil {
		return Result{}, err
	}
	var repaid []*models.Entry
	for _, story := range stories {
		repaid = append(repaid, slices.DeleteFunc(story.Entries, func(e *models.Entry) bool {
			otherNumber := a.Number != 0 && e.Number != a.Number
			return e.Kind != models.Repayment || otherNumber
		})...)
	}
	if len(repaid) == 0 {
		return Result{}, models.Refuse("no_repayment", models.TextArg(stories[0].Person))
	}
	last := slices.MaxFunc(repaid, func(a, b *models.Entry) int { return cmp.Compare(a.Number, b.Number) })
	return a.propose(&action.Edit{Number: last.Number, Version: last.Version, Delete: true})
}
