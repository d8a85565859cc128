package bot

import (
	"slices"
	"strings"

	"tuppence/bot/access"
	"tuppence/bot/command"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/models"
)

// routeCommand chooses the handler of a text that starts with a command's name, or nil if it is no command.
func (b *Bot) routeCommand(t *session.Turn, text string) handler {
	word, args := command.Cut(text)
	name, slashed := strings.CutPrefix(word, "/")
	known, ok := command.Named(name)
	// A name in the household's language needs a slash, since many are also things that people pay for.
	if !ok && (slashed || t.Event.Commanded) {
		known, ok = command.NamedIn(t.View, name)
	}
	if !ok && (slashed || t.Event.Commanded) && t.Member.Active() {
		known, args, ok = command.Guess(name, args)
		ok = ok && (slashed || t.Words().Entries(text).Verdict == phrase.Chatter)
	}
	if !ok {
		return nil
	}
	if slashed {
		return func() (session.Step, error) { return known.DispatchTyped(t, args) }
	}
	// On some platforms a command is a plain word after a mention.
	questionForModel := b.assistant.HasModel() && strings.HasSuffix(args, "?")
	changeForModel := b.assistant.HasModel() && known.PicksEntries && !t.Event.Commanded && args != "" && !command.NamesNumbers(args)
	if !t.Addressed() || t.Event.Attachment != nil || questionForModel || changeForModel || isEntry(t, known, text) {
		return nil
	}
	return func() (session.Step, error) {
		// "total spent at lidl last month" and "budget left for fun" only start like commands.
		if args != "" && !t.Event.Commanded {
			question, err := b.readQuestion(t, text)
			if err != nil || question.certain() {
				return run(answering(t, question), err)
			}
		}
		step, err := known.DispatchTyped(t, args)
		if args == "" || !session.IsUsage(err) {
			return step, err
		}
		return b.notACommand(t, text, err)
	}
}

// notACommand reads words with no slash as any others, after they did not fit the command that they start with.
func (b *Bot) notACommand(t *session.Turn, text string, usage error) (session.Step, error) {
	t.Enter(t.House) // The request is no longer a command's.
	if !t.Member.Active() || b.assistant.HasModel() || t.Words().Entries(text).Verdict == phrase.Entries {
		return run(b.routeContent(t, text))
	}
	// "category Fun" is also a correction. For anything else, the command's examples are the best answer.
	handle, err := b.routeCorrection(t, text)
	if handle == nil && err == nil {
		return nil, usage
	}
	return run(handle, err)
}

// isEntry reports whether words with no slash are an entry that only starts like a command, as "import duty 30" does.
func isEntry(t *session.Turn, known command.Command, text string) bool {
	_, args := command.Cut(text)
	if t.Event.Commanded || !known.AnyWords || args == "" || access.LooksLikeCode(args) || !t.Member.Active() {
		return false
	}
	// The number in "total groceries visa 2025" is no amount.
	isPastYear := func(draft models.Draft) bool {
		year, ok := models.ParseYear(draft.Amount)
		return ok && year.From <= t.View.Today && draft.Currency == ""
	}
	reading := t.Words().Entries(text)
	return reading.Verdict == phrase.Entries && !slices.ContainsFunc(reading.Drafts, isPastYear)
}
