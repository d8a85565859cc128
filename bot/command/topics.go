package command

import "slices"

// Topic is a page of /help. Its title is the message "topic.<name>", and its text is "help.<name>", if there is one.
type Topic struct {
	Name     string
	commands []string
}

// lastTopic also takes every command that no topic lists, so that a new command is in the help at once.
const lastTopic = "household"

// Topics lists the buttons of /help, in order.
func Topics() []Topic {
	return []Topic{
		{"typing", []string{"pending", "help"}},
		{"correcting", []string{"edit", "undo", "delete", "sort", "why", "categories", "tags", "rules"}},
		{"reports", []string{"month", "year", "total", "find", "report", "stats", "export"}},
		{"balances", []string{"accounts", "networth", "reconcile"}},
		{"sharing", []string{"owed", "settle", "debts"}},
		{"planning", []string{"left", "budgets", "recurring", "remind", "upcoming", "subscriptions", "goals", "trip"}},
		{"bank", []string{"import", "feeds", "review", "merge", "separate", "keys"}},
		{lastTopic, nil},
	}
}

// Commands lists a topic's commands, in the order of the menu.
func (t Topic) Commands() []Command {
	return slices.DeleteFunc(All(), func(command Command) bool { return topicOf(command) != t.Name })
}

func topicOf(command Command) string {
	for _, topic := range Topics() {
		if slices.Contains(topic.commands, command.Name) {
			return topic.Name
		}
	}
	return lastTopic
}
