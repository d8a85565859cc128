package command

import (
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/phrase/question"
	"tuppence/bot/view"
	"tuppence/models"
)

// guesses are names that people try without reading the menu, and what each stands for.
var guesses = map[string]string{
	"balance": "accounts", "balances": "accounts", "worth": "networth", "owe": "owed", "id": "logins", "whoami": "logins",
	"last": "find", "latest": "find", "recent": "find", "list": "find", "search": "find", "history": "find", "entries": "find", "transactions": "find",
	"top": "find largest", "biggest": "find largest", "largest": "find largest", "today": "find today", "yesterday": "find yesterday",
	"week": "total this week", "sum": "total", "spent": "total", "spending": "total", "expenses": "total",
	"income": "total income", "average": "total average", "compare": "total versus", "summary": "month",
}

// Guess gives the command and the words that a guessed name and its own words stand for, as "/week" does for "/total this week".
func Guess(name, args string) (command Command, words string, ok bool) {
	meant, fixed := Cut(guesses[name])
	if name == "week" && strings.EqualFold(args, "last") {
		fixed, args = "last week", ""
	}
	if name == "last" && args != "" {
		fixed = name // "/last week" and "/last 5"
	}
	command, ok = Named(meant)
	return command, strings.TrimSpace(fixed + " " + args), ok
}

// Unknown answers a command that does not exist. It offers the one that is a slip away, or that starts the same.
func Unknown(v view.View, member models.Member, text string) view.Page {
	const shortestStart = 3
	word, args := Cut(text)
	name := strings.TrimPrefix(word, "/")
	slip := func(known string) bool { return question.OneSlipApart(name, known) }
	startsSame := func(known string) bool {
		return min(len(name), len(known)) >= shortestStart && (strings.HasPrefix(known, name) || strings.HasPrefix(name, known))
	}
	page := view.Say(v.Say("unknown_command"))
	for _, near := range []func(string) bool{slip, startsSame} {
		for _, command := range All() {
			if command.checkRole(member) == nil && (near(command.Name) || near(command.Alias) || command.guessedAs(near)) {
				page.Add(v.Say("query.did_you_mean", chat.Line{{Text: "/" + command.Name, Use: chat.Typed}}))
				if command.Run != nil {
					page.AddControls(1, view.CommandButton("/"+command.Name, command.Name, args))
				}
				return page
			}
		}
	}
	return page
}

func (command Command) guessedAs(near func(string) bool) bool {
	for guess, meant := range guesses {
		if name, _ := Cut(meant); name == command.Name && near(guess) {
			return true
		}
	}
	return false
}
