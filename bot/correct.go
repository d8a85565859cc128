package bot

import (
	"errors"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/phrase"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

const (
	// followUpWindow is how long words that are no entry of their own, such as "no, 4.50", still mean the latest card.
	followUpWindow = 30 * time.Minute
	// conversation is how long "= 23.10" does.
	conversation = 24 * time.Hour
	// maxAsideWords is the longest reply, such as "thanks a lot", that is not worth a model call.
	maxAsideWords = 3
)

func isCharge(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "=") }

func isHeld(p *models.Proposal) bool { return len(p.Plan.Held) > 0 }

func isConverted(p *models.Proposal) bool { return len(p.Quotes) > 0 }

// correctable finds the proposal that the message may be about, or nil.
func (t *turn) correctable() (*models.Proposal, error) {
	if !t.member.Active() {
		return nil, nil
	}
	if p, err := t.openInThread(); p != nil || err != nil {
		return p, err
	}
	if t.event.ReplyTo != "" || t.event.Kind == chat.Edit {
		message := t.event.ReplyTo
		if message == "" {
			message = t.event.Message
		}
		p, _, err := t.reader().Behind(t.event.Chat, message)
		// A reply to another person's message is talk between them.
		if err != nil || p != nil && (t.event.ToBot || p.AskerID == t.member.ID) {
			return p, err
		}
	}
	if !isCharge(t.event.Text) && !t.addressed() {
		return nil, nil
	}
	since := t.parts.Now().Add(-followUpWindow)
	if isCharge(t.event.Text) {
		since = t.parts.Now().Add(-conversation)
	}
	open, err := t.reader().Recent(models.Open, t.event.Chat, since, 10)
	for _, fits := range []func(*models.Proposal) bool{isHeld, isConverted} {
		if i := slices.IndexFunc(open, fits); i >= 0 && isCharge(t.event.Text) {
			return open[i], err
		}
	}
	saved, savedErr := t.reader().Recent(models.Saved, t.event.Chat, since, 1)
	switch {
	case err != nil || savedErr != nil:
		return nil, errors.Join(err, savedErr)
	case len(open) > 0 && (len(saved) == 0 || open[0].ID > saved[0].ID):
		return open[0], nil
	case len(saved) > 0 && len(saved[0].Plan.Entries) > 0:
		return saved[0], nil
	}
	return nil, nil
}

// openInThread finds the member's latest card in a thread whose messages all
// reply to its first, as Slack's do, so that no reply can point at the card itself.
func (t *turn) openInThread() (*models.Proposal, error) {
	if t.event.Thread == "" || t.event.Thread != string(t.event.ReplyTo) {
		return nil, nil
	}
	if t.earlier != nil {
		return t.earlier, nil
	}
	open, err := t.reader().Recent(models.Open, t.event.Chat, t.parts.Now().Add(-conversation), 10)
	if i := slices.IndexFunc(open, func(p *models.Proposal) bool { return p.Thread == t.event.Thread }); i >= 0 {
		return open[i], err
	}
	return nil, err
}

// standsAlone reports whether a correction would also be a whole entry, so that only a reply to a card makes it a correction.
func standsAlone(patch models.Draft) bool {
	priced := patch.Amount != "" || len(patch.Doubt.Amounts) > 0
	return patch.Description != "" || patch.Person != "" || priced && (patch.Category != "" || patch.Kind != "" || len(patch.Parts) > 0)
}

// correction reads words as a change to a card or a receipt. It returns no step where they are not one.
func (t *turn) correction(text string) (step, error) {
	replying := t.event.ReplyTo != ""
	if t.event.Attachment != nil && t.event.Attachment.Kind != chat.Voice || !replying && t.earlier == nil && !isCharge(text) && !t.addressed() {
		return nil, nil
	}
	reading := t.words().Patch(text)
	toCard := replying && t.event.ToBot
	if !toCard && (reading.Verdict == phrase.Chatter || reading.Verdict == phrase.Unreadable ||
		reading.Verdict == phrase.Faulty && !isCharge(text) || reading.Verdict == phrase.Entries && standsAlone(reading.Drafts[0])) {
		return nil, nil
	}
	if replying {
		if err := t.Queue.CatchUp(t.ctx, t.event.Chat); err != nil {
			return nil, err
		}
	}
	if toCard {
		// A reply to a report, say, is a message like any other.
		if p, _, err := t.reader().Behind(t.event.Chat, t.event.ReplyTo); err != nil {
			return nil, err
		} else if p == nil && (reading.Verdict != phrase.Entries || standsAlone(reading.Drafts[0])) {
			return nil, nil
		} else if p == nil {
			if p, err = t.openInThread(); p == nil {
				return nil, err
			}
		}
	}
	p, err := t.correctable()
	switch {
	case err != nil:
		return nil, err
	case p == nil && isCharge(text):
		return nil, models.Refuse("nothing_to_charge")
	case p == nil:
		return nil, nil
	case reading.Verdict == phrase.Faulty:
		return nil, reading.Fault
	case reading.Verdict != phrase.Entries:
		return t.unreadReply(p, text)
	// A bare amount after a receipt is the next purchase, unless it says otherwise.
	case !replying && p.State == models.Saved && t.event.Kind != chat.Edit && !isCharge(text) && t.words().Entries(text).Verdict == phrase.Entries:
		return nil, nil
	}
	return t.correct(p, reading.Drafts[0])
}

// unreadReply answers a reply to a card or a receipt that the rules cannot read as a correction.
func (t *turn) unreadReply(p *models.Proposal, text string) (step, error) {
	chatter := t.words().Patch(text).Verdict == phrase.Chatter && t.words().Entries(text).Verdict == phrase.Chatter
	forModel := t.parts.Agent != nil && !p.Private && (p.State == models.Saved || t.mayAmend(p))
	aside := chatter && len(models.Words(text)) <= maxAsideWords && (!t.event.Direct || !strings.Contains(text, "?"))
	switch {
	case forModel && !aside:
		return t.consult(text, nil, p)
	case aside || chatter && !t.event.Direct:
		return func(*outlet.Outlet) error { return nil }, nil
	}
	return nil, models.Refuse("unreadable_correction")
}

// correct revises an open card, or proposes a change to what a saved one wrote.
func (t *turn) correct(p *models.Proposal, patch models.Draft) (step, error) {
	if p.State == models.Open {
		if p.AskerID != t.member.ID && !gate.MayApprove(p, t.member) {
			return nil, models.Refuse("not_your_card", models.TextFact(t.house.Member(p.AskerID).Name))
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
		edits[i] = &action.Edit{Number: saved[line].Number, Item: action.Item{Draft: patch}}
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
