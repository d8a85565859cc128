// Package tools is the fixed list of what a model may ask for, in a chat or over MCP. A tool
// checks its arguments, and then reads the books or builds an action. None writes, and
// none takes a household, a member to act as or a rate.
package tools

import (
	"encoding/json"
	"fmt"
	"slices"

	"tuppence/agent/llm"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// The tools' names.
const (
	Show         = "show"
	Query        = "query"
	ProposeEntry = "propose_entry"
	ProposeEdit  = "propose_edit"
	ProposeSetup = "propose_setup"
	Ask          = "ask"
)

// Context is all that a tool can reach: one member's view of one household, and what that member said.
type Context struct {
	// Reader must mask private entries.
	Reader   report.Reader
	Today    models.Day
	Words    Words
	Commands Commands
	Memory   *Memory
	// Message is nil where the server does not hear the person, as over MCP. Nothing can then be checked against their words.
	Message *Message
}

func (c *Context) house() *models.Household { return c.Reader.House }

func (c *Context) speaker() models.Member { return c.Reader.Audience().Member }

// Commands is the bot's own commands. Each method gives the lines of the page that a person would see.
type Commands interface {
	Show(page, about string) ([]string, error)
	Sum(q report.Query) ([]string, error)
	List(q report.Query, rows int) ([]string, error)
	// Change gives an action or, if the command answers with a page, its lines.
	Change(Setup) (action.Action, []string, error)
}

// Result is one of three things: the lines that were read, an action, or a question.
type Result struct {
	Lines []string

	Action    action.Action
	Rationale string
	// Remarks are the server's own, for the card.
	Remarks []models.Message

	Question *Question
}

// Tool is one thing that a model may ask for.
type Tool struct {
	Name, Description string
	// ReadOnly marks a tool that proposes nothing, and ChatOnly one that needs a chat to speak in.
	ReadOnly, ChatOnly bool

	schema *schema
	run    func(*Context, json.RawMessage) (Result, error)
}

// Schema is the JSON schema that the server holds the arguments to, with each field described.
func (t Tool) Schema() json.RawMessage { return must(json.Marshal(t.schema.strict.Schema())) }

// arguments is a tool's struct, from which its schema comes.
type arguments interface {
	run(*Context) (Result, error)
}

func define[A arguments](t Tool, choices choices) Tool {
	s := schemaOf[A](choices)
	t.schema = s
	t.run = func(c *Context, raw json.RawMessage) (Result, error) {
		var args A
		if err := s.decode(raw, &args); err != nil {
			return Result{}, err
		}
		return args.run(c)
	}
	return t
}

// List is some tools.
type List []Tool

// NewList makes the tools, given the commands that show and propose_setup reach.
// A description says only what the name and the fields do not, since a local model reads every word.
func NewList(pages, setups []string) List {
	return List{
		define[show](Tool{
			Name: Show, ReadOnly: true,
			Description: "about: a month, name, file format, or command for help",
		}, choices{"page": pages}),
		define[query](Tool{
			Name: Query, ReadOnly: true,
			Description: "Sum, average or list past entries",
		}, queryChoices),
		define[entry](Tool{
			Name:        ProposeEntry,
			Description: "Record new money spent, received or moved",
		}, entryChoices),
		define[edit](Tool{
			Name:        ProposeEdit,
			Description: "Fix recent or queried entries. Give only what changes",
		}, nil),
		define[Setup](Tool{
			Name:        ProposeSetup,
			Description: "Set-up. details, in English: monthly from DATE, by DATE, due DATE, new name, category",
		}, choices{"what": setups, "op": Operations}),
		define[Question](Tool{Name: Ask, ReadOnly: true, ChatOnly: true, Description: "Ask the user"}, nil),
	}
}

// ForPhoto is one tool alone, so that words printed on a receipt can ask for nothing else.
func ForPhoto() List {
	return List{define[receipt](Tool{Name: ProposeEntry, Description: "Record the receipt"}, receiptChoices)}
}

// Offered is the list as a chat model is sent it: brief, and with the household's names to choose from.
func (l List) Offered(names Names) []llm.Tool {
	offered := make([]llm.Tool, len(l))
	for i, t := range l {
		offered[i] = llm.Tool{Name: t.Name, Description: t.Description, Schema: t.schema.brief(names)}
	}
	return offered
}

// Named finds a tool.
func (l List) Named(name string) (Tool, bool) {
	i := slices.IndexFunc(l, func(t Tool) bool { return t.Name == name })
	if i < 0 {
		return Tool{}, false
	}
	return l[i], true
}

// Run answers one call. A call that is at fault gives a *models.Refusal.
func (l List) Run(c *Context, call llm.ToolCall) (Result, error) {
	tool, known := l.Named(call.Name)
	switch {
	case !known, tool.ChatOnly && c.Message == nil:
		return Result{}, Malformed("there is no such tool")
	case call.Broken:
		return Result{}, Malformed("the arguments are not one whole JSON object")
	case len(call.Arguments) > MaxArgumentBytes:
		return Result{}, Malformed("the arguments are too long")
	case !tool.ReadOnly && c.Message != nil && c.Message.SaysPrivate:
		return Result{}, models.Refuse("private_by_rule")
	}
	return tool.run(c, call.Arguments)
}

// BadCall is the reason for refusing a call that the model must mend. Its one argument is for the model, not for people.
const BadCall models.Reason = "bad_tool_call"

// Malformed is a refusal for the reason BadCall.
func Malformed(format string, args ...any) error {
	return models.Refuse(BadCall, models.TextArg(models.Shorten(fmt.Sprintf(format, args...), 300)))
}

// reason is the model's reason for a proposal. It comes first in each, since
// a small model closes the object once it has written the last required field.
type reason struct {
	Rationale string `json:"rationale" jsonschema:"One short reason, which the card shows."`
}

func (r reason) propose(a action.Action, remarks []models.Message) (Result, error) {
	return Result{Action: a, Rationale: r.Rationale, Remarks: remarks}, nil
}
