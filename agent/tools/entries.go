package tools

import (
	"cmp"
	"slices"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

type expense struct {
	models.Details
	Refund bool `json:"refund,omitempty"`
	Split  bool `json:"split,omitempty"`
	rationale
}

func (a expense) run(tc *ToolContext) (Result, error) { return tc.add(a.draft(), a.rationale) }

func (a expense) draft() models.Draft {
	draft := models.Draft{Details: a.Details, Kind: models.Expense}
	if a.Refund {
		draft.Kind = models.Refund
	}
	if a.Split {
		draft.Split = &models.Split{}
	}
	return draft
}

type income struct {
	models.Details
	rationale
}

func (a income) run(tc *ToolContext) (Result, error) {
	return tc.add(models.Draft{Details: a.Details, Kind: models.Income}, a.rationale)
}

// payment is the details of an entry that has no category.
type payment struct {
	Amount   string         `json:"amount,omitempty"`
	Currency money.Currency `json:"currency,omitempty"`
	Account  string         `json:"account,omitempty"`
	Date     models.Day     `json:"date,omitempty"`
}

func (p payment) draft(kind models.Kind) models.Draft {
	return models.Draft{Kind: kind, Details: models.Details{Amount: p.Amount, Currency: p.Currency, Account: p.Account, Date: p.Date}}
}

type transfer struct {
	payment
	To          string `json:"to"`
	Description string `json:"description,omitempty"`
	rationale
}

func (a transfer) run(tc *ToolContext) (Result, error) {
	draft := a.draft(models.Transfer)
	draft.To, draft.Description = a.To, a.Description
	return tc.add(draft, a.rationale)
}

// add proposes a new entry. What the person did not say, the server's own rules decide.
func (tc *ToolContext) add(draft models.Draft, reason rationale) (Result, error) {
	if tc.Replying {
		return Result{}, models.Refuse("reply_adds")
	}
	it := plan.Item{Draft: tc.keepWhatWasSaid(draft)}
	tc.checkMoney(&it, tc.bareCurrency(it.Draft))
	return reason.propose(&action.Add{Items: []plan.Item{it}})
}

// keepWhatWasSaid drops an account or a tag that the person did not mention. A category that they did not mention becomes a hint.
func (tc *ToolContext) keepWhatWasSaid(draft models.Draft) models.Draft {
	if draft.Kind != models.Transfer && !tc.mentionsAccount(draft.Account) {
		draft.Account = ""
	}
	draft.Tags = tc.namedTags(draft.Tags)
	if draft.Kind.Categorised() {
		draft.Hint = tc.Words.Hint(draft.Description, draft.Kind)
		if !tc.mentions(draft.Category) {
			draft.Category, draft.Hint = "", cmp.Or(tc.guessCategory(draft.Category), draft.Hint)
		}
	}
	return draft
}

// category refuses a name that is neither the person's nor the household's, since it would make a new category.
func (tc *ToolContext) category(name string) (string, error) {
	if tc.mentions(name) {
		return name, nil
	}
	known, err := pickNamed(models.Live(tc.house().Categories), "category", name)
	return known.Name, err
}

func (tc *ToolContext) namedTags(tags []string) []string {
	return slices.DeleteFunc(tags, func(tag string) bool { return !tc.mentions(tag) })
}

// guessCategory is the household's category that a model's word means, or "". The fallback category is no guess.
func (tc *ToolContext) guessCategory(name string) string {
	found := models.Matching(models.Live(tc.house().Categories), name)
	if len(found) != 1 || found[0].Builtin == models.OtherCategory {
		return ""
	}
	return found[0].Name
}

func (tc *ToolContext) bareCurrency(draft models.Draft) money.Currency {
	member := tc.Reader.Audience().Member
	return tc.house().DraftCurrency(member, draft, member.DefaultAccount, tc.Today)
}
