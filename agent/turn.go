package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/gate/action"
	"tuppence/models"
)

const (
	maxRounds = 3
	// maxCalls bounds one reply, and maxReads the reports that one turn shows.
	maxCalls = 40
	maxReads = 4
	// conversationBytes is about what a 4k context has left for facts, messages and results, after the prefix and an answer.
	conversationBytes = 2600
	// minResultBytes lets a report's title and total through, however long the conversation.
	minResultBytes = 200
)

// turn is one message's rounds with the model.
type turn struct {
	Outcome
	host        Host
	toolContext tools.ToolContext
	tools       tools.List
	system      llm.Message
	// messages are this turn's own. The history goes between the system message and these.
	messages []llm.Message
	// room is how many bytes the whole conversation may take.
	room int
	// reads lists the calls that have been rendered.
	reads []llm.ToolCall
}

func (t *turn) run(ctx context.Context, model *llm.Chat) error {
	retried, require := false, false
	for range maxRounds {
		if err := t.host.Spend(); err != nil {
			return err
		}
		reply, err := t.complete(ctx, model, require)
		if err != nil {
			return err
		}
		require = false
		switch {
		case len(reply.Calls) > maxCalls:
			t.Misses = append(t.Misses, Miss{Refusal: &models.Refusal{Reason: tools.BadCall}})
			return nil
		case len(reply.Calls) > 0:
			if err := t.runCalls(reply.Message); err != nil || t.Drafted {
				return err
			}
		case reply.CallAsText || t.host.Imitates(reply.Text):
			t.Misses = append(t.Misses, Miss{})
			// A question that has had its report needs no more tools, and forcing one would invite a proposal.
			answered := len(t.reads) > 0 && len(t.toolContext.Words.Amounts(t.toolContext.Said)) == 0
			if retried || answered {
				return nil
			}
			retried, require = true, true
			// The imitation is not sent back, but some chat templates need the roles to alternate.
			t.messages = append(t.messages, llm.Message{Role: llm.Assistant, Text: "…"}, llm.Message{Role: llm.User, Text: useATool})
		case reply.CutOff: // Half a sentence may end in half a figure.
			return nil
		default:
			t.Text = reply.Text
			return nil
		}
	}
	return nil
}

func (t *turn) conversation() []llm.Message {
	return slices.Concat([]llm.Message{t.system}, t.History.messages(), t.messages)
}

// complete asks the model. If the server rejects a request that has history, the history is
// dropped for good: it may be the cause, and would then fail every later message too.
func (t *turn) complete(ctx context.Context, model *llm.Chat, requireTool bool) (llm.Reply, error) {
	request := llm.Request{Messages: t.conversation(), Tools: t.tools.Offered, RequireTool: requireTool}
	reply, err := model.Complete(ctx, request)
	failure, failed := errors.AsType[*llm.Error](err)
	if !failed || !failure.Rejected() || len(t.History) == 0 {
		return reply, err
	}
	t.History = nil
	request.Messages = t.conversation()
	return model.Complete(ctx, request)
}

func refusalIn(err error) *models.Refusal {
	refusal, _ := errors.AsType[*models.Refusal](err)
	return refusal
}

// runCalls runs a reply's calls. Its proposals make one card, or none if any of them is refused.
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
	for i, call := range reply.Calls {
		result, err := t.call(call)
		if err == nil && result.Reading != nil {
			results[i], err = t.render(call, result.Reading)
		} else if err == nil {
			proposing = call.Name
			actions = append(actions, result.Action)
			card.Rationale = cmp.Or(card.Rationale, result.Rationale)
			card.Remarks = append(card.Remarks, result.Remarks...)
		}
		if refusal := refusalIn(err); refusal != nil {
			results[i] = t.refuse(call.Name, "", refusal)
			proposalRefused = proposalRefused || !t.tools.Reads(call.Name)
		} else if err != nil {
			return err
		}
		if len(call.Arguments) > conversationBytes {
			reply.Calls[i].Arguments = json.RawMessage("{}")
		}
	}
	if !proposalRefused && len(actions) > 0 {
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

func (t *turn) call(call llm.ToolCall) (tools.Result, error) {
	if t.tools.Reads(call.Name) && len(t.reads) == maxReads {
		return tools.Result{}, models.Refuse(tools.BadCall, models.TextArg("no more reads in this turn"))
	}
	return t.tools.Run(&t.toolContext, call)
}

// refuse records a miss, and words it for the model.
func (t *turn) refuse(tool, rationale string, refusal *models.Refusal) string {
	if !t.tools.Has(tool) {
		tool = ""
	}
	t.Misses = append(t.Misses, Miss{tool, rationale, refusal})
	if refusal.Reason == tools.BadCall {
		return refusedCall + asJSON(refusal.Args[0].Text)
	}
	return refusedCall + asJSON(t.host.Explain(refusal))
}

// render gives the model the lines that the person will see, or as many as there is room for.
func (t *turn) render(call llm.ToolCall, reading tools.Reading) (string, error) {
	lines, err := t.host.Render(reading)
	room := t.room
	for _, message := range t.conversation() {
		room -= len(message.Text)
		for _, call := range message.Calls {
			room -= len(call.Name) + len(call.Arguments)
		}
	}
	var result struct {
		Data []string `json:"data"`
		Note string   `json:"note,omitempty"`
	}
	// The calls of one reply share the room.
	sharing := len(t.messages[len(t.messages)-1].Calls)
	result.Data = fit(lines, max(room/sharing, minResultBytes))
	if len(result.Data) < len(lines) {
		result.Note = cutShort
	}
	t.reads = append(slices.Clip(t.reads), call)
	return asJSON(result), err
}
