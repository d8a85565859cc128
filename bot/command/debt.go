package command

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

func debt(c *Call) (Answer, error) {
	all, err := c.Reader.AllDebts()
	if err != nil {
		return Answer{}, err
	}
	verb, rest := Cut(c.Args)
	switch second, name := Cut(rest); {
	case verb == "", verb == "list" && rest == "":
		return c.listDebts(slices.DeleteFunc(all, closed))
	case verb == "all" && rest == "":
		return c.listDebts(all)
	case verb == "write" && second == "off":
		verb, rest = "retire", name
	case !slices.Contains([]string{"due", "rename", "retire", "remove"}, verb):
		verb, rest = "", c.Args
	}
	if rest == "" {
		return Answer{}, c.usage()
	}
	named, rest, err := debtsNamed(all, rest)
	if err != nil {
		return Answer{}, err
	}
	if len(named) > 1 {
		named = named[:min(len(named), pageSize)]
		page := c.View.Debts(named)
		page.Add(c.View.Say("ask.debt"))
		c.offerDebts(&page, named, verb, rest)
		return show(page)
	}
	return c.oneDebt(named[0], verb, rest)
}

func closed(d report.DebtBalance) bool { return d.Retired || d.Open.Minor == 0 }

func (c *Call) listDebts(debts []report.DebtBalance) (Answer, error) {
	shown := pageOf(c, debts, pageSize)
	page := c.View.Debts(shown)
	c.offerDebts(&page, shown, "", "")
	c.addPaging(&page, pageSize, len(debts))
	return c.report(page)
}

// offerDebts adds a button for each debt, which runs the command on that one.
func (c *Call) offerDebts(page *view.Page, debts []report.DebtBalance, verb, rest string) {
	var controls []view.Control
	for _, d := range debts {
		args := strings.TrimSpace(verb + " " + debtRef(d) + " " + rest)
		controls = append(controls, view.CommandButton(d.Person+" · "+c.View.Money(d.Open), c.Name, args))
	}
	page.AddControls(2, controls...)
}

// debtRef is how a button names a debt, since one person may have several.
func debtRef(d report.DebtBalance) string { return "id:" + strconv.FormatInt(int64(d.ID), 10) }

// debtsNamed finds the debts of the person whose name starts the text: the open ones, if there are any.
func debtsNamed(all []report.DebtBalance, text string) (named []report.DebtBalance, rest string, err error) {
	word, rest := Cut(text)
	var people []report.DebtBalance
	for _, d := range all {
		if debtRef(d) == word {
			return []report.DebtBalance{d}, rest, nil
		} else if len(models.Exactly(people, d.Person)) == 0 {
			people = append(people, d)
		}
	}
	person, rest, err := leading(people, "debt", text)
	named = models.Exactly(all, person.Person)
	word, afterCode := Cut(rest)
	if code, _ := money.ParseCurrency(word); slices.ContainsFunc(named, func(d report.DebtBalance) bool { return d.Currency == code }) {
		named, rest = slices.DeleteFunc(named, func(d report.DebtBalance) bool { return d.Currency != code }), afterCode
	}
	if open := slices.DeleteFunc(slices.Clone(named), closed); len(open) > 0 {
		named = open
	}
	return named, rest, err
}

func (c *Call) oneDebt(d report.DebtBalance, verb, rest string) (Answer, error) {
	if verb == "" && rest != "" { // "/debt Alex due 1 May"
		verb, rest = Cut(rest)
		if verb == "write" && strings.EqualFold(rest, "off") {
			verb, rest = "retire", ""
		}
	}
	change := &action.Debt{ID: d.ID, Version: d.Version}
	switch {
	case verb == "":
		return c.showDebt(d)
	case d.Retired:
		return Answer{}, models.Refuse("debt_closed", models.TextArg(d.Person))
	case verb == "rename" && rest != "":
		change.Person = after("to", rest)
	case verb == "due" && c.isOff(rest):
		change.NoDue = true
	case verb == "due":
		due, ok, err := c.oneDay(rest, phrase.Future)
		if err != nil {
			return Answer{}, err
		}
		if !ok {
			return Answer{}, models.Refuse("not_a_date", models.TextArg(models.Shorten(rest, plan.MaxNameChars)))
		}
		change.Due = due
	case (verb == "retire" || verb == "remove") && rest == "":
		change.WriteOff = true
	default:
		return Answer{}, c.usage()
	}
	return propose(change, nil)
}

func (c *Call) showDebt(d report.DebtBalance) (Answer, error) {
	story, err := c.Reader.Debt(d.ID, c.cursor(), pageSize)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.Debt(story)
	page.Add(c.View.Say("debt.reverse"))
	c.Args = debtRef(d)
	page.AddControls(2, c.cursorButtons(story.Next)...)
	return c.report(page)
}
