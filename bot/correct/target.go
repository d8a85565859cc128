package correct

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/models"
)

const (
	// FollowUpWindow is how long words that are no entry of their own, such as "no, 4.50", still mean the latest card.
	FollowUpWindow = 30 * time.Minute
	// ConversationWindow is how long a charge, a reply in a thread or the model can still reach a card.
	ConversationWindow = 24 * time.Hour
	// maxOpenCards is how many of a member's latest open cards are searched.
	maxOpenCards = 10
)

// isCharge reports whether a text says what the account was charged, as "= 23.10" does.
func isCharge(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "=") }

func isHeld(p *models.Proposal) bool { return len(p.Plan.Held) > 0 }

func isConverted(p *models.Proposal) bool { return len(p.Quotes) > 0 }

// Target finds the proposal that a member's message may be about, or nil.
func Target(t *session.Turn) (*models.Proposal, error) {
	if p, _, err := pointedAt(t); p != nil || err != nil {
		return p, err
	}
	return latest(t)
}

// pointedAt finds the proposal that a reply or an edit means, or nil. Exact is false where only its thread says so.
func pointedAt(t *session.Turn) (p *models.Proposal, exact bool, err error) {
	if t.Event.ReplyTo != "" || t.Event.Kind == chat.Edit {
		p, _, err = t.Reader().ProposalForMessage(t.Chat, cmp.Or(t.Event.ReplyTo, t.Event.Message))
		if err != nil {
			return nil, false, fmt.Errorf("find the proposal that a message points at: %w", err)
		}
	}
	if p != nil && !t.Event.ToBot && p.AskerID != t.Member.ID {
		p = nil // A reply to another person's message is talk between them.
	}
	inThread, err := openInThread(t)
	return cmp.Or(inThread, p), p != nil, err
}

// openInThread finds the member's latest card in a thread whose messages all
// reply to its first, as Slack's do, so that no reply can point at the card itself.
func openInThread(t *session.Turn) (*models.Proposal, error) {
	if t.Thread == "" || t.Thread != string(t.Event.ReplyTo) {
		return nil, nil
	}
	if t.Earlier != nil {
		return t.Earlier, nil
	}
	open, err := recent(t, models.Open, ConversationWindow, maxOpenCards)
	if err != nil {
		return nil, err
	}
	return first(open, func(p *models.Proposal) bool { return p.Thread == t.Thread }), nil
}

// latest finds the member's last card or receipt in this chat, for words that point at none.
func latest(t *session.Turn) (*models.Proposal, error) {
	charge := isCharge(t.Event.Text)
	if !charge && !t.Addressed() {
		return nil, nil
	}
	window := FollowUpWindow
	if charge {
		window = ConversationWindow
	}
	open, err := recent(t, models.Open, window, maxOpenCards)
	if err != nil {
		return nil, err
	}
	if foreign := cmp.Or(first(open, isHeld), first(open, isConverted)); charge && foreign != nil {
		return foreign, nil
	}
	saved, err := recent(t, models.Saved, window, 1)
	switch {
	case err != nil:
		return nil, err
	case len(open) > 0 && (len(saved) == 0 || open[0].ID > saved[0].ID):
		return open[0], nil
	case len(saved) > 0 && len(saved[0].Plan.Entries) > 0:
		return saved[0], nil
	}
	return nil, nil
}

// recent lists the member's proposals in this chat, newest first.
func recent(t *session.Turn, state models.State, window time.Duration, limit int) ([]*models.Proposal, error) {
	proposals, err := t.Reader().Recent(state, t.Chat, t.Now().Add(-window), limit)
	if err != nil {
		return nil, fmt.Errorf("list recent %s proposals: %w", state, err)
	}
	return proposals, nil
}

func first(proposals []*models.Proposal, fits func(*models.Proposal) bool) *models.Proposal {
	if i := slices.IndexFunc(proposals, fits); i >= 0 {
		return proposals[i]
	}
	return nil
}
