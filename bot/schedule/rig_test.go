package schedule_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"tuppence/gate/action"
	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/fakes/testgate"
	"tuppence/models"
	"tuppence/models/report"
)

// rig is one database, on a clock that the test moves.
type rig struct {
	testing.TB
	*app.App
	url string
	now time.Time
}

func newRig(t testing.TB, now time.Time) *rig {
	r := &rig{TB: t, url: testdb.URL(t), now: now}
	r.App = r.process()
	return r
}

func (r *rig) must(err error) {
	if r.Helper(); err != nil {
		r.Fatal(err)
	}
}

// process opens the database as one more process would.
func (r *rig) process() *app.App {
	var settings config.Config
	settings.Database.URL, settings.FX.ECBURL, settings.FX.WideURL, settings.Gate.TTL = r.url, config.Off, config.Off, time.Minute
	a, err := app.Open(r.Context(), settings, slog.New(slog.DiscardHandler), func() time.Time { return r.now })
	r.must(err)
	r.Cleanup(func() { a.Close() })
	return a
}

func (r *rig) chat(lines ...string) string {
	var out strings.Builder
	r.must(ops.Chat(r.Context(), r.App, 0, strings.NewReader(strings.Join(lines, "\n")), &out))
	return out.String()
}

func (r *rig) reader(id models.HouseholdID) report.Reader {
	house, err := r.Gate.Households.Get(r.DB.Read(r.Context()), id)
	r.must(err)
	return report.New(r.DB.Read(r.Context()), house, report.Audience{})
}

// save puts an action through the gate as a household's first owner.
func (r *rig) save(id models.HouseholdID, a action.Action) error {
	p := models.Proposal{Direct: true, PlanContext: models.PlanContext{Today: models.DayOf(r.now)}}
	house, err := r.Gate.Households.Get(r.DB.Read(r.Context()), id)
	r.must(err)
	return testgate.Save(r.Context(), r.DB, r.Gate, house, p, a)
}

// found makes households that each pay rent from tomorrow.
func (r *rig) found(count int) {
	for id := models.HouseholdID(1); int(id) <= count; id++ {
		r.must(r.save(0, &action.Found{
			Currency: "EUR", Zone: "UTC", Name: "Ana", Account: "Main", Categories: models.EverydayCategories,
			Founder: models.Identity(fmt.Sprint("telegram:", id)), Chat: models.ChatID(fmt.Sprint("telegram:", id)),
		}))
		r.must(r.save(id, &action.Rule{RuleDetails: action.RuleDetails{Description: "rent", Amount: "900", Starts: models.DayOf(r.now).Add(1)}}))
	}
}

func (r *rig) days(id models.HouseholdID) (days []models.Day) {
	r.must(r.reader(id).EachEntry(func(e *models.Entry) error {
		days = append(days, e.Day)
		return nil
	}))
	return days
}
