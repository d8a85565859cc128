package command

import (
	"slices"
	"strings"

	"tuppence/gate/action"
	"tuppence/models"
)

func goal(c *Call) (Answer, error) {
	verb, rest := cutVerb(c.Args)
	switch {
	case verb == "list":
		goals, err := c.Reader.Goals(c.View.Today)
		if err != nil {
			return Answer{}, err
		}
		return c.report(c.View.Goals(goals))
	case rest == "" || !slices.Contains([]string{"add", "save", "set", "rename", "retire"}, verb):
		return Answer{}, c.usage()
	case verb == "add":
		return propose(c.newGoal(rest))
	}
	target, rest, err := subject(c.house().GoalsFor(c.me()), "goal", verb, rest)
	if err != nil {
		return Answer{}, err
	}
	change := &action.Goal{ID: target.ID, Retire: verb == "retire"}
	switch {
	case change.Retire:
	case rest == "":
		err = c.usage()
	case verb == "rename":
		change.Name = after("to", rest)
	case verb == "save":
		change.Add, err = c.goalFigure(change, target, rest)
	default:
		var words []string
		words, err = c.goalOptions(change, after("to", rest))
		if len(words) > 0 {
			change.Target, err = c.goalFigure(change, target, strings.Join(words, " "))
		}
	}
	return propose(change, err)
}

func (c *Call) newGoal(text string) (*action.Goal, error) {
	goal := &action.Goal{}
	words, err := c.goalOptions(goal, text)
	if err != nil {
		return nil, err
	}
	goal.Name, goal.Target, goal.Currency, err = c.nameAndFigure(words)
	if goal.Target == "" && err == nil {
		err = c.usage()
	}
	return goal, err
}

func (c *Call) goalFigure(change *action.Goal, goal models.Goal, text string) (string, error) {
	figure, currency, ok, err := c.figure(text, goal.Currency)
	if !ok {
		return "", c.usage()
	}
	change.Currency = currency
	return figure, err
}

// goalOptions takes "by DATE", "for CHILD" and "in ACCOUNT" out of the text. An "in" that an amount follows is part of the name.
func (c *Call) goalOptions(goal *action.Goal, text string) (words []string, err error) {
	if goal.Deadline, words, err = c.dateClause(strings.Fields(text), c.ahead, "by", "until"); err != nil {
		return nil, err
	}
	if i := lastWord(words, c.listed("words.goal_for")...); i >= 0 && i+1 < len(words) {
		// "for" before any other word than a child's name is part of the goal's name.
		if child, rest, err := leading(c.house().Children(), "member", strings.Join(words[i+1:], " ")); err == nil {
			goal.For, words = child.ID, append(words[:i], strings.Fields(rest)...)
		}
	}
	i := lastWord(words, "in")
	if i < 0 {
		return words, nil
	}
	name := strings.Join(words[i+1:], " ")
	account, err := models.Pick(c.house().AccountsFor(c.me()), "account", name)
	if err != nil && hasDigit(name) {
		return words, nil
	} else if err != nil {
		return nil, err
	}
	goal.Account = account.ID
	return words[:i], nil
}
