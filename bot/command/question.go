package command

import (
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/phrase/question"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

// Question is the command that answers a plain question, or that offers the nearest readings of one that was not all understood.
func Question(reading question.Reading) Command {
	return Command{Name: "question", Run: func(c *Call) (Answer, error) {
		if !reading.Understood() {
			return show(c.nearestReadings(reading))
		}
		return c.answer(reading)
	}}
}

// topicCommand names the command whose page answers a topic.
func topicCommand(topic question.Topic) string {
	switch topic {
	case question.Budget:
		return "budgets"
	case question.Balance:
		return "accounts"
	case question.Owed, question.NetWorth, question.Left, question.Upcoming, question.Subscriptions:
		return string(topic)
	case question.List, question.One:
		return "find"
	}
	return "total"
}

func (c *Call) answer(reading question.Reading) (Answer, error) {
	command, _ := Named(topicCommand(reading.Topic))
	if err := command.checkRole(c.me()); err != nil {
		return Answer{}, err
	}
	switch q := reading.Query; reading.Topic {
	case question.List:
		return c.list(q, reading.Limit)
	case question.One:
		return c.one(q)
	case question.Budget:
		return c.budgetLeft(q)
	case question.Balance:
		return c.balanceOf(q.Account)
	case question.Owed, question.NetWorth, question.Left, question.Upcoming, question.Subscriptions:
		return command.Answer(c)
	}
	return c.sum(reading)
}

// budgetLeft shows how some categories' budgets stand, or all. For a category with none, it shows what was spent.
func (c *Call) budgetLeft(q report.Query) (Answer, error) {
	month := c.house().Payday.MonthOf(c.View.Today)
	if q.Days != (models.Days{}) {
		month = c.house().Payday.MonthOf(q.Days.From)
	}
	var targets []models.BudgetTarget
	for _, category := range q.Categories {
		targets = append(targets, models.BudgetTarget{CategoryID: category})
	}
	for _, tag := range q.Tags {
		targets = append(targets, models.BudgetTarget{TagID: tag})
	}
	standings, err := c.Reader.Budgets(month, targets...)
	switch {
	case err != nil:
		return Answer{}, err
	case len(standings) == 1 && len(targets) == 1:
		return c.report(c.View.BudgetLeft(standings[0]))
	case len(standings) > 0 || len(targets) == 0:
		return c.report(c.View.Budgets(month, standings))
	}
	answer, err := c.sum(question.Reading{Query: report.Query{Categories: q.Categories, Tags: q.Tags, Days: c.house().Payday.Days(month)}})
	answer.Page.Blocks = append(view.Say(c.View.Say("query.no_budget")).Blocks, answer.Page.Blocks...)
	return answer, err
}

// balanceOf shows one account's balance, or with none named those of all.
func (c *Call) balanceOf(id models.AccountID) (Answer, error) {
	accounts, err := c.Reader.Accounts()
	if err != nil {
		return Answer{}, err
	}
	if i := slices.IndexFunc(accounts, func(a report.AccountBalance) bool { return a.ID == id }); i >= 0 {
		accounts = accounts[i : i+1]
	}
	return c.showAccounts(accounts)
}

// nearestReadings names the words that were not understood, and offers the question without them, with their category, and as a search.
func (c *Call) nearestReadings(reading question.Reading) view.Page {
	const labelChars = 48
	page := view.Say(c.View.Say("query.partly", chat.Quote(reading.UnknownWords())))
	command, q := topicCommand(reading.Topic), reading.Query
	if command != "find" && command != "total" {
		page.AddControls(1, view.CommandButton(c.View.Word("menu."+command), command, ""))
		return page
	}
	readings := []report.Query{q}
	if named := models.Exactly(c.house().Categories, c.Words.Hint(reading.Unknown[0], models.Expense)); len(named) > 0 && len(q.Categories) == 0 {
		widened := q
		widened.Categories = []models.CategoryID{named[0].ID}
		readings = append(readings, widened)
	}
	q.Text = models.Shorten(reading.Unknown[0], labelChars)
	for _, q := range append(readings, q) {
		page.AddControls(1, c.queryButton(models.Shorten(c.View.Subject(q).String(), labelChars), command, q))
	}
	return page
}
