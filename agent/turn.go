package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/gate/action"
	"tuppence/models"
)

const (
	// maxRounds is how many replies may call tools. One more is left for the answer.
	maxRounds = 3
	// maxCalls bounds one reply, and maxReads the results of one turn.
	maxCalls = 40
	maxReads = 6
	// conversationBytes is about what a 4k context has left for facts, messages and results, after the prefix and an answer.
	conversationBytes = 4500
	// minResultBytes lets a report's title and total through, however long the conversation.
	minResultBytes = 200
)

// turn is one message's rounds with the model.
type turn struct {
	Outcome
	model   *llm.Chat
	host    Host
	request Request
	offered []llm.Tool
	system  llm.Message
	// messages are this turn's own. The history goes between the system message and these.
	messages []llm.Message
	// retried is set once a flawed text has had its second chance, and requireTool for the request that gives it.
	retried, requireTool bool
}

func (t *turn) run(ctx context.Context) error {
	for round := 0; round <= maxRounds; round++ {
		if round == maxRounds {
			t.messages[len(t.messages)-1].Text += lastRound
			t.requireTool = false
		}
		reply, err := t.complete(ctx)
		t.requireTool = false
		if t.request.Photo != nil && droppedTools(reply, err) {
			return t.readPhotoAsJSON(ctx)
		}
		switch {
		case err != nil:
			return err
		case len(reply.Calls) == 0:
			if !t.retryText(reply) {
				return nil
			}
		case len(reply.Calls) > maxCalls:
			t.Misses = append(t.Misses, Miss{Refusal: refusalIn(tools.Malformed("too many calls"))})
			return nil
		case round < maxRounds:
			if err := t.runCalls(reply.Message); err != nil || t.Drafted || t.Asked {
				return err
			}
		}
	}
	return nil
}

// retryText takes a reply with no calls as the answer, unless it is flawed. It reports whether the model is to try again.
func (t *turn) retryText(reply llm.Reply) bool {
	flaw := t.host.Check(reply.Text)
	if reply.CallAsText {
		flaw = Imitation
	}
	if flaw == Imitation {
		t.Misses = append(t.Misses, Miss{})
	} else if reply.CutOff {
		return false // Half a sentence may end in half a figure.
	}
	if flaw == NoFlaw {
		t.Text = reply.Text
	}
	if flaw == NoFlaw || t.retried {
		return false
	}
	t.retried = true
	// Forcing a call where no card was wanted would invite a proposal.
	t.requireTool = flaw == Imitation && (t.host.ExpectsCard() || reply.CallAsText && len(t.Reads) == 0)
	advice := map[Flaw]string{Imitation: noClaims, Unfounded: noFigures}[flaw]
	if t.requireTool {
		advice = useATool
	}
	// The flawed text is not sent back, but some chat templates need the roles to alternate.
	t.messages = append(t.messages, llm.Message{Role: llm.Assistant, Text: "…"}, llm.Message{Role: llm.User, Text: advice})
	return true
}

func (t *turn) conversation() []llm.Message {
	return slices.Concat([]llm.Message{t.system}, t.History.messages(), t.messages)
}

// complete asks the model. If the server rejects a request that has history, the history is
// dropped for good: it may be the cause, and would then fail every later message too.
func (t *turn) complete(ctx context.Context) (llm.Reply, error) {
	if err := t.host.Spend(); err != nil {
		return llm.Reply{}, err
	}
	request := llm.Request{Messages: t.conversation(), Tools: t.offered, RequireTool: t.requireTool}
	reply, err := t.model.Complete(ctx, request)
	failure, failed := errors.AsType[*llm.Error](err)
	if !failed || !failure.Rejected() || len(t.History) == 0 {
		return reply, err
	}
	t.History = nil
	request.Messages = t.conversation()
	return t.model.Complete(ctx, request)
}

func refusalIn(err error) *models.Refusal {
	refusal, _ := errors.AsType[*models.Refusal](err)
	return refusal
}

// runCalls runs a reply's calls. Its proposals make one card, or none if any of them is refused or the reply also asks a question.
func (t *turn) runCalls(reply llm.Message) error {
	results := make([]string, len(reply.Calls))
	var card tools.Result
	var actions []action.Action
	var proposing string
	// A refused read does not hold the card back, but any other refused call does.
	proposalRefused := false
	proposalResult := heldBack
	reply.Text = ""
	t.messages = append(t.messages, reply)
	t.host.NextRound()
	for i, call := range reply.Calls {
		result, err := t.call(call)
		switch refusal := refusalIn(err); {
		case refusal != nil:
			results[i] = t.refuse(call.Name, "", refusal)
			proposalRefused = proposalRefused || !t.onlyReads(call.Name)
		case err != nil:
			return err
		case result.Question != nil:
			t.Asked, t.Text, t.Options = true, result.Question.Text, result.Question.Options
		case result.Action != nil:
			proposing = call.Name
			actions = append(actions, result.Action)
			card.Rationale = cmp.Or(card.Rationale, result.Rationale)
			card.Remarks = append(card.Remarks, result.Remarks...)
		default:
			results[i] = t.fitResult(result.Lines, len(reply.Calls))
			t.Reads = append(t.Reads, call)
		}
		if len(call.Arguments) > conversationBytes {
			reply.Calls[i].Arguments = json.RawMessage("{}")
		}
	}
	t.request.Message.HasRead = len(t.Reads) > 0
	if !proposalRefused && !t.Asked && len(actions) > 0 {
		err := t.host.Draft(action.Together(actions...), card.Rationale, card.Remarks)
		t.Drafted = err == nil
		refusal := refusalIn(err)
		if refusal == nil {
			return err
		}
		proposalResult = t.refuse(proposing, card.Rationale, refusal)
	}
	for i, call := range reply.Calls {
		t.messages = append(t.messages, call.Result(cmp.Or(results[i], proposalResult)))
	}
	return nil
}

func (t *turn) onlyReads(name string) bool {
	tool, _ := t.request.Tools.Named(name)
	return tool.ReadOnly && !tool.ChatOnly
}

func (t *turn) call(call llm.ToolCall) (tools.Result, error) {
	if t.onlyReads(call.Name) && len(t.Reads) >= maxReads {
		return tools.Result{}, tools.Malformed("no more reads in this turn")
	}
	result, err := t.request.Tools.Run(t.request.Context, call)
	if err != nil || result.Question == nil {
		return result, err
	}
	// A button's label is the model's text too, and must not pass for a card's.
	for _, text := range append([]string{result.Question.Text}, result.Question.Options...) {
		if t.host.Check(text) != NoFlaw {
			return tools.Result{}, tools.Malformed("a question and its options must not look like a card, claim a save, or hold a figure that nobody gave")
		}
	}
	return result, nil
}

// refuse records a miss, and words it for the model.
func (t *turn) refuse(tool, rationale string, refusal *models.Refusal) string {
	if _, known := t.request.Tools.Named(tool); !known {
		tool = ""
	}
	t.Misses = append(t.Misses, Miss{tool, rationale, refusal})
	return refusedCall + asJSON(t.host.Explain(refusal))
}

// fitResult gives the model the lines that the person will see, or as many as there is room for. The calls of one reply share the room.
func (t *turn) fitResult(lines []string, sharing int) string {
	room := conversationBytes
	for _, message := range t.conversation()[1:] {
		room -= len(message.Text)
		for _, call := range message.Calls {
			room -= len(call.Name) + len(call.Arguments)
		}
	}
	var result struct {
		Data []string `json:"data"`
		Note string   `json:"note,omitempty"`
	}
	// A table's padding would cost tokens and say nothing.
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	// Half is kept for the rounds to come.
	result.Data = fit(lines, max(room/2/sharing, minResultBytes))
	if len(result.Data) < len(lines) {
		result.Note = cutShort
	}
	return asJSON(result)
}
