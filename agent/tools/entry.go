package tools

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

type entry struct {
	reason
	Kind        string         `json:"kind,omitempty" brief:"required" jsonschema:"By default, expense. got_back and paid_back are repayments to and by the member."`
	Amount      string         `json:"amount" jsonschema:"As paid, never converted."`
	Description string         `json:"description,omitempty" brief:"required" jsonschema:"What it was for, in a few words."`
	Currency    money.Currency `json:"currency,omitempty" jsonschema:"An ISO code, if one was named."`
	When        string         `json:"when,omitempty" jsonschema:"The person's own words for the day, which the server works out."`
	Date        models.Day     `json:"date,omitempty" jsonschema:"By default, today."`
	Category    string         `json:"category,omitempty" brief:"categories"`
	NewCategory string         `json:"new_category,omitempty" jsonschema:"A category to add, and to put the entry in."`
	Account     string         `json:"account,omitempty" brief:"accounts" jsonschema:"For a transfer, where the money leaves."`
	To          string         `json:"to,omitempty" jsonschema:"The account that a transfer reaches."`
	Person      string         `json:"person,omitempty" jsonschema:"The other side of a loan or repayment."`
	Due         models.Day     `json:"due,omitempty" brief:"-" jsonschema:"When a loan should be repaid."`
	PaidBy      string         `json:"paid_by,omitempty" jsonschema:"Another member, if they paid."`
	Split       bool           `json:"split,omitempty" jsonschema:"Shared among the adults."`
	SplitWith   []string       `json:"split_with,omitempty" jsonschema:"The members or friends who share it evenly with the speaker, if it is not the adults."`
	Tags        []string       `json:"tags,omitempty"`
}

// debtKinds are the kinds that say which way a loan or a repayment went.
var debtKinds = map[string]models.Draft{
	"lent":      {Kind: models.Loan},
	"borrowed":  {Kind: models.Loan, Incoming: true},
	"paid_back": {Kind: models.Repayment},
	"got_back":  {Kind: models.Repayment, Incoming: true},
}

var entryChoices = choices{
	"kind": append(texts(models.Expense, models.Income, models.Refund, models.Transfer), "lent", "borrowed", "got_back", "paid_back"),
}

func (a entry) run(c *Context) (Result, error) {
	draft, err := a.draft(c)
	if err != nil {
		return Result{}, err
	}
	return c.add(draft, a.When, a.reason)
}

// draft takes only the fields that suit the entry's kind.
func (a entry) draft(c *Context) (models.Draft, error) {
	draft, isDebt := debtKinds[a.Kind]
	draft.Details = models.Details{Amount: a.Amount, Currency: a.Currency, Description: a.Description, Account: a.Account, Date: a.Date, Tags: a.Tags}
	if isDebt {
		draft.Person, draft.Due = cmp.Or(a.Person, a.To), a.Due
		if draft.Person == "" {
			return draft, Malformed("give the person, or ask who it was")
		}
		return draft, nil
	}
	draft.Kind = cmp.Or(models.Kind(a.Kind), models.Expense)
	if draft.Kind == models.Transfer {
		draft.To = cmp.Or(a.To, a.Person)
		return draft, nil
	}
	if strings.TrimSpace(a.Description) == "" {
		return draft, Malformed("give a description")
	}
	draft.Category, draft.Payer = a.Category, c.otherPayer(a.PaidBy)
	if c.mentions(a.NewCategory) {
		draft.Category = a.NewCategory
	}
	if draft.Kind == models.Income {
		return draft, nil
	}
	var err error
	draft.Split, err = a.split(c)
	return draft, err
}

// split says who shares a cost, or gives nil. It refuses a name that the person did not say, since leaving it out would change what the others owe.
func (a entry) split(c *Context) (*models.Split, error) {
	among := []models.Portion{{}}
	for _, name := range slices.DeleteFunc(slices.Clone(a.SplitWith), c.isSpeaker) {
		if !c.mentions(name) {
			return nil, Malformed("the user did not name %q: leave split_with out, or ask who shares it", name)
		}
		among = append(among, models.Portion{Name: name})
	}
	var split *models.Split
	switch {
	case len(among) > 1:
		split = &models.Split{Among: among}
	case a.Split && a.Person != "" && len(models.Matching(c.house().ActiveMembers(models.Adult), a.Person)) == 0:
		return nil, Malformed("person is only for a loan: name those who share a cost in split_with")
	case a.Split && len(c.house().ActiveMembers(models.Adult)) > 1:
		split = &models.Split{}
	}
	return split, nil
}

// add proposes a new entry. What the person did not say, the server's own rules decide.
func (c *Context) add(draft models.Draft, when string, r reason) (Result, error) {
	if c.Message != nil && c.Message.Replying {
		return Result{}, models.Refuse("reply_adds")
	}
	var remarks []models.Message
	if !c.mentionsAccount(draft.Account) {
		remarks = c.leftOutAccount(draft.Account)
		draft.Account = ""
	}
	if !c.mentionsAccount(draft.To) {
		draft.To = "" // The card asks.
	}
	draft.Tags = c.namedTags(draft.Tags)
	if draft.Kind.Categorised() {
		draft.Hint = c.Words.Hint(draft.Description, draft.Kind)
		if !c.mentions(draft.Category) {
			draft.Category, draft.Hint = "", cmp.Or(c.guessCategory(draft.Category), draft.Hint)
		}
	}
	if err := c.setNewDay(&draft, when); err != nil {
		return Result{}, err
	}
	it := plan.Item{Draft: draft}
	remarks = append(remarks, c.checkMoney(&it, c.bareCurrency(it.Draft))...)
	if it.Unverified && c.Message.AsksOnly && !c.isRecentAmount(it.Amount) {
		return Result{}, Malformed("the user asked a question and reported no payment: answer it with query or show")
	}
	return r.propose(&action.Add{Items: []plan.Item{it}}, remarks)
}

// leftOutAccount tells the person when the card has their default account in place of the model's choice.
func (c *Context) leftOutAccount(name string) []models.Message {
	chosen, usual := models.Matching(c.house().AccountsFor(c.speaker()), name), c.speaker().DefaultAccount
	if len(chosen) != 1 || usual == 0 || chosen[0].ID == usual {
		return nil
	}
	return []models.Message{models.NewMessage("note.left_out", models.TextArg(chosen[0].Name))}
}

// isRecentAmount reports whether a figure is that of an entry in the conversation, as for "the same again".
func (c *Context) isRecentAmount(figure string) bool {
	return slices.ContainsFunc(c.Memory.Shown, func(shown action.Target) bool {
		e, err := c.Reader.Entry(shown.Number)
		return err == nil && isAmountOf(e, figure)
	})
}

func isAmountOf(e *models.Entry, figure string) bool {
	return Amount{Figures: []string{e.Paid.Abs().Figure()}}.Reads(figure)
}

// guessCategory is the household's category that a model's word means, or "". The fallback category is no guess.
func (c *Context) guessCategory(name string) string {
	found := models.Matching(models.Live(c.house().Categories), name)
	if len(found) != 1 || found[0].Builtin == models.OtherCategory {
		return ""
	}
	return found[0].Name
}

func (c *Context) bareCurrency(draft models.Draft) money.Currency {
	return c.house().DraftCurrency(c.speaker(), draft, c.speaker().DefaultAccount, c.Today)
}
