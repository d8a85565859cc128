package tools

import (
	"slices"
	"strings"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// Setup is a change that a command makes, in the parts of that command.
type Setup struct {
	reason
	What     string         `json:"what" jsonschema:"The command. Show its help page for examples."`
	Op       string         `json:"op,omitempty" brief:"required" jsonschema:"save puts money aside for a goal, and stop ends or removes anything."`
	Name     string         `json:"name,omitempty" brief:"required" jsonschema:"Its name: for a budget the category, for a trip the tag, for a debt the person, for undo an entry's number or nothing."`
	Amount   string         `json:"amount,omitempty" jsonschema:"A limit, price, target or balance. Recurring income has a + before it."`
	Currency money.Currency `json:"currency,omitempty"`
	Details  string         `json:"details,omitempty" jsonschema:"The rest of the command, in English, such as: monthly from 2026-05-01."`
}

// Operations are the values of a Setup's Op.
var Operations = []string{"add", "set", "save", "rename", "merge", "default", "stop"}

func (a Setup) run(c *Context) (Result, error) {
	remarks, err := a.checkFigures(c)
	if err != nil {
		return Result{}, err
	}
	change, lines, err := c.Commands.Change(a)
	if change == nil || err != nil {
		return Result{Lines: lines}, err
	}
	if err := a.checkAction(c, change); err != nil {
		return Result{}, err
	}
	return a.propose(change, remarks)
}

// checkFigures holds the amount, and any in the details, to the person's words. The card cannot ask a question, so an ambiguity is refused.
func (a *Setup) checkFigures(c *Context) (remarks []models.Message, err error) {
	var it plan.Item
	it.Amount, it.Currency = strings.TrimLeft(a.Amount, "+-"), a.Currency
	if a.Amount == "" && a.Currency == "" {
		return c.unverifiedIn(a.Details), nil
	}
	remarks = c.checkMoney(&it, c.house().Currency)
	switch ambiguity := it.Ambiguity; {
	case len(ambiguity.Currencies) > 0:
		return nil, models.Refuse("two_currencies", models.TextArg(a.Amount), models.TextArg(ambiguity.Currencies[0]))
	case len(ambiguity.Amounts) > 1:
		return nil, models.Refuse("two_amounts", models.TextArg(a.Amount), models.TextArg(ambiguity.Amounts[0]), models.TextArg(ambiguity.Amounts[1]))
	case it.Unverified && (Amount{Figures: []string{"0"}}).Reads(a.Amount):
	case it.Unverified && !c.Message.HasRead && len(c.Words.Amounts(c.Message.words())) == 0:
		return nil, Malformed("the user gave no amount: leave it out, or ask for it")
	case it.Unverified:
		remarks = append(remarks, models.NewMessage("note.unverified", models.TextArg(a.Amount)))
	}
	if a.Amount != "" || it.Currency != "" {
		a.Currency = it.Currency
	}
	return append(remarks, c.unverifiedIn(a.Details)...), nil
}

// unverifiedIn marks each amount in some text that the person did not say.
func (c *Context) unverifiedIn(text string) (remarks []models.Message) {
	if c.Message == nil {
		return nil
	}
	for _, amount := range c.Words.Amounts(text) {
		if found, _ := c.findAmount(amount.Figures[0]); len(found) == 0 {
			remarks = append(remarks, models.NewMessage("note.unverified", models.TextArg(amount.Figures[0])))
		}
	}
	return remarks
}

// checkAction gives what a command has built the guards that the other tools have.
func (a Setup) checkAction(c *Context, change action.Action) error {
	switch change := change.(type) {
	case *action.Undo:
		if a.Name == "" && a.Amount == "" && a.Details == "" {
			return nil // It takes back the member's own latest change.
		}
		return c.Memory.requireShown(change.Number)
	case *action.Separate:
		return c.Memory.requireShown(change.Number)
	case *action.Budget:
		if len(models.Matching(models.Live(c.house().Categories), change.Category)) == 0 {
			return c.checkNewName(change.Category)
		}
	case *action.Category:
		return c.checkNewName(change.Name)
	case *action.Account:
		return c.checkNewName(change.Name)
	case *action.Tag:
		return c.checkNewName(change.Name)
	case *action.Rule:
		// An account that the command found by itself, as for a subscription, is not the model's choice.
		given := models.Words(a.Name + " " + a.Details)
		unsaid := func(account string) bool {
			return holdsAll(given, models.Words(account)) && !c.mentionsAccount(account)
		}
		if unsaid(change.Account) || unsaid(change.To) {
			return Malformed("the user named no such account: leave it out, or ask")
		}
	}
	return nil
}

// checkNewName refuses a name of which the person said no word.
func (c *Context) checkNewName(name string) error {
	if name == "" || slices.ContainsFunc(models.Words(name), c.mentions) {
		return nil
	}
	return Malformed("the user did not say %q: use a name that exists, or ask first", name)
}
