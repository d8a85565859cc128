package schedule

import (
	"maps"
	"slices"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/marks"
)

// maxOutlines is how many lapsed cards a notice names, and maxOutlineChars how much it says of each.
const maxOutlines, maxOutlineChars = 10, 120

// lapse closes the cards that have waited too long, and tells each chat only of its own.
func (r *round) lapse() error {
	if old, err := r.Reader().WaitingSince(r.now.Add(-gate.Lifetime)); len(old) == 0 || err != nil {
		return err
	}
	return r.Commit(func(out *session.Responder) error {
		lapsed, err := r.Gate.Lapse(out.Tx, r.House.ID)
		if err != nil {
			return err
		}
		byChat := map[models.ChatID][]*models.Proposal{}
		for _, p := range lapsed {
			if to := r.chatFor(p.Chat, p.Direct, p.AskerID); to != "" {
				byChat[to] = append(byChat[to], p)
			}
		}
		for _, to := range slices.Sorted(maps.Keys(byChat)) {
			out.Chat = to
			cards := byChat[out.Chat]
			lines := []chat.Line{r.View.Count("schedule.lapsed", int64(len(cards)))}
			for _, p := range cards[:min(len(cards), maxOutlines)] {
				card, err := gate.Show(r.House, p)
				if err == nil && !p.Private && p.Chat == out.Chat {
					lines = append(lines, chat.Quote(models.Shorten(r.View.For(card).Outline(card).String(), maxOutlineChars)).Italic())
				}
			}
			out.Say(lines...)
		}
		return nil
	})
}

// remind counts, for each chat, the entries on its cards that have been waiting since before today.
func (r *round) remind() error {
	if !r.House.Reminders {
		return nil
	}
	year, month, day := r.today.Time().Date()
	waiting, err := r.Reader().WaitingSince(time.Date(year, month, day, 0, 0, 0, 0, r.House.Location))
	counts := map[models.ChatID]int64{}
	for _, w := range waiting {
		if to := r.chatFor(w.Chat, w.Direct, w.AskerID); to != "" && w.Entries > 0 {
			counts[to] += w.Entries
		}
	}
	if len(counts) == 0 || err != nil {
		return err
	}
	return r.once(marks.Reminder(r.House.ID, r.today), func(out *session.Responder) error {
		for _, to := range slices.Sorted(maps.Keys(counts)) {
			out.Chat = to
			out.Say(r.View.Count("schedule.waiting", counts[out.Chat]))
		}
		return nil
	})
}
