package bench

import (
	"fmt"
	"testing"
	"time"

	"tuppence/bot/command"
	"tuppence/bot/view"
	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/report"
)

// BenchmarkPage is /report for a year that is still running, which has every part: from its words to the finished file.
func BenchmarkPage(b *testing.B) {
	eachLedger(b, func(b *testing.B, k *books) {
		page, _ := command.Named("report")
		call := &command.Call{
			Ctx: b.Context(), View: view.New(k.house, models.Day(fmt.Sprint(lastYear, "-12-30"))), Rates: fx.New(k.db, time.Now),
			Reader: report.New(k.db.Read(b.Context()), k.house, report.Audience{Member: k.house.MemberFor(k.home.who)}),
		}
		b.ReportAllocs()
		for b.Loop() {
			file := must(page.Answer(call))(b).Page.Files[0].File
			b.ReportMetric(float64(len(file.Data)), "bytes")
		}
	})
}
