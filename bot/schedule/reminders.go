package schedule

import (
	"errors"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/marks"
)

// sendReminders says each one-off reminder on its day or, if the bot was not running then, as soon as it is.
func (r *round) sendReminders() error {
	var failures []error
	for _, reminder := range models.Live(r.House.OneOffReminders) {
		where := r.chatFor(reminder.ChatID, reminder.Direct, reminder.MemberID)
		if reminder.Day > r.today || r.today.Since(reminder.Day) > staleDays || where == "" {
			continue
		}
		there := *r
		there.Session = session.New(r.Ctx, r.Services, r.House, models.Member{}, session.Place{Chat: where}, r.now)
		line := r.View.Say("reminders.due", r.View.Member(reminder.MemberID), r.View.Date(reminder.Day), chat.Quote(reminder.Text))
		failures = append(failures, there.once(marks.OneOffReminder(r.House.ID, reminder.ID), session.Say(line)))
	}
	return errors.Join(failures...)
}
