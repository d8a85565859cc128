package assist

import (
	"slices"
	"strings"
	"sync"

	"github.com/shopspring/decimal"

	"tuppence/agent/tools"
	"tuppence/bot/command"
)

// This file says how a model reaches each command. One that it does not name is a page of the tool "show".

// leftOut lists the commands that no model may use: they change who has access or how the books are kept, or need a person's own file.
var leftOut = []string{"members", "chats", "settings", "erase", "start", "join", "link", "logins", "keys", "household", "import", "feeds", "setup"}

// ownTool names the tool of each command that has one.
var ownTool = map[string]string{"total": tools.Query, "find": tools.Query, "edit": tools.ProposeEdit, "delete": tools.ProposeEdit}

// setup is a command that propose_setup reaches.
type setup struct {
	// what is the command's name or alias.
	what string
	// verbs holds the command's word for an operation, where that is another word or none.
	verbs map[string]string
	// noPage marks a command that shows nothing by itself, and takes no verb.
	noPage bool
}

var setups = []setup{
	{what: "budget", verbs: map[string]string{"add": "", "set": ""}},
	{what: "recurring"},
	{what: "goal"},
	{what: "trip", verbs: map[string]string{"add": "", "set": ""}},
	{what: "account"},
	{what: "category"},
	{what: "tag"},
	{what: "debt", verbs: map[string]string{"add": "", "set": ""}},
	{what: "rules", verbs: map[string]string{"set": "add"}},
	{what: "subscriptions"},
	{what: "remind", verbs: map[string]string{"set": "add"}},
	{what: "undo", noPage: true},
	{what: "settle", noPage: true},
	{what: "reconcile", noPage: true},
	{what: "review", noPage: true},
	{what: "separate", noPage: true},
}

// Tools is the one list of tools, for a chat's model and for MCP.
var Tools = sync.OnceValue(func() tools.List {
	var pages, whats []string
	for _, c := range command.All() {
		hasNoPage := slices.ContainsFunc(setups, func(s setup) bool { return s.noPage && s.what == c.Name })
		if c.Run != nil && !slices.Contains(leftOut, c.Name) && ownTool[c.Name] == "" && !hasNoPage {
			pages = append(pages, c.Name)
		}
	}
	for _, s := range setups {
		whats = append(whats, s.what)
	}
	return tools.NewList(pages, whats)
})

// spell writes a change as the words that would follow its command.
func spell(change tools.Setup) string {
	s := setups[slices.IndexFunc(setups, func(s setup) bool { return s.what == change.What })]
	verb, renamed := s.verbs[change.Op]
	if !renamed {
		verb = change.Op
	}
	name, amount := change.Name, plainFigure(change.Amount)
	switch {
	case s.noPage:
		verb = ""
	case s.what == "trip" && verb == "stop":
		return "stop"
	case s.what == "trip":
		if name != "" {
			name = "#" + strings.Join(strings.Fields(strings.TrimPrefix(name, "#")), "-")
		}
	case verb == "stop":
		return "retire " + name
	}
	return strings.Join(strings.Fields(strings.Join([]string{verb, name, amount, string(change.Currency), change.Details}, " ")), " ")
}

// plainFigure drops trailing zeros, with which "1.500" could be read as a thousand and a half.
func plainFigure(amount string) string {
	figure, err := decimal.NewFromString(amount)
	if err != nil {
		return amount
	}
	if strings.HasPrefix(amount, "+") {
		return "+" + figure.String()
	}
	return figure.String()
}
