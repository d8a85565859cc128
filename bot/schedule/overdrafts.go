package schedule

import (
	"fmt"
	"slices"
	"time"

	"tuppence/bot/session"
	"tuppence/gate/forecast"
	"tuppence/models"
	"tuppence/models/marks"
)

// warnOfOverdrafts tells of a bill in the next week that its account cannot pay. It then says no more of that account until the bill's day has passed.
func (r *round) warnOfOverdrafts() error {
	days := models.Days{From: r.today, To: r.today.Add(week)}
	isDue := func(rule models.Rule) bool { return len(rule.Due(days, 1)) > 0 }
	if !r.House.Reminders || !slices.ContainsFunc(models.Live(r.House.Rules), isDue) {
		return nil
	}
	ahead, err := forecast.Read(r.Reader(), days, r.Rates.Known(r.Ctx, r.today))
	if err != nil {
		return fmt.Errorf("look for overdrafts: %w", err)
	}
	for _, overdraft := range ahead.Overdrafts {
		if overdraft.Bill.Day < r.today {
			continue // The daily reminder of unsaved entries covers it.
		}
		year, month, day := overdraft.Bill.Day.Add(1).Time().Date()
		expires := time.Date(year, month, day, 0, 0, 0, 0, r.House.Location)
		warning := session.Say(r.View.Overdraft(overdraft), r.View.Say("forecast.see_upcoming"))
		if err := r.onceUntil(marks.OverdraftWarning(r.House.ID, overdraft.Account), expires, warning); err != nil {
			return err
		}
	}
	return nil
}
