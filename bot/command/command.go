// Package command holds the table of commands. Each reads what follows its name,
// and answers with a page or with an action for a card. Each feature has a file.
package command

import (
	"context"
	"slices"
	"strings"

	"tuppence/bot/access"
	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/fx"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// Call is one use of a command.
type Call struct {
	Ctx  context.Context
	Name string
	Args string
	// Page is the bookmark on the button that made the call, if one did.
	Page string
	Chat models.ChatID
	// ReplyTo is the message that the command was typed in reply to, if any.
	ReplyTo models.MessageID
	// Reader reads as the caller, in this chat.
	Reader report.Reader
	View   view.View
	Words  phrase.Household
	Rates  *fx.Rates
}

// Answer is an action to put on a card or, if there is none, a page.
type Answer struct {
	Action action.Action
	// Opening, if set, stands above the card.
	Opening chat.Line
	Page    view.Page
}

// Command is something that can be typed after a slash. Its line in the menu
// is the message "menu.<name>", and its examples are "usage.<name>".
type Command struct {
	Name string
	// Alias is another name for it, such as its plural.
	Alias string
	Role  models.Role
	// AnyWords marks a command that finds a use for whatever follows it, so that words which fit it need not be meant for it.
	AnyWords bool
	// PicksEntries marks a command that changes every entry which its words fit. Without a slash, such words mostly mean one entry.
	PicksEntries bool
	// ReadsAnyLanguage marks a command that reads its options in the household's language itself, so that only its verb is translated for it.
	ReadsAnyLanguage bool
	// ForStrangers marks a command that someone who is not a member may use.
	ForStrangers bool

	// A command has either Run or Handle. Run only reads, and needs no chat event.
	Run func(*Call) (Answer, error)
	// Handle is for the few that need the event itself: its sender's login, or its file.
	Handle func(t *session.Turn, args string) (session.Step, error)
}

// All lists the commands, in the order of the menu.
func All() []Command {
	return []Command{
		{Name: "month", Run: month},
		{Name: "year", Run: year},
		{Name: "report", AnyWords: true, Run: reportPage},
		{Name: "total", AnyWords: true, Run: total},
		{Name: "find", AnyWords: true, Run: find},
		{Name: "pending", AnyWords: true, Run: pending},

		{Name: "owed", Run: owed},
		{Name: "settle", Role: models.Adult, Run: settle},
		{Name: "debts", Alias: "debt", Role: models.Adult, AnyWords: true, Run: debt},
		{Name: "networth", Role: models.Child, Run: networth},
		{Name: "accounts", Alias: "account", Run: account},

		{Name: "left", Role: models.Adult, Run: left},
		{Name: "budgets", Alias: "budget", Role: models.Adult, Run: budget},
		{Name: "recurring", Role: models.Adult, ReadsAnyLanguage: true, Run: recurring},
		{Name: "upcoming", Role: models.Adult, Run: upcoming},
		{Name: "subscriptions", Alias: "subs", Role: models.Adult, Run: subscriptions},
		{Name: "remind", Alias: "reminders", Role: models.Child, Run: remind},
		{Name: "goals", Alias: "goal", Role: models.Child, Run: goal},
		{Name: "trip", Alias: "trips", Role: models.Child, Run: trip},

		{Name: "import", Role: models.Adult, AnyWords: true, Handle: importCommand},
		{Name: "review", Role: models.Adult, Run: review},
		{Name: "reconcile", Role: models.Adult, Run: reconcile},
		{Name: "feeds", Alias: "feed", Role: models.Adult, Handle: feedsCommand},
		{Name: "export", Run: exportBooks},

		{Name: "edit", PicksEntries: true, Run: edit},
		{Name: "undo", Run: undo},
		{Name: "delete", PicksEntries: true, Run: remove},
		{Name: "sort", Alias: "other", Run: sortOther},
		{Name: "separate", Role: models.Adult, Run: separate},
		{Name: "merge", Role: models.Adult, Run: merge},
		{Name: "why", Run: why},

		{Name: "categories", Alias: "category", Run: category},
		{Name: "tags", Alias: "tag", Role: models.Adult, Run: tag},
		{Name: "rules", Role: models.Adult, Run: categoryRules},

		{Name: "stats", Role: models.Adult, Run: stats},
		{Name: "members", Alias: "member", Run: member},
		{Name: "chats", Role: models.Owner, Run: chats},
		{Name: "settings", Role: models.Child, Run: settings},
		{Name: "erase", Role: models.Owner, Run: erase},

		{Name: "help", AnyWords: true, Run: help},
		{Name: "start", Alias: "claim", AnyWords: true, ForStrangers: true, Handle: access.Start},
		{Name: "setup", Role: models.Owner, Handle: setup},
		{Name: "join", ForStrangers: true, Handle: access.Join},
		{Name: "link", ForStrangers: true, Handle: access.Link},
		{Name: "logins", Alias: "login", Handle: access.Logins},
		{Name: "keys", Alias: "key", Handle: access.Keys},
		{Name: "household", Handle: access.ChooseHousehold},
	}
}

// Named finds a command by its name or alias, in any letter case.
func Named(name string) (Command, bool) {
	all, name := All(), strings.ToLower(name)
	i := slices.IndexFunc(all, func(c Command) bool { return name != "" && (c.Name == name || c.Alias == name) })
	if i < 0 {
		return Command{}, false
	}
	return all[i], true
}

func (c *Call) me() models.Member { return c.Reader.Audience().Member }

func (c *Call) house() *models.Household { return c.Reader.House }

func (c *Call) usage() error { return session.Usage(c.Name) }

func propose(a action.Action, err error) (Answer, error) { return Answer{Action: a}, err }

func show(page view.Page) (Answer, error) { return Answer{Page: page}, nil }

// report shows a page of figures, ending with what they leave out.
func (c *Call) report(page view.Page) (Answer, error) { return c.reportOn(models.AllDays, page) }

// reportOn is report for figures that cover only some days.
func (c *Call) reportOn(days models.Days, page view.Page) (Answer, error) {
	unsaved, err := c.Reader.UnsavedIn(days)
	page.Add(c.View.Unsaved(unsaved))
	return Answer{Page: page}, err
}
