package bot

import (
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"tuppence/bot/access"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/restore"
	"tuppence/models"
	"tuppence/models/store"
)

// AfterRestore runs in the transaction that has loaded a backup. It ends all that was under way when the
// backup was taken, carries over removals and privacy from the replaced books, and tells each household.
func (b *Bot) AfterRestore(tx *store.Tx, replaced restore.Replaced, takenAt time.Time) ([]*restore.Plan, error) {
	if err := queue.Clear(tx); err != nil {
		return nil, fmt.Errorf("clear the queue: %w", err)
	}
	if err := access.DropCodes(tx); err != nil {
		return nil, fmt.Errorf("end the one-time codes: %w", err)
	}
	plans, err := b.Gate.AfterRestore(tx, replaced)
	if err != nil {
		return nil, err
	}
	for _, plan := range plans {
		if plan.Erased {
			continue
		}
		if err := b.announceRestore(tx, plan, takenAt); err != nil {
			return nil, fmt.Errorf("tell household %d: %w", plan.House.ID, err)
		}
	}
	return plans, nil
}

func (b *Bot) announceRestore(tx *store.Tx, plan *restore.Plan, takenAt time.Time) error {
	house := plan.House
	v := view.New(house, house.DayAt(b.Now()))
	out := &session.Responder{Gate: b.Gate, Tx: tx, View: v, Chat: house.Home().ChatID}
	if out.Chat == "" {
		return nil
	}
	day, clock := v.Date(house.DayAt(takenAt)), chat.Text(takenAt.In(house.Location).Format("15:04"))
	lines := []chat.Line{v.Say("restored", day, clock), v.Say("restored.carried_over")}
	if !plan.Known {
		// This may be a move to another database, in which nothing was lost.
		lines = []chat.Line{v.Say("restored.loaded", day, clock), v.Say("restored.not_carried_over")}
	}
	if len(plan.EndedKeys) > 0 {
		lines = append(lines, v.Say("keys.restored"))
	}
	if len(plan.Unconfirmed) > 0 {
		lines = append(lines, v.Say("restored.confirm_members", chat.Quote(house.FirstOwner().Name)))
	}
	out.Say(lines...)
	for _, member := range plan.Unconfirmed {
		if err := b.askToConfirm(out, house, member); err != nil {
			return fmt.Errorf("ask about member %d: %w", member.ID, err)
		}
	}
	return b.Queue.Post(tx, out.Messages...)
}

// askToConfirm offers the owners a card that lets a suspended member back in.
func (b *Bot) askToConfirm(out *session.Responder, house *models.Household, member models.Member) error {
	logins := models.Live(house.Logins)
	i := slices.IndexFunc(logins, func(l models.Login) bool { return l.MemberID == member.ID })
	if i < 0 {
		return nil
	}
	home := house.Home()
	request := models.Proposal{Cause: "restore:" + uuid.NewString(), Origin: models.FromRestore, Chat: home.ChatID, Direct: home.Direct}
	request.Today = out.View.Today
	request.Remarks = []models.Message{
		models.NewMessage("restored.still_member", models.TextArg(member.Name), models.TermArg("role."+string(member.Role))),
	}
	// Planning a join reads only the household that it is given, so it needs nothing from this transaction.
	card, err := b.Gate.Draft(out.Tx.Context(), house, request, &action.Join{Who: logins[i].Identity, Name: member.Name})
	if err != nil {
		return err
	}
	if _, err := b.Gate.Propose(out.Tx, card, gate.Trigger{}); err != nil {
		return err
	}
	return out.Card(card, out.View.Card(card))
}
