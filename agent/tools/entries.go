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
	why
}

func (a expense) run(d *Desk) (Result, error) { return d.add(a.draft(), a.why) }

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
	why
}

func (a income) run(d *Desk) (Result, error) {
	return d.add(models.Draft{Details: a.Details, Kind: models.Income}, a.why)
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
	why
}

func (a transfer) run(d *Desk) (Result, error) {
	draft := a.draft(models.Transfer)
	draft.To, draft.Description = a.To, a.Description
	return d.add(draft, a.why)
}

// add proposes a new entry. What the person did not say, the server's own rules decide.
func (d *Desk) add(draft models.Draft, reason why) (Result, error) {
	if d.Replying {
		return Result{}, models.Refuse("reply_adds")
	}
	it := plan.Item{Draft: d.asSaid(draft)}
	d.checkMoney(&it, d.bareCurrency(it.Draft))
	return reason.propose(&action.Add{Items: []plan.Item{it}})
}

// asSaid drops an account or a tag that the person did not point to, and makes a mere hint of such a category.
func (d *Desk) asSaid(draft models.Draft) models.Draft {
	if draft.Kind != models.Transfer && !d.pointsTo(draft.Account) {
		draft.Account = ""
	}
	draft.Tags = d.namedTags(draft.Tags)
	if draft.Kind.Categorised() {
		if draft.Hint = d.Words.Hint(draft.Description, draft.Kind); !d.names(draft.Category) {
			draft.Category, draft.Hint = "", cmp.Or(d.guess(draft.Category), draft.Hint)
		}
	}
	return draft
}

// category refuses a name that is neither the person's nor the household's, since it would make a new category.
func (d *Desk) category(name string) (string, error) {
	if d.names(name) {
		return name, nil
	}
	known, err := pickNamed(models.Live(d.house().Categories), "category", name)
	return known.Name, err
}

func (d *Desk) namedTags(tags []string) []string {
	return slices.DeleteFunc(tags, func(tag string) bool { return !d.names(tag) })
}

// guess is the household's category that a model's word means, or "". The fallback category is no guess.
func (d *Desk) guess(name string) string {
	found := models.Matching(models.Live(d.house().Categories), name)
	if len(found) != 1 || found[0].Builtin == models.OtherCategory {
		return ""
	}
	return found[0].Name
}

func (d *Desk) bareCurrency(draft models.Draft) money.Currency {
	member := d.Reader.Audience().Member
	return d.house().DraftCurrency(member, draft, member.DefaultAccount, d.Today)
}
