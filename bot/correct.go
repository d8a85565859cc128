package bot

import (
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/phrase"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
)

// maxAsideWords is the longest reply, such as "thanks a lot", that is not worth a model call.
const maxAsideWords = 3

// standsAlone reports whether a correction would also be a whole entry, so that only a reply to a card makes it a correction.
func standsAlone(patch models.Draft) bool {
	priced := patch.Amount != "" || len(patch.Ambiguity.Amounts) > 0
	return patch.Description != "" || patch.Person != "" || priced && (patch.Category != "" || patch.Kind != "" || len(patch.Parts) > 0)
}

// correction reads words as a change to a card or a receipt. It returns no step where they are not one.
func (t *turn) correction(text string) (step, error) {
	replying := t.event.ReplyTo != ""
	if t.event.Attachment != nil && t.event.Attachment.Kind != chat.Voice || !replying && t.earlier == nil && !isCharge(text) && !t.addressed() {
		return nil, nil
	}
	reading := t.words().Patch(text)
	patch := reading.Verdict == phrase.Entries && !standsAlone(reading.Drafts[0])
	if !t.repliesToBot() && !patch && (reading.Verdict != phrase.Faulty || !isCharge(text)) {
		return nil, nil
	}
	if replying {
		if err := t.Queue.CatchUp(t.ctx, t.event.Chat); err != nil {
			return nil, err
		}
	}
	p, exact, err := t.pointedAt()
	if p == nil && err == nil && !t.repliesToBot() {
		p, err = t.latest()
	}
	switch {
	case err != nil:
		return nil, err
	case t.repliesToBot() && !exact && (p == nil || !patch):
		return nil, nil // A reply to a report, say, is a message like any other.
	case p == nil && isCharge(text):
		return nil, models.Refuse("nothing_to_charge")
	case p == nil:
		return nil, nil
	case reading.Verdict == phrase.Faulty:
		return nil, reading.Fault
	case reading.Verdict != phrase.Entries:
		return t.unreadReply(p, text, reading.Verdict)
	// A bare amount after a receipt is the next purchase, unless it says otherwise.
	case !replying && p.State == models.Saved && t.event.Kind != chat.Edit && !isCharge(text) && t.words().Entries(text).Verdict == phrase.Entries:
		return nil, nil
	}
	return t.correct(p, reading.Drafts[0])
}

// unreadReply answers a reply to a card or a receipt that the rules cannot read as a correction.
func (t *turn) unreadReply(p *models.Proposal, text string, asPatch phrase.Verdict) (step, error) {
	chatter := asPatch == phrase.Chatter && t.words().Entries(text).Verdict == phrase.Chatter
	forModel := t.parts.Agent != nil && !p.Private && (p.State == models.Saved || t.mayAmend(p))
	aside := chatter && len(models.Words(text)) <= maxAsideWords && (!t.event.Direct || !strings.Contains(text, "?"))
	switch {
	case forModel && !aside:
		return t.consult(text, nil, p)
	case aside || chatter && !t.event.Direct:
		return func(*outlet.Responder) error { return nil }, nil
	}
	return nil, models.Refuse("unreadable_correction")
}

// correct revises an open card, or proposes a change to what a saved one wrote.
func (t *turn) correct(p *models.Proposal, patch models.Draft) (step, error) {
	if p.State == models.Open {
		if p.AskerID != t.member.ID && !gate.MayApprove(p, t.member) {
			return nil, models.Refuse("not_your_card", models.TextArg(t.house.Member(p.AskerID).Name))
		}
		a, err := amended(p, patch)
		if err != nil {
			return nil, err
		}
		if len(t.ask.Remarks) > 0 {
			p.Remarks = t.ask.Remarks
		}
		return t.revise(p, a)
	}
	saved := savedEntries(p)
	if len(saved) == 0 || len(p.Plan.Summary) > 0 {
		return nil, models.Refuse("cannot_amend")
	}
	lines, err := action.LinesMeant(patch, saved)
	if err != nil {
		return nil, err
	}
	edits := make([]action.Action, len(lines))
	for i, line := range lines {
		edits[i] = &action.Edit{Number: saved[line].Number, Item: plan.Item{Draft: patch}}
	}
	return t.propose(action.Together(edits...))
}

// amended is an open card's action with a correction laid over it.
func amended(p *models.Proposal, patch models.Draft) (action.Action, error) {
	a, err := action.Decode(p.Action, p.Args)
	if err != nil {
		return nil, err
	}
	amender, ok := a.(action.Amender)
	if !ok {
		return nil, models.Refuse("cannot_amend")
	}
	return a, amender.Amend(patch, &p.Plan)
}
