package bench

import (
	"fmt"
	"slices"
	"testing"

	"tuppence/bot/phrase/question"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/forecast"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
	"tuppence/models/store"
)

// eachLedger runs a benchmark in this process, on each database and size.
func eachLedger(b *testing.B, run func(*testing.B, *books)) {
	for _, e := range engines() {
		for _, n := range sizes(b) {
			b.Run(fmt.Sprint(e, "/", sizeName(n)), func(b *testing.B) {
				k := openBooks(b, e.withEntries(b, n))
				defer k.close()
				k.enter(newPlatforms(b, 1).telegram.seats[0])
				run(b, k)
			})
		}
	}
}

// BenchmarkConfirm is the gate's part of a tap, from its token to the synced commit.
func BenchmarkConfirm(b *testing.B) {
	eachLedger(b, func(b *testing.B, k *books) {
		b.ReportAllocs()
		for ctx := b.Context(); b.Loop(); {
			b.StopTimer()
			card := k.draft(k.home.who, action.NewAdd(newRow().draft()))
			var token gate.Token
			check(b, k.db.Write(ctx, func(tx *store.Tx) (err error) {
				if _, err = k.gate.Propose(tx, card, gate.Trigger{}); err == nil {
					token = gate.NewToken(gate.Meaning{Verb: gate.Confirm, Proposal: card.ID, Revision: 1})
					err = k.gate.Mint(tx, k.house.ID, k.home.chat, []gate.Token{token})
				}
				return err
			}))
			b.StartTimer()

			button := must(k.gate.Button(k.db.Read(ctx), token.Text))(b)
			press := must(k.gate.Press(ctx, button, gate.Tap{Who: k.home.who, Chat: k.home.chat}))(b)
			check(b, k.db.Write(ctx, func(tx *store.Tx) error {
				out, err := press(tx)
				if err == nil && out.Verdict != gate.Saved {
					err = fmt.Errorf("the verdict is %d", out.Verdict)
				}
				return err
			}))
		}
	})
}

// BenchmarkReports is each read alone, with no wording and no platform.
func BenchmarkReports(b *testing.B) {
	eachLedger(b, func(b *testing.B, k *books) {
		r := report.New(k.db.Read(b.Context()), k.house, report.Audience{Member: k.house.MemberFor(k.home.who)})
		month := k.house.Payday.MonthOf(models.DayOf(midsummer))
		read(b, "month", func() (report.Overview, error) { return r.Overview(month) })
		read(b, "year", func() (report.Year, error) { return r.Year(lastYear) })
		read(b, "budgets", func() ([]report.BudgetStanding, error) { return r.Budgets(month) })
		yearEnd := models.Day(fmt.Sprint(lastYear, "-12-31"))
		noRate := func(_, _ money.Currency) (models.Rate, error) { return models.Rate{}, nil }
		read(b, "subscriptions", func() (report.Subscriptions, error) { return r.Subscriptions(yearEnd) })
		planned := report.New(k.db.Read(b.Context()), withBillsAndBudgets(k.house, yearEnd), r.Audience())
		read(b, "left", func() (report.Left, error) { return forecast.Left(planned, yearEnd, noRate) })
		read(b, "budgets of every kind", func() ([]report.BudgetStanding, error) { return planned.Budgets(month) })
		read(b, "balances", r.Accounts)
		read(b, "debts", r.Debts)
		read(b, "owed", r.Owed)
		read(b, "find", func() (report.Page, error) { return r.Find(report.Query{Text: commonWord}, report.Cursor{}, 10) })
		read(b, "find two words", func() (report.Page, error) {
			return r.Find(report.Query{Text: commonWord + " " + "rent"}, report.Cursor{}, 10)
		})
		read(b, "count", func() (report.Matches, error) { return r.Count(report.Query{Text: commonWord}) })
		for _, words := range []string{"Visa", "coffee", "by week", "by payee", "over 100 vs last year", "#rome Visa"} {
			q := must(question.In(r, models.DayOf(midsummer)).Filter(fmt.Sprint(lastYear, " ", words)))(b).Query
			read(b, "a year, "+words, func() (report.Breakdown, error) { return r.Sum(q) })
		}
		read(b, "a year, largest", func() (report.Page, error) {
			return r.Find(report.Query{Days: report.YearDays(1, lastYear), Order: report.Largest}, report.Cursor{}, 10)
		})
		read(b, "count two words", func() (report.Matches, error) { return r.Count(report.Query{Text: "coffee cake"}) })
	})
}

// withBillsAndBudgets is a household that also has ten monthly bills after a day, and an overall, a yearly and a trip's budget.
func withBillsAndBudgets(house *models.Household, day models.Day) *models.Household {
	with := *house
	for i := range 10 {
		with.Rules = append(slices.Clip(with.Rules), models.Rule{
			Record: models.Record[models.RuleID]{ID: models.RuleID(i + 1)}, Kind: models.Expense, Description: "rent", AmountMinor: int64(1999 + 9000*i),
			Currency: house.Currency, AccountID: house.Accounts[0].ID, Period: models.Monthly, Every: 1, Starts: day.Add(1 + 3*i),
		})
	}
	since := models.Month(fmt.Sprint(lastYear, "-01"))
	with.Budgets = append(slices.Clip(with.Budgets),
		models.Budget{Since: since, LimitMinor: 1},
		models.Budget{BudgetTarget: models.BudgetTarget{CategoryID: house.Categories[len(house.Categories)-1].ID}, Since: since, LimitMinor: 1, Yearly: true},
		models.Budget{BudgetTarget: models.BudgetTarget{TagID: house.Tags[0].ID}, Since: since, LimitMinor: 1})
	return &with
}

func read[T any](b *testing.B, name string, report func() (T, error)) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			must(report())(b)
		}
	})
}
