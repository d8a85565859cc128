package bot

import (
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/models/store"
)

// AfterRestore ends all that was under way when a backup was taken, since it may
// have been done since, and tells each household the time that it is back to.
func (b *Bot) AfterRestore(tx *store.Tx, to time.Time) error {
	if err := b.parts.Gate.KillCards(tx); err != nil {
		return err
	}
	if err := queue.Clear(tx); err != nil {
		return err
	}
	if err := tx.DropMarks(0, codeMarks); err != nil {
		return err
	}
	houses, err := b.parts.Gate.Households.All(tx.Conn)
	if err != nil {
		return err
	}
	for _, house := range houses {
		out := outlet.Responder{View: view.New(house, house.DayAt(b.parts.Now())), Chat: house.Home().ChatID}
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
