package action

import (
	"unicode/utf8"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Reminder proposes words for the bot to say once, or with an ID to drop them.
type Reminder struct {
	Text string     `json:"text,omitempty"`
	Day  models.Day `json:"day,omitempty"`
	// Chat is where it was asked for. It comes from the server, never from a model.
	Chat models.ChatID `json:"chat,omitempty"`
	// Remove is the ID of a reminder that is no longer wanted.
	Remove int64 `json:"remove,omitempty"`
}

// The bounds of one member's reminders.
const maxReminders, maxReminderChars = 50, 200

// Plan implements Action.
func (a *Reminder) Plan(p *plan.Planner) error {
	if err := p.Require(models.Child); err != nil {
		return err
	}
	visible := p.House.RemindersFor(p.Actor, p.Direct, p.Today)
	if a.Remove != 0 {
		old := models.Find(visible, a.Remove)
		if old == nil {
			return models.Refuse("record_changed_since")
		}
		old.Retired = true
		models.Put(&p.Reminders, &p.House.OneOffReminders, *old)
		return nil
	}
	text := models.OneLine(a.Text)
	switch {
	case text == "" || a.Day == "":
		return models.Refuse("reminder_how")
	case utf8.RuneCountInString(text) > maxReminderChars:
		return models.Refuse("reminder_long", models.NumberArg(maxReminderChars))
	case len(visible) >= maxReminders:
		return plan.TooMany("reminders", maxReminders)
	}
	if err := p.CheckNotPassed(a.Day); err != nil {
		return err
	}
	models.Put(&p.Reminders, &p.House.OneOffReminders, models.Reminder{
		Record:   models.NewRecord[int64](p.House.OneOffReminders, text+string(a.Day)),
		MemberID: p.Actor.ID, Text: text, Day: a.Day, ChatID: a.Chat, Direct: p.Direct,
	})
	return nil
}

// Amend implements Amender: a reply gives another day.
func (a *Reminder) Amend(patch models.Draft, _ *models.Plan) error {
	if a.Remove != 0 || patch.Date == "" {
		return models.Refuse("cannot_amend")
	}
	a.Day = patch.Date
	return nil
}
