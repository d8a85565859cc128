// Package agent lets a model answer one message, within limits: a fixed list of
// tools, three rounds and one deadline. It reads as a group would see the books,
// and drafts proposals. It holds nothing that can commit, and sends nothing to a chat.
package agent

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/gate/action"
	"tuppence/models"
)

// Agent is a model and its deadline. It is safe for concurrent use.
type Agent struct {
	Model *llm.Chat
	// Timeout bounds all the rounds of one turn together.
	Timeout time.Duration
}

// Host is the server's side of a turn, for one member of one household.
type Host interface {
	// Spend takes one call from the household's budget, or refuses.
	Spend() error
	// Draft plans a card and stores nothing. An action that cannot be done gives a *models.Refusal.
	Draft(a action.Action, rationale string, remarks []models.Message) error
	// Render words a reading for the person, and gives its lines.
	Render(tools.Reading) ([]string, error)
	// Explain words a refusal.
	Explain(*models.Refusal) string
	// Imitates reports whether a model's text looks like a card or claims a write.
	Imitates(text string) bool
}

// Request is one message for the model.
type Request struct {
	tools.ToolContext
	// History is empty for a photo, which stands alone.
	History History
}

// Outcome is how a turn ended.
type Outcome struct {
	// Drafted means that the host's latest draft is the answer.
	Drafted bool
	// Text is the model's last word. It is no imitation, but its figures are unchecked.
	Text string
	// Misses lists the refused calls and the imitations, for the audit log.
	Misses []Miss
	// Failure is why the turn stopped early: an *llm.Error, or the host's refusal to spend.
	Failure error
	// History is for the conversation's next turn.
	History History
}

// Miss is a refused call or, with no refusal, an imitation.
type Miss struct {
	Tool      string
	Rationale string
	Refusal   *models.Refusal
}

// Answer runs a turn. Its error is a fault in the server, never in the model.
func (a *Agent) Answer(ctx context.Context, request Request, host Host) (Outcome, error) {
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	defer cancel()
	t := &turn{host: host, toolContext: request.ToolContext, tools: tools.ForMessage()}
	t.History = request.History
	t.toolContext.Reader = t.toolContext.Reader.Public()
	prompt, said := messagePrompt, llm.Message{Role: llm.User, Text: request.Said, Image: request.Photo}
	if request.Photo != nil {
		t.tools, prompt, said.Text = tools.ForPhoto(), photoPrompt, cmp.Or(said.Text, photoAlone)
	}
	t.toolContext.Before = request.History.unanswered()
	system := llm.Message{Role: llm.System, Text: prompt + factsHeading + factsOf(&t.toolContext)}
	t.system, t.messages = system, []llm.Message{said}
	t.room = conversationBytes + len(prompt)

	err := t.run(ctx, a.Model)
	if _, failed := errors.AsType[*llm.Error](err); failed || refusalIn(err) != nil {
		t.Failure, err = err, nil
	}
	// A card ends the conversation: later messages refer to the entry, not to what was said.
	if t.Drafted || request.Photo != nil {
		t.History = nil
	} else {
		t.History = t.History.with(Exchange{Said: request.Said, Reads: t.reads, Answer: t.Text})
	}
	return t.Outcome, err
}
