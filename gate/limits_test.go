package gate_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"tuppence/fx"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/fakes/testgate"
	"tuppence/models"
	"tuppence/models/store"
)

// operator drafts and confirms actions as a household's founder.
type operator struct {
	t    *testing.T
	db   *store.DB
	gate *gate.Gate
}

func newOperator(t *testing.T) *operator {
	db := testdb.Open(t)
	o := &operator{t: t, db: db, gate: gate.New(db, fx.New(db, time.Now), gate.Options{Now: time.Now, TTL: time.Minute})}
	o.accepts(&action.Found{
		Currency: "EUR", Zone: "UTC", Founder: "terminal:ana", Name: "Ana", Chat: "terminal:local", Account: "Main", Categories: models.EverydayCategories,
	})
	return o
}

func (o *operator) do(a action.Action) error {
	house, err := o.gate.Households.Get(o.db.Read(o.t.Context()), 1)
	if err != nil {
		return err
	}
	p := models.Proposal{Chat: "terminal:local", PlanContext: models.PlanContext{Today: "2026-04-10"}}
	return testgate.Save(o.t.Context(), o.db, o.gate, house, p, a)
}

func (o *operator) accepts(a action.Action) {
	o.t.Helper()
	if err := o.do(a); err != nil {
		o.t.Fatal(err)
	}
}

func (o *operator) refuses(a action.Action, reason models.Reason) {
	o.t.Helper()
	if refusal, ok := errors.AsType[*models.Refusal](o.do(a)); !ok || refusal.Reason != reason {
		o.t.Fatalf("got %v, want %s", refusal, reason)
	}
}

func TestABatchIsSavedUpToItsLimit(t *testing.T) {
	o := newOperator(t)
	tea := models.Draft{Kind: models.Expense, Details: models.Details{Amount: "2", Description: "tea"}}
	o.accepts(action.NewAdd(slices.Repeat([]models.Draft{tea}, models.MaxBatch)...))
	o.refuses(action.NewAdd(slices.Repeat([]models.Draft{tea}, models.MaxBatch+1)...), "too_many")
	o.refuses(action.NewAdd(slices.Repeat([]models.Draft{tea}, 10*models.MaxBatch)...), "too_many")
}

func TestMembersJoinUpToTheLimit(t *testing.T) {
	o := newOperator(t)
	join := func(n int) action.Action {
		return &action.Join{Who: models.Identity(fmt.Sprint("telegram:", n)), Name: "Ben"}
	}
	for n := 2; n <= plan.MaxMembers; n++ {
		o.accepts(join(n))
	}
	o.refuses(join(plan.MaxMembers+1), "too_many")
}

func TestTheBooksStopBeforeTheirSumsCanOverflow(t *testing.T) {
	o := newOperator(t)
	largest := models.Draft{Kind: models.Expense, Details: models.Details{Amount: "99999999999.99"}}
	o.refuses(action.NewAdd(slices.Repeat([]models.Draft{largest}, models.MaxBatch)...), "books_too_large")
	o.accepts(action.NewAdd(slices.Repeat([]models.Draft{largest}, 1000)...))
	o.refuses(action.NewAdd(largest), "books_too_large")
	o.accepts(&action.Edit{Number: 1, Delete: true})
}

func TestEveryRefundCountsTowardsItsPurchase(t *testing.T) {
	o := newOperator(t)
	o.accepts(action.NewAdd(models.Draft{Kind: models.Expense, Details: models.Details{Amount: "100"}}))
	one := models.Draft{Kind: models.Refund, RefundOf: 1, Details: models.Details{Amount: "1"}}
	o.refuses(action.NewAdd(slices.Repeat([]models.Draft{one}, 101)...), "refunded_already")
	o.accepts(action.NewAdd(slices.Repeat([]models.Draft{one}, 99)...))
	o.accepts(action.NewAdd(one))
	o.refuses(action.NewAdd(one), "refunded_already")
}
