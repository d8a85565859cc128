package gate_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"tuppence/fx"
	"tuppence/fx/ecb"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/internal/testing/fakes/fakerates"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/fakes/testgate"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
	"tuppence/models/store"
)

const familyToday models.Day = "2026-04-10"

var (
	familyNames    = []string{"Ana", "Ben", "Cleo", "Dan"}
	familyAccounts = []string{"Main", "House", "Visa", "Wise"}
)

// family is one household behind the real gate.
type family struct {
	*rapid.T
	db    *store.DB
	gate  *gate.Gate
	house *models.Household
	today models.Day
	// direct is set when everything is said in direct messages.
	direct bool
}

// forFamilies checks a property of fresh households, which share one database.
func forFamilies(t *testing.T, property func(*family)) {
	t.Parallel()
	db, err := store.Open(context.Background(), testdb.URL(t), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	source := fakerates.ECB()
	defer source.Close()
	now := func() time.Time { return familyToday.Time().Add(18 * time.Hour) }
	g := gate.New(db, fx.New(db, now, ecb.New(source.URL)), gate.Options{Now: now, TTL: time.Minute})
	rapid.Check(t, func(t *rapid.T) {
		f := &family{T: t, db: db, gate: g, today: familyToday}
		f.found()
		property(f)
	})
}

func (f *family) check(err error) {
	if f.Helper(); err != nil {
		f.Fatal(err)
	}
}

func (f *family) found() {
	founding := &action.Found{
		Currency: "EUR", Zone: "UTC", Founder: models.Identity(models.Terminal + ":ana"), Name: familyNames[0],
		Chat: models.ChatID("telegram:" + uuid.NewString()), Account: familyAccounts[0], Categories: models.EverydayCategories,
	}
	f.must(0, founding)
	ana := f.house.Members[0].ID
	for _, name := range familyNames[1:] {
		f.must(ana, &action.Join{Who: models.Identity("telegram:" + name), Name: name})
	}
	f.must(ana, action.Together(
		&action.Account{AccountDetails: action.AccountDetails{Name: "House"}, Joint: true},
		&action.Account{AccountDetails: action.AccountDetails{Name: "Visa"}, Owner: &f.house.Members[1].ID},
		&action.Account{AccountDetails: action.AccountDetails{Name: "Wise", Currency: "USD"}, Owner: &ana},
		&action.Settings{Payday: models.Payday(rapid.SampledFrom([]int{1, 25}).Draw(f.T, "payday"))},
	))
}

// try drafts an action and confirms it. It gives nil for one that is refused, or that asks a question.
func (f *family) try(who models.MemberID, a action.Action) (saved *models.Proposal, why error) {
	ctx := context.Background()
	ask := models.Proposal{Cause: uuid.NewString(), Origin: models.FromCommand, AskerID: who, Direct: f.direct}
	ask.Today = f.today
	card, err := f.gate.Draft(ctx, f.house, ask, a)
	if refusal := (*models.Refusal)(nil); errors.As(err, &refusal) {
		return nil, err
	}
	if f.check(err); !card.Plan.Ready() {
		return nil, fmt.Errorf("not ready: %+v %+v", card.Plan.Ask, card.Plan.Held)
	}
	out, err := testgate.Post(ctx, f.db, f.gate, card)
	f.check(err)
	f.house, err = f.gate.Households.Get(f.db.Read(ctx), out.House.ID)
	f.check(err)
	return out.Proposal, nil
}

func (f *family) must(who models.MemberID, a action.Action) {
	f.Helper()
	_, err := f.try(who, a)
	f.check(err)
}

func (f *family) reader() report.Reader {
	return report.New(f.db.Read(context.Background()), f.house, report.Audience{})
}

func (f *family) entries() (entries []*models.Entry) {
	f.check(f.reader().EachEntry(func(e *models.Entry) error {
		entries = append(entries, e)
		return nil
	}))
	return entries
}

func pick[T any](f *family, label string, options ...T) T {
	return rapid.SampledFrom(options).Draw(f.T, label)
}

func (f *family) someone() models.MemberID { return pick(f, "who", f.house.Members...).ID }

func (f *family) figure() string {
	cents := rapid.IntRange(1, 50_000).Draw(f.T, "cents")
	return fmt.Sprintf("%d.%02d", cents/100, cents%100)
}

func (f *family) day() models.Day { return familyToday.Add(-rapid.IntRange(0, 90).Draw(f.T, "age")) }

func (f *family) portions(names []string) (portions []models.Portion) {
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(names), 1, 4, rapid.ID).Draw(f.T, "names") {
		portions = append(portions, models.Portion{Name: name, Weight: rapid.Int64Range(1, 7).Draw(f.T, "weight")})
	}
	return portions
}

func (f *family) draft() models.Draft {
	d := models.Draft{Kind: pick(f, "kind", models.Expense, models.Expense, models.Loan, models.Repayment, models.Refund, models.Income, models.Transfer)}
	d.Amount, d.Date, d.Account = f.figure(), f.day(), pick(f, "account", familyAccounts...)
	d.Currency = pick[money.Currency](f, "currency", "", "EUR", "USD")
	switch d.Kind {
	case models.Transfer:
		d.To = pick(f, "to", familyAccounts...)
	case models.Loan, models.Repayment:
		d.Person, d.Incoming = pick(f, "person", "Alex", "Ben"), pick(f, "incoming", false, true)
	case models.Expense, models.Refund:
		d.Description, d.Tags = pick(f, "description", "coffee", "rent"), pick(f, "tags", nil, []string{"rome"})
		if pick(f, "split", true, false) {
			d.Split = &models.Split{Among: f.portions(familyNames)}
		}
		if d.Category = pick(f, "category", "fun", "pets", ""); d.Category == "" {
			d.Parts = f.portions([]string{"fun", "health", "travel"})
		}
	}
	return d
}

// change is something that a family might do next. Many are refused, which is part of the test.
func (f *family) change() action.Action {
	number := models.Number(rapid.IntRange(1, 4).Draw(f.T, "number"))
	switch pick(f, "change", "add", "add", "add", "edit", "delete", "undo", "refund", "balance", "merge", "write off", "reshape", "many") {
	case "edit":
		edit := &action.Edit{Number: number}
		edit.Amount, edit.Date, edit.Account = f.figure(), f.day(), pick(f, "account", "", "Visa", "Wise", "House")
		return edit
	case "reshape":
		return f.reshaping(action.NewEdit(action.TargetsOf(number)...))
	case "many":
		return f.reshaping(action.NewEdit(action.TargetsOf(rapid.SliceOfN(rapid.SampledFrom([]models.Number{1, 2, 3, 4}), 2, 4).Draw(f.T, "numbers")...)...))
	case "delete":
		return &action.Edit{Number: number, Delete: true}
	case "undo":
		return &action.Undo{Number: number}
	case "refund":
		return action.NewAdd(models.Draft{Kind: models.Refund, RefundOf: number, Details: models.Details{Amount: "0.07"}})
	case "balance":
		return &action.Account{ID: pick(f, "account", f.house.Accounts...).ID, AccountDetails: action.AccountDetails{Balance: f.figure()}}
	case "merge":
		return &action.Category{ID: models.Exactly(f.house.Categories, "fun")[0].ID, MergeInto: models.Exactly(f.house.Categories, "travel")[0].ID}
	case "write off":
		if len(f.house.Debts) > 0 {
			return &action.Debt{ID: pick(f, "debt", f.house.Debts...).ID, DebtDetails: action.DebtDetails{WriteOff: true}}
		}
	}
	return action.NewAdd(f.draft())
}

// reshaping gives an edit another kind, payer, division or category.
func (f *family) reshaping(edit *action.Edit) *action.Edit {
	switch pick(f, "shape", "kind", "kind", "kind", "payer", "parts", "category", "delete") {
	case "kind":
		like := f.draft()
		edit.Kind, edit.To, edit.Person, edit.Incoming = like.Kind, like.To, like.Person, like.Incoming
		edit.OtherHalf = "same"
	case "payer":
		edit.Payer = pick(f, "payer", familyNames...)
	case "parts":
		edit.Parts = f.portions([]string{"fun", "health", "travel"})
	case "category":
		edit.Category = pick(f, "category", "fun", "pets")
	case "delete":
		edit.Delete = true
	}
	return edit
}

// live fills the books with a run of changes.
func (f *family) live() {
	for range rapid.IntRange(4, 16).Draw(f.T, "changes") {
		_, _ = f.try(f.someone(), f.change())
	}
}
