package bot

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
)

const (
	// followUpWindow is how long words that are no entry of their own, such as "no, 4.50", still mean the latest card.
	followUpWindow = 30 * time.Minute
	// conversation is how long "= 23.10" does.
	conversation = 24 * time.Hour
)

func isCharge(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "=") }

func isHeld(p *models.Proposal) bool { return len(p.Plan.Held) > 0 }

func isConverted(p *models.Proposal) bool { return len(p.Quotes) > 0 }

// correctable finds the proposal that the message may be about, or nil.
func (t *turn) correctable() (*models.Proposal, error) {
	if !t.member.Active() {
		return nil, nil
	}
	if p, _, err := t.pointedAt(); p != nil || err != nil {
		return p, err
	}
	return t.latest()
}

// pointedAt finds the proposal that a reply or an edit means, or nil. Exact is false where only its thread says so.
func (t *turn) pointedAt() (p *models.Proposal, exact bool, err error) {
	if t.event.ReplyTo != "" || t.event.Kind == chat.Edit {
		if p, _, err = t.reader().ProposalForMessage(t.event.Chat, cmp.Or(t.event.ReplyTo, t.event.Message)); err != nil {
			return nil, false, err
		}
	}
	// A reply to another person's message is talk between them.
	if exact = p != nil && (t.event.ToBot || p.AskerID == t.member.ID); !exact {
		p = nil
	}
	inThread, err := t.openInThread()
	return cmp.Or(inThread, p), exact, err
}

func (t *turn) repliesToBot() bool { return t.event.ReplyTo != "" && t.event.ToBot }

// latest finds the member's last card or receipt in this chat, for words that point at none.
func (t *turn) latest() (*models.Proposal, error) {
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
