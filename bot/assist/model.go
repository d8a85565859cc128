package assist

import (
	"errors"
	"fmt"
	"slices"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/correct"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// modelTurn is a turn that the model takes part in. It is the agent's Host.
type modelTurn struct {
	*session.Turn
	assistant Assistant
	said      string
	// photo is the picture that the model is shown, and picture the one that its card keeps.
	photo   *llm.Image
	picture []byte
	// target is the card or receipt that the person replied to, or nil.
	target *models.Proposal
	// open is the card whose entry the model may correct, or nil.
	open *models.Proposal
	// remarks is what the card says whatever the model proposes.
	remarks []models.Message

	// card and reports are what the model's tools have made so far.
	card    session.Step
	reports []view.Page
}

// Ask gives the model a member's words. Target is the card or receipt that they reply to, or nil.
func (a Assistant) Ask(t *session.Turn, text string, target *models.Proposal) (session.Step, error) {
	m := &modelTurn{Turn: t, assistant: a, said: text, target: target}
	return m.run()
}

func (m *modelTurn) run() (session.Step, error) {
	editsPrivate := m.Earlier != nil && m.Earlier.Private
	if editsPrivate || (m.Direct && m.asksForPrivacy()) {
		return nil, models.Refuse("private_by_rule")
	}
	if m.Request.Origin == models.FromPhrase {
		m.Request.Origin = models.FromModel
	}
	m.remarks = m.Request.Remarks
	request, err := m.agentRequest()
	if err != nil {
		return nil, err
	}
	outcome, err := m.assistant.Agent.Answer(m.Ctx, request, m)
	if err != nil {
		return nil, fmt.Errorf("ask the model: %w", err)
	}
	answer := m.card
	if !outcome.Drafted {
		answer, err = m.answerWithoutCard(outcome)
		if err != nil {
			return nil, err
		}
	}
	return session.Steps(m.auditMisses(outcome.Misses), saveHistory(m.Session, outcome.History), answer), nil
}

func (m *modelTurn) agentRequest() (agent.Request, error) {
	request := agent.Request{ToolContext: tools.ToolContext{
		Reader: m.Reader().Public(), Today: m.View.Today, Words: phraseReader{m.Words()},
		Said: m.said, Photo: m.photo, Replying: m.target != nil,
	}}
	if m.photo != nil {
		return request, nil // A photo is always a new entry, and is read on its own.
	}
	var err error
	request.Correctable, err = m.correctableEntries()
	if err != nil {
		return request, fmt.Errorf("list what the model may correct: %w", err)
	}
	request.History, err = loadHistory(m.Session)
	return request, err
}

// asksForPrivacy reports whether any word would make an entry private. No tool can, and no prompt may hold one.
func (m *modelTurn) asksForPrivacy() bool {
	return slices.ContainsFunc(models.Words(m.said), func(word string) bool {
		reading := m.Words().Patch(word)
		return reading.Verdict == phrase.Entries && reading.Drafts[0].Private
	})
}

// Spend implements agent.Host.
func (m *modelTurn) Spend() error { return m.assistant.spendCall(m.Session) }

// Explain implements agent.Host.
func (m *modelTurn) Explain(refusal *models.Refusal) string { return m.View.Why(refusal).String() }

// Draft implements agent.Host.
func (m *modelTurn) Draft(a action.Action, rationale string, remarks []models.Message) (err error) {
	m.Request.Rationale, m.Request.Remarks = rationale, slices.Concat(m.remarks, remarks)
	if edit, ok := a.(*action.Edit); ok && edit.Number == 0 {
		m.card, err = m.amendOpen(edit)
	} else {
		m.card, err = correct.OfferOrRevise(m.Turn, session.Offer{Action: a, Picture: m.picture})
	}
	return err
}

// amendOpen lays a model's correction over the one entry on an open card.
func (m *modelTurn) amendOpen(edit *action.Edit) (session.Step, error) {
	if edit.Delete {
		return nil, models.Refuse("cancel_instead")
	}
	a, err := correct.Change{Draft: edit.Draft}.Amend(m.open)
	if err != nil {
		return nil, err
	}
	if add, ok := a.(*action.Add); ok && edit.Unverified {
		add.Items[0].Unverified = true
	}
	m.open.Rationale, m.open.Remarks = m.Request.Rationale, m.Request.Remarks
	return m.Revise(m.open, a, m.Event.Kind == chat.Edit)
}

// expectsCard reports whether the person surely wanted a card.
func (m *modelTurn) expectsCard() bool {
	words := m.Words()
	return m.target != nil || m.photo != nil ||
		len(words.Mentions(m.said, words.Context)) > 0 || words.Entries(m.said).Verdict != phrase.Chatter
}

// answerWithoutCard shows the reports that the model read, its sentence, and the server's own last line.
func (m *modelTurn) answerWithoutCard(outcome agent.Outcome) (session.Step, error) {
	expected, reported := m.expectsCard(), len(m.reports) > 0
	var closing []chat.Line
	sentence := m.sentence(outcome.Text, expected)
	if sentence != nil {
		closing = append(closing, sentence)
	}
	refusal := m.failure(outcome)
	switch {
	case refusal != nil && (!reported || expected):
		closing = append(closing, m.View.Refusal(refusal))
	case !reported && sentence == nil:
		closing = append(closing, m.View.Say("not_understood"))
	case expected || !reported || len(outcome.Misses) > 0:
		closing = append(closing, m.View.Say("nothing_saved"))
	}
	if !reported {
		return session.Say(closing...), nil
	}
	unsaved, err := m.Reader().Unsaved()
	if err != nil {
		return nil, fmt.Errorf("sum what is unsaved: %w", err)
	}
	page := stacked(m.reports...)
	page.Add(m.View.Unsaved(unsaved))
	page.Add(closing...)
	return session.Show(page), nil
}

// failure is what the person should hear of a turn that went wrong: why it stopped, or its last refusal.
func (m *modelTurn) failure(outcome agent.Outcome) *models.Refusal {
	if refusal, ok := errors.AsType[*models.Refusal](outcome.Failure); ok {
		return refusal
	}
	if outcome.Failure != nil {
		m.Log.Warn("the model failed", "error", outcome.Failure)
		failure, ok := errors.AsType[*llm.Error](outcome.Failure)
		switch {
		case ok && failure.Kind == llm.ContextFull:
			return &models.Refusal{Reason: "model_context"}
		case ok && failure.Kind == llm.Refused && m.photo != nil:
			return &models.Refusal{Reason: "model_blind"}
		}
		return &models.Refusal{Reason: "model_down"}
	}
	for _, miss := range slices.Backward(outcome.Misses) {
		if miss.Refusal != nil {
			return miss.Refusal
		}
	}
	return nil
}

// auditMisses records each tool call that was refused, and each reply that imitated a card.
func (m *modelTurn) auditMisses(misses []agent.Miss) session.Step {
	var audits []session.Step
	for _, miss := range misses {
		m.Request.Action, m.Request.Rationale = miss.Tool, miss.Rationale
		if miss.Refusal != nil {
			audits = append(audits, m.Audit(models.Refused, miss.Refusal.Reason))
		} else {
			audits = append(audits, m.Audit(models.Imitated, ""))
		}
	}
	return session.Steps(audits...)
}
