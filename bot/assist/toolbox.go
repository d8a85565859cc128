package assist

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/command"
	"tuppence/bot/phrase/question"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// ToolResult is what came of one call of a tool.
type ToolResult struct {
	// Text is for the model: the page that was read, or why the call was refused. It is empty for a proposal.
	Text string
	// Refusal is set if the call was refused. Nobody has audited it yet.
	Refusal *models.Refusal
	// Page is what a read would show in a chat, with any files and chart.
	Page view.Page

	// Action, if set, is proposed. It has not been planned or offered, so offering it may still be refused.
	Action    action.Action
	Rationale string
	Remarks   []models.Message
}

// RunTool runs one of Tools for a session's member, outside any chat turn. It writes nothing and sees no private entry.
// The caller keeps the memory from one call to the next, and must not use it for two calls at once.
// An error is a fault in the server, never in the call.
func RunTool(s *session.Session, memory *tools.Memory, name string, arguments json.RawMessage) (ToolResult, error) {
	if len(arguments) == 0 {
		arguments = json.RawMessage("{}")
	}
	box := &toolbox{session: s}
	result, err := Tools().Run(box.context(memory), llm.ToolCall{Name: name, Arguments: arguments})
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		return ToolResult{Text: Explain(s.View, refusal), Refusal: refusal}, nil
	} else if err != nil {
		return ToolResult{}, fmt.Errorf("run the tool %s: %w", name, err)
	}
	done := ToolResult{Text: strings.Join(result.Lines, "\n"), Action: result.Action, Rationale: result.Rationale, Remarks: result.Remarks}
	if len(box.read) > 0 {
		done.Page = box.read[0].Page
	}
	return done, nil
}

// Explain words a refusal for a model.
func Explain(v view.View, refusal *models.Refusal) string {
	if refusal.Reason == tools.BadCall {
		return refusal.Args[0].Text
	}
	return v.Why(refusal).String()
}

// toolbox runs commands for the tools, as a group would see the books, and keeps the pages.
type toolbox struct {
	session *session.Session
	read    []readPage
	// round counts the model's replies that have called tools.
	round int
}

// readPage is a page that a tool has read.
type readPage struct {
	view.Page
	round  int
	isList bool
}

func (b *toolbox) context(memory *tools.Memory) *tools.Context {
	s := b.session
	return &tools.Context{Reader: s.Reader().Public(), Today: s.View.Today, Words: readerOf(s), Commands: b, Memory: memory}
}

func (b *toolbox) run(c command.Command, args string) (command.Answer, error) {
	s := b.session
	return c.Answer(&command.Call{
		Ctx: s.Ctx, Args: models.OneLine(args), Chat: s.Chat, Reader: s.Reader().Public(), View: s.View, Words: s.Words(), Rates: s.Rates,
	})
}

// keep remembers a page, and gives the very lines that a person would see.
func (b *toolbox) keep(page view.Page, isList bool) (lines []string) {
	b.read = append(b.read, readPage{page, b.round, isList})
	for _, file := range page.Files {
		lines = append(lines, "File for the user: "+file.File.Name, file.String())
	}
	return append(lines, strings.Split(page.String(), "\n")...)
}

// Show implements tools.Commands.
func (b *toolbox) Show(page, about string) ([]string, error) {
	c, _ := command.Named(page)
	if page == "help" {
		about, _ = command.Cut(about) // Help takes one command's name.
	}
	answer, err := b.run(c, about)
	if about != "" && (session.IsUsage(err) || answer.Action != nil) {
		// Most pages take no subject, and show all their records.
		examples := b.session.View.Word("usage." + c.Name)
		return nil, tools.Malformed("this page does not take that about: leave it out. To change something use %s. %s", tools.ProposeSetup, examples)
	} else if err != nil {
		return nil, err
	} else if answer.Action != nil {
		return nil, tools.Malformed("this page has nothing to show")
	}
	return b.keep(answer.Page, false), nil
}

// Sum implements tools.Commands.
func (b *toolbox) Sum(q report.Query) ([]string, error) {
	return b.answer(question.Reading{Topic: question.Sum, Query: q})
}

// List implements tools.Commands.
func (b *toolbox) List(q report.Query, rows int) ([]string, error) {
	return b.answer(question.Reading{Topic: question.List, Query: q, Limit: rows})
}

func (b *toolbox) answer(reading question.Reading) ([]string, error) {
	answer, err := b.run(command.Question(reading), "")
	if err != nil {
		return nil, err
	}
	return b.keep(answer.Page, reading.Topic == question.List), nil
}

// Change implements tools.Commands.
func (b *toolbox) Change(change tools.Setup) (action.Action, []string, error) {
	c, _ := command.Named(change.What)
	answer, err := b.run(c, spell(change))
	if answer.Action != nil || err != nil {
		return answer.Action, nil, err
	}
	return nil, b.keep(answer.Page, false), nil
}
