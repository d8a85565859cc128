package bot

import (
	"fmt"
	"time"

	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Undelivered implements queue.Handler. Telegram lets a bot write only to people who have written to it, so a
// key's card may not arrive. Its member is then asked in the group, once a day, with nothing of what the card says.
func (b *Bot) Undelivered(tx *store.Tx, card queue.OutboxMessage) error {
	p, err := report.UnmaskedProposal(tx.Conn, card.Household, card.Proposal)
	if p == nil || err != nil {
		return err
	}
	fromKey := p.Origin == models.FromAlert || p.Origin == models.FromMCP
	if !fromKey || !p.Direct || p.State != models.Open {
		return nil
	}
	house, err := b.Gate.Households.Get(tx.Conn, card.Household)
	if house == nil || err != nil {
		return err
	}
	home, v := house.Home(), view.New(house, house.DayAt(b.Now()))
	if home.ChatID == "" || home.Direct {
		return nil
	}
	first, err := marks.Once(tx, marks.AskedToWrite(house.ID, p.AskerID, v.Today), b.Now().Add(48*time.Hour))
	if !first || err != nil {
		return err
	}
	out := &session.Responder{View: v, Chat: home.ChatID}
	out.Say(v.Say("keys.write_to_me", v.Member(p.AskerID)))
	if err := b.Queue.Post(tx, out.Messages...); err != nil {
		return fmt.Errorf("ask a member to open a direct message: %w", err)
	}
	return nil
}
