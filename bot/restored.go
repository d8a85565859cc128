package bot

import (
	"time"

	"tuppence/bot/access"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models/store"
)

// AfterRestore ends all that was under way when a backup was taken, since it may
// have been done since, and tells each household the time that it is back to.
func (b *Bot) AfterRestore(tx *store.Tx, to time.Time) error {
	if err := b.Gate.KillCards(tx); err != nil {
		return err
	}
	if err := queue.Clear(tx); err != nil {
		return err
	}
	if err := access.DropCodes(tx); err != nil {
		return err
	}
	houses, err := b.Gate.Households.All(tx.Conn)
	if err != nil {
		return err
	}
	for _, house := range houses {
		out := session.Responder{View: view.New(house, house.DayAt(b.Now())), Chat: house.Home().ChatID}
		if out.Chat == "" {
			continue
		}
		out.Say(out.View.Say("restored", out.View.Date(house.DayAt(to)), chat.Text(to.In(house.Location).Format("15:04"))))
		if err := b.Queue.Post(tx, out.Messages...); err != nil {
			return err
		}
	}
	return nil
}
