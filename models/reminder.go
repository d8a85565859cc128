package models

import (
	"cmp"
	"slices"
)

// Reminder is a few words that the bot says once, on a day, in the chat where it was asked to.
type Reminder struct {
	Record[int64]
	MemberID MemberID `json:"member"`
	Text     string   `json:"text"`
	Day      Day      `json:"day"`
	ChatID   ChatID   `json:"chat"`
	// Direct marks one from a direct message, which is shown nowhere else.
	Direct bool `json:"direct,omitempty"`
}

// Label is what people call the reminder.
func (r Reminder) Label() string { return r.Text }

// RemindersFor lists the reminders from a day on that a member may see, in a direct message or in a group.
func (h *Household) RemindersFor(member Member, direct bool, from Day) (visible []Reminder) {
	for _, r := range Live(h.OneOffReminders) {
		isOwn := r.MemberID == member.ID
		maySee := isOwn && direct || !r.Direct && (isOwn || member.Role.Covers(Adult))
		if r.Day >= from && maySee {
			visible = append(visible, r)
		}
	}
	slices.SortStableFunc(visible, func(a, b Reminder) int { return cmp.Compare(a.Day, b.Day) })
	return visible
}
