package assist

import (
	"fmt"
	"slices"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/correct"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
)

// modelTurn is a turn that the model takes part in. It is the agent's Host.
type modelTurn struct {
	*session.Turn
	toolbox
	assistant Assistant
	words     wordReader
	said      string
	message   tools.Message
	memory    tools.Memory
	// photo is the picture that the model is shown, and picture the one that its card keeps.
	photo   *llm.Image
	picture []byte
	// target is the card or receipt that the person replied to, or nil.
	target *models.Proposal
	// open is the card whose entry the model may correct, or nil.
	open *models.Proposal
	// remarks is what the card says whatever the model proposes.
	remarks []models.Message

	// drafted is the model's latest proposal, and card the step that offers it.
	drafted action.Action
	card    session.Step
}

// Ask gives the model a member's words. Target is the card or receipt that they reply to, or nil.
func (a Assistant) Ask(t *session.Turn, text string, target *models.Proposal) (session.Step, error) {
	m := &modelTurn{Turn: t, assistant: a, said: text, target: target}
	return m.converse()
}

func (m *modelTurn) converse() (session.Step, error) {
	m.session, m.words = m.Session, readerOf(m.Session)
	hasAmount := len(m.words.Amounts(m.said)) > 0
	m.message = tools.Message{
		Said: m.said, HasPhoto: m.photo != nil, Forwarded: m.Event.Forwarded, Replying: m.target != nil,
		SaysPrivate: m.Direct && m.words.saysPrivate(m.said),
		AsksOnly:    m.photo == nil && !hasAmount && m.words.asksAboutBooks(m.said),
	}
	// No prompt may hold a private entry. A question about private health insurance is none, and can lead to no card.
	editsPrivate := m.Earlier != nil && m.Earlier.Private
	onlyAsks := m.photo == nil && !hasAmount && m.words.asksToKnow(m.said)
	if editsPrivate || (m.message.SaysPrivate && !onlyAsks) {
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
	outcome.Text = m.shownText(outcome)
	history, err := m.nextHistory(outcome)
	if err != nil {
		return nil, err
	}
	var answer session.Step
	if outcome.Drafted {
		answer, err = m.answerWithCard()
	} else {
		answer, err = m.answerWithoutCard(outcome)
	}
	if err != nil {
		return nil, err
	}
	return session.Steps(m.auditMisses(outcome.Misses), saveHistory(m.Session, history), answer), nil
}

func (m *modelTurn) agentRequest() (request agent.Request, err error) {
	request = agent.Request{Context: m.context(&m.memory), Tools: Tools(), Photo: m.photo}
	request.Message = &m.message
	if m.photo != nil {
		return request, nil // A photo is always a new entry, and is read on its own.
	}
	if request.History, err = loadHistory(m.Session); err != nil {
		return request, err
	}
	latest := request.History.Latest()
	m.memory = latest.Memory
	m.message.Before, m.message.Asked = request.History.Unanswered()
	if latest.Open != nil {
		m.message.Forwarded = m.message.Forwarded || latest.Open.Forwarded
		m.message.SaysPrivate = m.message.SaysPrivate || latest.Open.SaysPrivate
	}
	if request.LastQuery, err = m.recallQuestion(); err != nil {
		return request, err
	}
	if m.message.Recent, err = m.recentEntries(); err != nil {
		return request, fmt.Errorf("list the conversation's entries: %w", err)
	}
	m.memory.Show(m.message.Recent...)
	return request, nil
}

// Spend implements agent.Host.
func (m *modelTurn) Spend() error { return m.assistant.spendCall(m.Session) }

// NextRound implements agent.Host.
func (m *modelTurn) NextRound() { m.round++ }

// Explain implements agent.Host.
func (m *modelTurn) Explain(refusal *models.Refusal) string { return Explain(m.View, refusal) }

// Draft implements agent.Host.
func (m *modelTurn) Draft(a action.Action, rationale string, remarks []models.Message) (err error) {
	m.drafted = a
	m.Request.Rationale, m.Request.Remarks = rationale, slices.Concat(m.remarks, remarks)
	if edit, ok := a.(*action.Edit); ok && edit.Number == 0 && len(edit.Targets) == 0 {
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
