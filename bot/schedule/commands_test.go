package schedule_test

import (
	"errors"
	"testing"

	"tuppence/bot/command"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

// Whatever follows a planning command gives a page, a card that can be drawn, or a refusal with wording.
func FuzzPlanningCommands(f *testing.F) {
	r := newRig(f, noon)
	r.chat("/start EUR UTC", "y", "/account add Savings", "y", "/recurring add rent 900 monthly", "y", "/goal add Car 100", "y")
	reader, today := r.reader(1), models.DayOf(noon)
	reader = report.New(r.DB.Read(r.Context()), reader.House, report.Audience{Member: reader.House.FirstOwner()})
	v := view.New(reader.House, today)
	for _, seed := range []string{
		"Eating out 80 a month no carry from 2028-03", "remove Fun", "add move 5 to Savings every 2 weeks from 2028-01-31 until june",
		"set rent variable on the 31st forever", "add Boat 20 usd by 2029-01-01 in Savings", "save Car -5", "CZK #prague from friday until 3 may", "90",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, args string) {
		for _, name := range []string{"budget", "recurring", "upcoming", "goal", "trip"} {
			known, _ := command.Named(name)
			answer, err := known.Answer(&command.Call{Args: args, Reader: reader, View: v, Words: phrase.In(reader.House, reader.Audience().Member, today)})
			if err == nil && answer.Action != nil {
				p := models.Proposal{AskerID: reader.Audience().Member.ID, PlanContext: models.PlanContext{Today: today}}
				card, draftErr := r.Gate.Draft(t.Context(), reader.House, p, answer.Action)
				if err = draftErr; err == nil {
					answer.Page = v.Card(card)
				}
			}
			if refusal := (*models.Refusal)(nil); errors.As(err, &refusal) && v.Has("refusal."+string(refusal.Reason)) {
				continue
			}
			if err != nil || len(answer.Page.Blocks) == 0 {
				t.Fatalf("/%s %s: %v", name, args, err)
			}
		}
	})
}
