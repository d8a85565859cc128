// Package tools is the fixed list of what a model may ask for. A tool checks
// its arguments, and then reads the books or builds an action. None writes, and
// none takes a household, a member to act as or a rate.
package tools

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"tuppence/agent/llm"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// ToolContext is all that a tool can reach: one member's view of one household, and what that member said.
type ToolContext struct {
	Reader report.Reader
	Today  models.Day
	Words  Words
	// Said is the current message, and Before the one that the model answered with a question, if it did.
	Said, Before string
	// Photo is the picture that came with it, or nil.
	Photo *llm.Image
	// Correctable lists the only entries that a correction may name. One with no number is still on its card.
	Correctable []*models.Entry
	// Replying is set for a reply to a card or a receipt, which never makes a second entry.
	Replying bool
}

func (tc *ToolContext) house() *models.Household { return tc.Reader.House }

// Result is a reading, or an action with the model's reason and the server's remarks.
type Result struct {
	Reading   Reading
	Action    action.Action
	Rationale string
	Remarks   []models.Message
}

// tool is what the model is told of one, and what answers a call to it.
type tool struct {
	llm.Tool
	run func(*ToolContext, json.RawMessage) (Result, error)
}

// arguments is a tool's struct, from which its schema comes.
type arguments interface {
	run(*ToolContext) (Result, error)
}

func define[A arguments](name, description string, required ...string) tool {
	s := schemaOf[A](name, required)
	return tool{llm.Tool{Name: name, Description: description, Schema: s.offered}, func(tc *ToolContext, raw json.RawMessage) (Result, error) {
		var args A
		if err := s.decode(raw, &args); err != nil {
			return Result{}, err
		}
		return args.run(tc)
	}}
}

// List is the tools of one kind of turn.
type List struct {
	tools []tool
	// Offered is the list as it is sent.
	Offered []llm.Tool
}

func list(tools ...tool) List {
	l := List{tools: tools}
	for _, t := range tools {
		l.Offered = append(l.Offered, t.Tool)
	}
	return l
}

// ForMessage is the tools for a person's words. A description says only what the
// name and the fields do not: every word is paid for in each request.
var ForMessage = sync.OnceValue(func() List {
	return list(
		define[expense]("propose_expense", "Or a refund. split: among adults", "amount", "description"),
		define[income]("propose_income", "Money received", "amount", "description"),
		define[transfer]("propose_transfer", "Between accounts", "amount"),
		define[correction]("propose_correction", "Only what changes"),
		define[loan]("propose_debt", "Lend, borrow or edit", "person"),
		define[repayment]("propose_repayment", "received: by speaker", "amount"),
		define[reversal]("propose_repayment_reversal", "Undo"),
		define[recurring]("propose_recurring", "Add", "description", "period"),
		define[budget]("propose_budget", "Monthly", "category", "amount"),
		define[newCategory]("propose_category", "Add"),
		define[newAccount]("propose_account", "Add", "name"),
		define[newTags]("propose_tags", "Add"),
		define[overview]("get_overview", "Spending and income"),
		define[transactions]("list_transactions", "Latest first"),
		define[total]("total_spending", "Sum"),
		define[debts]("list_debts", "Who owes"),
		define[debt]("get_debt", "With payments"),
	)
})

// ForPhoto is one tool alone, so that words printed on a receipt can ask for nothing else.
var ForPhoto = sync.OnceValue(func() List {
	return list(define[receipt]("propose_expense", "A purchase or a refund. split: among adults", "amount", "description"))
})

// Reads reports whether a tool of this name only reads.
func (l List) Reads(name string) bool { return l.Has(name) && !strings.HasPrefix(name, "propose_") }

// Has reports whether the list holds a tool of this name.
func (l List) Has(name string) bool { return l.index(name) >= 0 }

func (l List) index(name string) int {
	return slices.IndexFunc(l.tools, func(t tool) bool { return t.Name == name })
}

// Run answers one call. A call that is at fault gives a *models.Refusal.
func (l List) Run(tc *ToolContext, call llm.ToolCall) (Result, error) {
	switch {
	case !l.Has(call.Name):
		return Result{}, malformed("there is no such tool")
	case call.Broken:
		return Result{}, malformed("the arguments are not one whole JSON object")
	case len(call.Arguments) > MaxArgumentBytes:
		return Result{}, malformed("the arguments are too long")
	}
	return l.tools[l.index(call.Name)].run(tc, call.Arguments)
}

// BadCall is the reason for refusing a call that breaks the protocol. Its one argument is for the model, not for people.
const BadCall models.Reason = "bad_tool_call"

func malformed(problem string) error {
	return models.Refuse(BadCall, models.TextArg(models.Shorten(problem, 200)))
}

// rationale is the model's reason for a proposal.
type rationale struct {
	Rationale string `json:"rationale"`
}

func (w rationale) propose(a action.Action, remarks ...models.Message) (Result, error) {
	return Result{Action: a, Rationale: w.Rationale, Remarks: remarks}, nil
}
