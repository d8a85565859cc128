package command

import (
	"strings"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
)

// maxQuotedChars is how much of someone's words a reply repeats.
const maxQuotedChars = 60

// NamedIn finds a command by its name in the view's language.
func NamedIn(v view.View, name string) (Command, bool) {
	english, _ := v.Glossary().Names.English([]string{name})
	return Named(english)
}

// DispatchTyped is Dispatch for words that a person typed. They may be in the
// household's language, and a refusal to read them says which words it means.
func (command Command) DispatchTyped(t *session.Turn, args string) (session.Step, error) {
	takesVerbs := !command.AnyWords && !command.PicksEntries
	optionsOf := command.Name
	if command.ReadsAnyLanguage {
		optionsOf = ""
	}
	english := t.View.Glossary().ToEnglish(optionsOf, args, takesVerbs, func(words []string) int { return nameAt(t.View.House, words) })
	step, err := command.Dispatch(t, english, "")
	// A command with Handle may refuse for where it was sent, which its own examples explain.
	if session.IsUsage(err) && (args != "" || command.Handle == nil) {
		err = session.UsageOf(command.Name, models.Shorten(args, maxQuotedChars))
	}
	return step, err
}

// nameAt says how many words at the start of a list are the name of something in the household.
func nameAt(house *models.Household, words []string) int {
	for n := min(len(words), maxNameWords); n > 0; n-- {
		name := strings.Join(words[:n], " ")
		if hasName(house.Accounts, name) || hasName(house.Categories, name) || hasName(house.Members, name) ||
			hasName(house.Goals, name) || hasName(house.Rules, name) || hasName(house.Debts, name) {
			return n
		}
	}
	return 0
}

func hasName[T models.Named](records []T, name string) bool {
	return len(models.Exactly(records, name)) > 0
}
