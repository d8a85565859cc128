package bot

import (
	"errors"
	"slices"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// consultation is a turn that the model takes part in. It is the agent's Host.
type consultation struct {
	*turn
	said string
	// open is the card whose entry the model may correct, or nil.
	open *models.Proposal
	// remarks is what the card says whatever the model proposes.
	remarks []models.Message
	card    step
	reports []view.Page
}

// consult gives the model a member's words, and any photo. Target is the card or receipt that they reply to, or nil.
func (t *turn) consult(text string, photo *llm.Image, target *models.Proposal) (step, error) {
	if t.event.Direct && t.asksPrivacy(text) || t.earlier != nil && t.earlier.Private {
		return nil, models.Refuse("private_by_rule")
	}
	if t.ask.Origin == models.FromPhrase {
		t.ask.Origin = models.FromModel
	}
	c := &consultation{turn: t, said: text, remarks: t.ask.Remarks}
	request := agent.Request{Desk: tools.Desk{
		Reader: t.reader().Public(), Today: t.view.Today, Words: ruleReader{t.words(), t.view}, Said: text, Photo: photo, Replying: target != nil,
	}}
	var err error
	if photo == nil {
		if request.Correctable, err = c.correctableEntries(target); err != nil {
			return nil, err
		}
		if request.History, err = t.history(); err != nil {
			return nil, err
		}
	}
	outcome, err := t.parts.Agent.Answer(t.ctx, request, c)
	if err != nil {
		return nil, err
	}
	answer := c.card
	if !outcome.Drafted {
		if answer, err = c.answer(outcome, target != nil || photo != nil); err != nil {
			return nil, err
		}
	}
	return func(out *outlet.Responder) error {
		return errors.Join(c.auditMisses(out, outcome.Misses), t.keepHistory(out.Tx, outcome.History), answer(out))
	}, nil
}

// asksPrivacy reports whether any word would make an entry private. No tool can, and no prompt may hold one.
func (t *turn) asksPrivacy(text string) bool {
	words := t.words()
	return slices.ContainsFunc(models.Words(text), func(word string) bool {
		reading := words.Patch(word)
		return reading.Verdict == phrase.Entries && reading.Drafts[0].Private
	})
}

// Spend implements agent.Host.
func (c *consultation) Spend() error { return c.spendCall() }

// Explain implements agent.Host.
func (c *consultation) Explain(refusal *models.Refusal) string { return c.view.Why(refusal).String() }

// Draft implements agent.Host.
func (c *consultation) Draft(a action.Action, rationale string, remarks []models.Message) (err error) {
	c.ask.Rationale, c.ask.Remarks = rationale, slices.Concat(c.remarks, remarks)
	if edit, ok := a.(*action.Edit); ok && edit.Number == 0 {
		c.card, err = c.amendOpen(edit)
	} else {
		c.card, err = c.propose(a)
	}
	return err
}

// amendOpen lays a model's correction over the one entry on an open card.
func (c *consultation) amendOpen(edit *action.Edit) (step, error) {
	if edit.Delete {
		return nil, models.Refuse("cancel_instead")
	}
	a, err := amended(c.open, edit.Draft)
	if err != nil {
		return nil, err
	}
	if add, ok := a.(*action.Add); ok && edit.Unverified {
		add.Items[0].Unverified = true
	}
	c.open.Rationale, c.open.Remarks = c.ask.Rationale, c.ask.Remarks
	return c.revise(c.open, a)
}

// answer words a turn that made no card. Expected is set where the person surely wanted one.
func (c *consultation) answer(outcome agent.Outcome, expected bool) (step, error) {
	expected = expected || len(c.words().Mentions(c.said, c.words().Context)) > 0 || c.words().Entries(c.said).Verdict != phrase.Chatter
	var closing []chat.Line
	sentence := c.sentence(outcome.Text, expected)
	if sentence != nil {
		closing = append(closing, sentence)
	}
	reported := len(c.reports) > 0
	switch refusal := c.trouble(outcome); {
	case refusal != nil && (!reported || expected):
		closing = append(closing, c.view.Refusal(refusal))
	case !reported && sentence == nil:
		closing = append(closing, c.view.Say("not_understood"))
	case expected || !reported || len(outcome.Misses) > 0:
		closing = append(closing, c.view.Say("nothing_saved"))
	}
	if !reported {
		return say(closing...), nil
	}
	unsaved, err := c.reader().Unsaved()
	page := stacked(c.reports...)
	page.Add(c.view.Unsaved(unsaved))
	page.Add(closing...)
	return show(page), err
}

// trouble is what the person should hear of a turn that went wrong: why it stopped, or its last refusal.
func (c *consultation) trouble(outcome agent.Outcome) *models.Refusal {
	if refusal, ok := errors.AsType[*models.Refusal](outcome.Failure); ok {
		return refusal
	} else if outcome.Failure != nil {
		c.parts.Log.Warn("the model failed", "error", outcome.Failure)
		if failure, ok := errors.AsType[*llm.Error](outcome.Failure); ok && c.picture != nil && failure.Why == llm.Refused {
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

func (c *consultation) auditMisses(out *outlet.Responder, misses []agent.Miss) error {
	for _, miss := range misses {
		outcome, reason := models.Imitated, models.Reason("")
		if miss.Refusal != nil {
			outcome, reason = models.Refused, miss.Refusal.Reason
		}
		c.ask.Action, c.ask.Rationale = miss.Tool, miss.Rationale
		if err := c.audit(out.Tx, outcome, reason); err != nil {
			return err
		}
	}
	return nil
}
