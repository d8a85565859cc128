// Package correct changes a card or a saved entry when a person replies to it,
// follows it up, or edits the message that made it. It never makes a second entry.
package correct

import (
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

// Correction is a message that is about a card or a receipt.
type Correction struct {
	// Target is the proposal that it is about. It is nil only for a charge with no card to go on.
	Target  *models.Proposal
	turn    *session.Turn
	text    string
	reading Reading
}

// Find reads words as a change to a card or a receipt, and returns nil where they are not one. It only reads.
func Find(t *session.Turn, text string) (*Correction, error) {
	replying := t.Event.ReplyTo != ""
	hasFile := t.Event.Attachment != nil && !t.Carries(chat.Voice)
	mayCorrect := replying || t.Earlier != nil || isCharge(text) || t.Addressed()
	if hasFile || !mayCorrect {
		return nil, nil
	}
	reading := Read(t.Words(), text)
	onlyAChange := reading.Verdict == phrase.Entries && !isWholeEntry(t, text, reading.Change)
	faultyCharge := reading.Verdict == phrase.Faulty && isCharge(text)
	if !t.RepliesToBot() && !onlyAChange && !faultyCharge {
		return nil, nil
	}
	target, exact, err := pointedAt(t)
	if err != nil {
		return nil, err
	}
	if t.RepliesToBot() && !exact && (target == nil || !onlyAChange) {
		return nil, nil // A reply to a report, say, is a message like any other.
	}
	if target == nil {
		target, err = latest(t)
		if err != nil {
			return nil, err
		}
	}
	correction := &Correction{Target: target, turn: t, text: text, reading: reading}
	switch {
	case isCharge(text):
		return correction, nil
	case target == nil:
		return nil, nil
	case exact, t.Event.Kind == chat.Edit:
		return correction, nil
	case correction.mayBeNewPayment():
		return nil, nil
	}
	return correction, nil
}

// mayBeNewPayment reports whether words that point at no card could report a payment of their own, as "12 visa" could.
// A second card can be cancelled, but a payment that was written over another is lost.
func (c *Correction) mayBeNewPayment() bool {
	words, draft := c.turn.Words(), c.reading.Change.Draft
	isEntry := words.Entries(c.text).Verdict == phrase.Entries
	switch {
	case c.Target.State == models.Saved && isEntry && c.turn.Event.ReplyTo == "":
		return true
	case !hasAmount(draft), words.SaysCorrection(c.text), asksForAmount(c.Target):
		return false
	}
	return isEntry || draft.Account != "" || draft.Date != "" || draft.Split != nil || len(draft.Tags) > 0 || draft.Private
}

func hasAmount(draft models.Draft) bool {
	return draft.Amount != "" || len(draft.Ambiguity.Amounts) > 0
}

func asksForAmount(p *models.Proposal) bool {
	return p.State == models.Open && p.Plan.Ask != nil && slices.Contains([]string{"ask.how_much", "ask.amount"}, p.Plan.Ask.Key)
}

// isWholeEntry reports whether words that can be read as a change are also an entry of
// their own, as "tea 2" and "200 to savings" are. Only a reply to a card makes those a correction.
func isWholeEntry(t *session.Turn, text string, change Change) bool {
	draft := change.Draft
	classified := draft.Category != "" || draft.Kind != "" || len(draft.Parts) > 0
	if draft.Description != "" || draft.Person != "" || (hasAmount(draft) && classified) {
		return true
	}
	// As a change, every word names a field or its value. "amount 14" can still be read as an
	// expense called "amount", so a plain expense does not count here. Any other entry does.
	reading := t.Words().Entries(text)
	if reading.Verdict != phrase.Entries {
		return false
	}
	return len(reading.Drafts) > 1 || reading.Drafts[0].Kind != models.Expense
}

// unread reports whether the phrase reader could make nothing of the words.
func (c *Correction) unread() bool {
	return c.reading.Verdict != phrase.Entries && c.reading.Verdict != phrase.Faulty
}

func (c *Correction) isChatter() bool {
	return c.reading.Verdict == phrase.Chatter && c.turn.Words().Entries(c.text).Verdict == phrase.Chatter
}

// maxAsideWords is the longest reply, such as "thanks a lot", that is not worth a model call.
const maxAsideWords = 3

// isAside reports whether the words are a short remark that needs no answer.
func (c *Correction) isAside() bool {
	askedDirectly := c.turn.Direct && strings.Contains(c.text, "?")
	return c.isChatter() && len(models.Words(c.text)) <= maxAsideWords && !askedDirectly
}

// NeedsModel reports whether the phrase reader cannot read the words, and a model may see their target.
func (c *Correction) NeedsModel() bool {
	if c.Target == nil || c.Target.Private || !c.unread() || c.isAside() {
		return false
	}
	return c.Target.State == models.Saved || ModelMayAmend(c.Target, c.turn.Member)
}

// ModelMayAmend reports whether a proposal is the member's open card for one new entry that is not private.
func ModelMayAmend(p *models.Proposal, member models.Member) bool {
	return p != nil && p.State == models.Open && p.AskerID == member.ID && !p.Private &&
		p.Action == action.Name(&action.Add{}) && len(p.Plan.Entries) == 1
}

// Apply revises the open card, or offers a change to what the saved one wrote.
func (c *Correction) Apply() (session.Step, error) {
	switch {
	case c.Target == nil:
		return nil, models.Refuse("nothing_to_charge")
	case c.reading.Verdict == phrase.Faulty:
		return nil, c.reading.Fault
	case c.isAside(), c.isChatter() && !c.turn.Direct:
		return nil, nil
	case c.unread():
		return nil, models.Refuse("unreadable_correction")
	case c.Target.State == models.Open:
		return c.reviseCard()
	}
	return c.editSaved()
}

func (c *Correction) reviseCard() (session.Step, error) {
	t, p := c.turn, c.Target
	if p.AskerID != t.Member.ID && !gate.MayApprove(p, t.Member) {
		return nil, models.Refuse("not_your_card", models.TextArg(t.House.Member(p.AskerID).Name))
	}
	a, err := c.reading.Change.Amend(p)
	if err != nil {
		return nil, err
	}
	if len(t.Request.Remarks) > 0 {
		p.Remarks = t.Request.Remarks
	}
	return t.Revise(p, a, t.Event.Kind == chat.Edit)
}

func (c *Correction) editSaved() (session.Step, error) {
	change := c.reading.Change
	saved := SavedEntries(c.Target)
	if len(saved) == 0 || len(c.Target.Plan.Summary) > 0 {
		return nil, models.Refuse("cannot_amend")
	}
	lines, err := action.LinesMeant(change.Draft, saved)
	if err != nil {
		return nil, err
	}
	numbers := make([]models.Number, len(lines))
	for i, line := range lines {
		numbers[i] = saved[line].Number
	}
	return OfferOrRevise(c.turn, session.Offer{Action: change.Edit(numbers...)})
}

// SavedEntries lists the entries in the books that a proposal saved, or would have changed.
func SavedEntries(p *models.Proposal) []*models.Entry {
	var entries []*models.Entry
	for _, change := range p.Plan.Entries {
		if p.State == models.Saved {
			entries = append(entries, change.After)
		} else if change.Before != nil {
			entries = append(entries, change.Before)
		}
	}
	// A refund that only followed its purchase is not what the card was about.
	about := map[models.Number]bool{}
	for _, entry := range entries {
		about[entry.Number] = true
	}
	return slices.DeleteFunc(entries, func(e *models.Entry) bool { return e.Version > 1 && about[e.RefundOf] })
}
