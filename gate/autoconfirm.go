package gate

import (
	"errors"
	"fmt"
	"reflect"

	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/models"
	"tuppence/models/store"
)

// ErrNeedsTap means that AutoConfirm was given something that only a person may confirm.
var ErrNeedsTap = errors.New("only a tap can confirm this")

// needsNoTap is the whole list of what may be saved without a tap.
func (g *Gate) needsNoTap(house *models.Household, p *models.Proposal, a action.Action) bool {
	switch a := a.(type) {
	case *action.Occurrences:
		// A confirmed rule is the approval for what it owes.
		return p.Origin == models.FromSchedule && owedByRule(house, p, a, house.DayAt(g.options.Now()))
	case *importer.Import, *action.UndoImport:
		// The operator's --yes is the tap. A file that was sent to a chat gets a card.
		platform, _ := p.Chat.Split()
		return p.Origin == models.FromImport && platform == models.Terminal && p.AskerID == house.FirstOwner().ID
	case *action.Recover:
		// The operator's --yes is the tap. It only takes logins away: a new one needs a tap of its own.
		platform, _ := p.Chat.Split()
		return p.Origin == models.FromOperator && platform == models.Terminal
	case *action.Member:
		// The platform says that a member has left the group, or that the last owner is back in it.
		onlyPresence := a.Suspended != nil && *a == action.Member{ID: p.AskerID, Suspended: a.Suspended}
		return p.Origin == models.FromPlatform && onlyPresence
	case *action.MoveChat:
		// The platform says that a chat has a new ID.
		return p.Origin == models.FromPlatform
	}
	return false
}

// owedByRule reports whether an action is exactly one occurrence that a live rule of the asker's owes.
// Its cause must be that occurrence's own, since that is what keeps it from being saved twice.
func owedByRule(house *models.Household, p *models.Proposal, a *action.Occurrences, today models.Day) bool {
	if len(a.Items) != 1 {
		return false
	}
	rule, day := models.Find(models.Live(house.Rules), a.Items[0].Rule), a.Items[0].Date
	if rule == nil || day <= rule.Covered || day > today {
		return false
	}
	asker := house.Member(p.AskerID)
	if asker.ID != rule.MemberID || !asker.Active() || !asker.Role.Covers(models.Adult) {
		return false
	}
	due := rule.Due(models.Days{From: day, To: day}, 1)
	return p.Cause == action.OccurrenceCause(rule.ID, day) && reflect.DeepEqual(a, action.NewOccurrences(*rule, due))
}

// AutoConfirm saves an action without a tap, if it is on the gate's short list, and otherwise gives ErrNeedsTap.
// The caller fills in the proposal as for Draft, and its Household too.
//
// Like Confirm, it plans under the household's lock and makes no network call, so it converts only at the
// rates in the proposal's Quotes, which an earlier Draft or Try has fetched. The verdict is Saved, or NotReady,
// or Over if the cause has already made a proposal. An action that cannot be done gives a *models.Refusal.
// Nothing is stored unless the verdict is Saved.
func (g *Gate) AutoConfirm(tx *store.Tx, p models.Proposal, a action.Action) (Outcome, error) {
	if err := g.LockHousehold(tx, p.Household); err != nil {
		return Outcome{}, err
	}
	house, err := g.household(tx.Conn, p.Household)
	if err != nil {
		return Outcome{}, err
	}
	if house.ID == 0 || !g.needsNoTap(house, &p, a) {
		return Outcome{}, fmt.Errorf("%s from %s: %w", action.Name(a), p.Origin, ErrNeedsTap)
	}
	card, err := buildCard(tx.Conn, house, firstRevision(house, p), g.withVocabulary(a, house), nil)
	if err != nil {
		return Outcome{}, err
	}
	if !card.Plan.Ready() {
		return Outcome{Verdict: NotReady, Card: card}, nil
	}
	if err := g.checkChatsFree(tx, card); err != nil {
		return Outcome{}, err
	}
	// It is never planned again, and an import's arguments are as large as its file.
	card.Args = []byte(noArgs)
	if added, err := g.insert(tx, card.Proposal); !added || err != nil {
		return Outcome{Verdict: Over, Card: card}, err
	}
	return Outcome{Verdict: Saved, Card: card, By: house.Member(p.AskerID)}, g.commit(tx, card, p.AskerID)
}

// noArgs is stored in place of arguments that will not be needed again.
const noArgs = "null"
