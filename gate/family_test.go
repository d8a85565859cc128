package gate_test

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

func TestAFamilysBooksAddUp(t *testing.T) {
	forFamilies(t, func(f *family) {
		f.live()
		for _, e := range f.entries() {
			f.entryAddsUp(e)
		}
		f.totalsMatchEntries()
		f.filtersMatchEntries()
		f.settleUp()
		checked, err := report.Check(f.db.Read(context.Background()), f.house)
		if f.check(err); len(checked.Faults) > 0 {
			f.Fatal(checked.Faults)
		}
	})
}

func (f *family) entryAddsUp(e *models.Entry) {
	var worth, betweenMembers, shares, parts int64
	for _, p := range e.Postings() {
		if worth += p.WorthMinor; p.Ledger == models.MemberLedger {
			betweenMembers += p.Amount.Minor
		}
	}
	for _, share := range e.Shares {
		shares += share.Minor
	}
	for _, part := range e.Parts {
		parts += part.Minor
	}
	if whole := e.Paid.Abs().Minor; worth != 0 || betweenMembers != 0 || e.Shares != nil && shares != whole || e.Parts != nil && parts != whole {
		f.Fatalf("%+v does not add up: %+v", e, e.Postings())
	}
}

// totalsMatchEntries compares the reports for some days, which mix running totals with odd days, against a plain sum.
func (f *family) totalsMatchEntries() {
	a, b := f.day(), f.day()
	days := models.Days{From: min(a, b), To: max(a, b)}
	var spent int64
	held := map[models.AccountID]int64{}
	for _, e := range f.entries() {
		if days.Holds(e.Day) && (e.Kind == models.Expense || e.Kind == models.Refund) {
			spent -= e.Worth.Minor
		}
		held[e.Account] += e.Charged.Minor
		held[e.To] += e.Received.Minor
	}
	for _, by := range []report.Grouping{report.ByCategory, report.ByMember, report.ByAccount, report.ByMonth} {
		got, err := f.reader().Sum(report.Query{Days: days, By: by})
		if f.check(err); got.TotalMinor != spent {
			f.Fatalf("by %s, %v come to %d, and their entries to %d", by, days, got.TotalMinor, spent)
		}
	}
	accounts, err := f.reader().Accounts()
	f.check(err)
	for _, account := range accounts {
		if account.Balance.Minor != held[account.ID] {
			f.Fatalf("%s holds %v, and its entries come to %d", account.Name, account.Balance, held[account.ID])
		}
	}
}

// filtersMatchEntries does the same for one account and one category, which no running total answers.
func (f *family) filtersMatchEntries() {
	account, category := pick(f, "account", f.house.Accounts...).ID, pick(f, "category", models.Live(f.house.Categories)...).ID
	var touching, spent int64
	for _, e := range f.entries() {
		if e.Account == account || e.To == account {
			touching++
		}
		for _, p := range e.Postings() {
			if p.Ledger == models.SpendingLedger && f.house.Category(models.CategoryID(p.Target)).ID == category {
				spent += p.WorthMinor
			}
		}
	}
	matches, err := f.reader().Count(report.Query{Account: account})
	if f.check(err); matches.Count != touching {
		f.Fatalf("the account has %d entries, and %d are counted", touching, matches.Count)
	}
	got, err := f.reader().Sum(report.Query{Categories: []models.CategoryID{category}, By: report.ByAccount})
	if f.check(err); got.TotalMinor != spent {
		f.Fatalf("the category comes to %d, and its entries to %d", got.TotalMinor, spent)
	}
}

// settleUp makes each suggested payment, recorded by either side from any account.
func (f *family) settleUp() {
	tabs, err := f.reader().Owed()
	f.check(err)
	for _, tab := range tabs {
		for _, p := range tab.Payments {
			draft := models.Draft{Kind: models.Repayment, Incoming: pick(f, "by the receiver", false, true)}
			draft.Amount, draft.Currency, draft.Account = p.Amount.Figure(), p.Amount.Currency, pick(f, "account", familyAccounts...)
			if draft.Incoming {
				p.From, p.To = p.To, p.From
			}
			draft.Person = f.house.Member(p.To).Name
			f.must(p.From, &action.Add{Items: []plan.Item{{Draft: draft, Settles: true}}})
		}
	}
	tabs, err = f.reader().Owed()
	if f.check(err); len(tabs) > 0 {
		f.Fatalf("after settling up, there is still %+v", tabs)
	}
}

func TestUndoRestoresTheBooks(t *testing.T) {
	forFamilies(t, func(f *family) {
		f.live()
		for range 3 {
			before, who := f.state(), f.someone()
			if done, _ := f.try(who, f.change()); done != nil {
				f.must(who, &action.Undo{Proposal: done.ID})
			}
			if after := f.state(); after != before {
				f.Fatalf("before:\n%s\nafter:\n%s", before, after)
			}
		}
	})
}

// state is all that a family can see of its books, without versions.
func (f *family) state() string {
	var state struct {
		Entries    []*models.Entry
		Accounts   []report.AccountBalance
		Debts      map[models.DebtID]money.Amount
		Tabs       []report.Tab
		Year       report.Year
		Categories []string
	}
	state.Entries, state.Categories = f.entries(), models.Names(models.Live(f.house.Categories))
	slices.Sort(state.Categories)
	for _, e := range state.Entries {
		e.Version = 0
	}
	debts, err := f.reader().Debts()
	f.check(err)
	state.Debts = map[models.DebtID]money.Amount{}
	for _, debt := range debts {
		state.Debts[debt.ID] = debt.Open
	}
	state.Accounts, err = f.reader().Accounts()
	f.check(err)
	state.Tabs, err = f.reader().Owed()
	f.check(err)
	state.Year, err = f.reader().Year(familyToday.Time().Year())
	f.check(err)
	text, err := json.Marshal(state)
	f.check(err)
	return string(text)
}

func TestASearchFindsTheSameWhicheverWordIsRarest(t *testing.T) {
	forFamilies(t, func(f *family) {
		words := []string{"tea", "scones", "jam"}
		var drafts []models.Draft
		for range pick(f, "kinds", 1, 4) {
			description := strings.Join(rapid.SliceOfNDistinct(rapid.SampledFrom(words), 1, 3, rapid.ID).Draw(f.T, "description"), " ")
			draft := models.Draft{Kind: models.Expense, Details: models.Details{Amount: "2", Account: "Main", Date: f.day(), Description: description}}
			drafts = append(drafts, slices.Repeat([]models.Draft{draft}, pick(f, "times", 1, 20, 40))...)
		}
		f.must(f.house.Members[0].ID, action.NewAdd(drafts...))
		sought := rapid.SliceOfNDistinct(rapid.SampledFrom(words), 2, 3, rapid.ID).Draw(f.T, "sought")
		want := slices.DeleteFunc(f.entries(), func(e *models.Entry) bool {
			return slices.ContainsFunc(sought, func(word string) bool { return !strings.Contains(e.Description, word) })
		})
		slices.SortFunc(want, func(a, b *models.Entry) int {
			return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(b.Number, a.Number))
		})
		var got []*models.Entry
		for after, more := (report.Cursor{}), true; more; {
			page, err := f.reader().Find(report.Query{Text: strings.Join(sought, " ")}, after, 25)
			f.check(err)
			got, after, more = append(got, page.Entries...), page.Next, page.Next != report.Cursor{}
		}
		if !slices.EqualFunc(got, want, func(a, b *models.Entry) bool { return a.Number == b.Number }) {
			f.Fatalf("%q found %d entries, or the wrong ones; want %d", sought, len(got), len(want))
		}
	})
}
