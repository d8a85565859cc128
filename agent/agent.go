// Package agent lets a model answer one message, within limits: a fixed list of
// tools, three rounds of them and one deadline. It reads as a group would see the books,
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
	// NextRound says that the calls of another reply are about to run.
	NextRound()
	// Draft plans a card and stores nothing. An action that cannot be done gives a *models.Refusal.
	Draft(a action.Action, rationale string, remarks []models.Message) error
	// Explain words a refusal for the model.
	Explain(*models.Refusal) string
	// Check says what keeps a model's text from being shown, if anything does.
	Check(text string) Flaw
	// ExpectsCard reports whether the person surely wanted a card.
	ExpectsCard() bool
}

// Flaw is what is wrong with a model's text.
type Flaw int

// The flaws.
const (
	NoFlaw Flaw = iota
	// Imitation looks like a card or claims a write.
	Imitation
	// Unfounded has a figure that neither the server nor the person gave, or is too long to show.
	Unfounded
)

// Request is one message for the model.
type Request struct {
	// Context must have its Message.
	*tools.Context
	Tools tools.List
	// Photo is the picture that came with the message, or nil. A photo stands alone, with no history.
	Photo   *llm.Image
	History History
	// LastQuery words a question that the rules have just answered, to which the message may refer.
	LastQuery string
}

// Outcome is how a turn ended.
type Outcome struct {
	// Drafted means that the host's latest draft is the answer.
	Drafted bool
	// Text is the model's last word, in which the host found no flaw.
	Text string
	// Asked means that Text came through the tool for questions, perhaps with Options.
	Asked   bool
	Options []string
	// Reads lists the calls that read something.
	Reads []llm.ToolCall
	// Misses lists the refused calls and the imitations, for the audit log.
	Misses []Miss
	// Failure is why the turn stopped early: an *llm.Error, or the host's refusal to spend.
	Failure error
	// History is the request's, or empty if the server would not take it.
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
	request.Reader = request.Reader.Public()
	prompt, said := messagePrompt, request.Message.Said
	if request.Photo != nil {
		request.Tools, prompt, said = tools.ForPhoto(), photoPrompt, cmp.Or(said, photoAlone)
	}
	names := tools.NamesIn(request.Reader.House, request.Reader.Audience().Member)
	t := &turn{
		model: a.Model, host: host, request: request, offered: request.Tools.Offered(names),
		system:   llm.Message{Role: llm.System, Text: prompt},
		messages: []llm.Message{{Role: llm.User, Text: factsOf(request, names) + "\n\n" + said, Image: request.Photo}},
	}
	t.History = request.History

	err := t.run(ctx)
	if _, failed := errors.AsType[*llm.Error](err); failed || refusalIn(err) != nil {
		t.Failure, err = err, nil
	}
	return t.Outcome, err
}
