package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

func (v View) reminderFields(r *models.Reminder) []field {
	return []field{{"name", chat.Quote(r.Text)}, {"date", chat.Text(v.Weekday(r.Day, v.Today))}}
}

// Reminders writes some of the reminders that are still to come.
func (v View) Reminders(reminders []models.Reminder) Page {
	if len(reminders) == 0 {
		return Say(v.Say("reminders.none"), v.Say("usage.remind"))
	}
	page := Say(v.Say("reminders.title").Bold())
	for _, r := range reminders {
		page.Add(Dots(chat.Text(v.Weekday(r.Day, v.Today)), chat.Quote(r.Text), v.Member(r.MemberID)))
	}
	return page
}
