package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/models"
	"tuppence/models/money"
)

const (
	jsonPrompt = "Read this receipt. Answer in JSON with the shop's name, the date as printed, the currency and the total paid. " +
		"Leave empty what it does not show."
	jsonSchema = `{"type":"object","properties":{"shop":{"type":"string"},"date":{"type":"string"},"currency":{"type":"string"},` +
		`"total":{"type":"string"}},"required":["shop","date","currency","total"],"additionalProperties":false}`
	jsonRationale = "Read from the photo."
)

// droppedTools reports whether a server may have no tools for its vision model. Some refuse them, and some leave them out in silence.
func droppedTools(reply llm.Reply, err error) bool {
	if failure, failed := errors.AsType[*llm.Error](err); failed {
		return failure.Kind == llm.Refused
	}
	return err == nil && len(reply.Calls) == 0
}

// readPhotoAsJSON asks for a receipt's figures with no tools, and takes them as a call of the one tool that a photo has.
func (t *turn) readPhotoAsJSON(ctx context.Context) error {
	if err := t.host.Spend(); err != nil {
		return err
	}
	reply, err := t.model.Complete(ctx, llm.Request{
		Messages:     []llm.Message{{Role: llm.User, Text: jsonPrompt, Image: t.request.Photo}},
		AnswerSchema: json.RawMessage(jsonSchema),
	})
	if err != nil {
		return err
	}
	call, ok := t.receiptCall(reply)
	if !ok {
		return nil
	}
	return t.runCalls(llm.Message{Role: llm.Assistant, Calls: []llm.ToolCall{call}})
}

// receiptCall reads the answer's total and currency by rule, as they were printed. It reports false unless each has one reading.
func (t *turn) receiptCall(reply llm.Reply) (llm.ToolCall, bool) {
	var read struct{ Shop, Date, Currency, Total string }
	object := strings.Trim(strings.TrimPrefix(reply.Text, "```json"), "` \r\n")
	if reply.CutOff || json.Unmarshal([]byte(object), &read) != nil {
		return llm.ToolCall{}, false
	}
	words := t.request.Words
	totals, currencies := words.Amounts(read.Total), words.Currencies(read.Currency+" "+read.Total)
	if len(totals) != 1 || len(totals[0].Figures) != 1 || len(currencies) > 1 {
		return llm.ToolCall{}, false
	}
	arguments := struct {
		Rationale   string         `json:"rationale"`
		Amount      string         `json:"amount"`
		Description string         `json:"description"`
		Currency    money.Currency `json:"currency,omitempty"`
		When        string         `json:"when,omitempty"`
	}{jsonRationale, totals[0].Figures[0], models.Shorten(models.OneLine(read.Shop), 60), cmp.Or(currencies...), read.Date}
	return llm.ToolCall{ID: "receipt", Name: tools.ProposeEntry, Arguments: json.RawMessage(asJSON(arguments))}, true
}
