package command

import (
	"slices"
	"strconv"

	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

func subscriptions(c *Call) (Answer, error) {
	verb, name := cutVerb(c.Args)
	if verb != "list" && verb != "add" || (verb == "add") != (name != "") {
		return Answer{}, c.usage()
	}
	found, err := c.Reader.Subscriptions(c.View.Today)
	if err != nil {
		return Answer{}, err
	}
	if verb == "add" {
		return propose(c.ruleFor(found.All, name))
	}
	const perPage, labelChars = 12, 24
	shown := pageOf(c, found.All, perPage)
	page := c.View.Subscriptions(found.YearlyMinor, shown)
	for _, s := range shown {
		if s.Rule == 0 && !s.Stopped {
			label := c.View.Say("button.make_rule", c.View.Arg(models.TextArg(models.Shorten(s.Name, labelChars)))).String()
			if len(models.Exactly(shown, s.Name)) > 1 {
				label += " · " + c.View.Amount(s.Price).String()
			}
			page.AddControls(1, view.CommandButton(label, c.Name, "add "+entryLabel(s)))
		}
	}
	c.addPaging(&page, perPage, len(found.All))
	return c.report(page)
}

// entryLabel tells one payee's subscriptions apart, by the number of the last entry.
func entryLabel(s report.Subscription) string { return "#" + strconv.FormatInt(int64(s.Number), 10) }

// ruleFor proposes the recurring entry for a subscription, from its next date on.
func (c *Call) ruleFor(all []report.Subscription, name string) (*action.Rule, error) {
	running := slices.DeleteFunc(all, func(s report.Subscription) bool { return s.Stopped })
	named := models.Matching(running, name)
	if i := slices.IndexFunc(running, func(s report.Subscription) bool { return entryLabel(s) == name }); i >= 0 {
		named = running[i : i+1]
	}
	if len(named) != 1 {
		return nil, models.Refuse("no_subscription", models.TextArg(models.Shorten(name, plan.MaxNameChars)))
	}
	s := named[0]
	if s.Rule != 0 {
		return nil, models.Refuse("subscription_has_rule", models.TextArg(s.Name))
	}
	description := models.Shorten(s.Name, plan.MaxNameChars/2)
	if len(models.Exactly(models.Live(c.house().Rules), description)) > 0 {
		description += " " + s.Price.Figure()
	}
	return &action.Rule{
		RuleDetails: action.RuleDetails{
			Description: description, Amount: s.Price.Figure(), Currency: s.Price.Currency, Period: s.Period, Every: s.Every, Starts: s.Next,
		},
		Chosen: plan.Item{AccountID: s.Account, CategoryID: s.Category},
	}, nil
}
