package gate_test

import (
	"context"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

var (
	walkAccounts   = []string{"Main", "Visa"}
	walkCategories = []string{"fun", "health", "travel"}
)

// TestARandomWalkAgreesWithTheReference makes each change in the real books and in the reference. The gate must
// refuse just what the reference finds impossible, and both must give the same figures after every step.
// A failure prints the seed that repeats it.
func TestARandomWalkAgreesWithTheReference(t *testing.T) {
	forFamilies(t, func(f *family) {
		f.direct = true
		w := &walk{family: f, ana: f.house.Members[0].ID}
		steps := []func(){w.buy, w.buy, w.refund, w.refund, w.other, w.edit, w.edit, w.edit, w.remove, w.undo, w.undo, w.stateBalance, w.sleep}
		steps = append(steps, w.payMortgage, w.payMortgage, w.payChild)
		w.setUp()
		w.buy()
		for range rapid.IntRange(15, 40).Draw(f.T, "steps") {
			steps[rapid.IntRange(0, len(steps)-1).Draw(f.T, "step")]()
			if got, want := w.figures(), w.books.figures(); !maps.Equal(got, want) {
				f.Fatalf("the books give\n%v\nand the reference\n%v\nfrom %+v", got, want, w.books)
			}
		}
		checked, err := report.Check(f.db.Read(context.Background()), f.house)
		f.check(err)
		if len(checked.Faults)+len(checked.Notices) > 0 {
			f.Fatal(checked.Faults, checked.Notices)
		}
	})
}

type walk struct {
	*family
	ana   models.MemberID
	books reference
	done  []step
}

// step is a saved change, with the entries as undoing it would leave them.
type step struct {
	proposal models.ProposalID
	inverse  map[int]said
	// after is the reference just after it.
	after reference
}

// setUp makes Dan a child with an account, and opens a mortgage. Its opening balance is entry 1, which the walk leaves alone.
func (w *walk) setUp() {
	dan := w.house.Members[3].ID
	w.must(w.ana, &action.Member{ID: dan, Role: models.Child})
	w.must(w.ana, &action.Account{AccountDetails: action.AccountDetails{Name: "Pocket"}, Owner: &dan})
	opened := w.today.Add(-30)
	w.must(w.ana, &action.Account{AccountDetails: action.AccountDetails{Name: "Mortgage", Kind: models.LoanAccount, Balance: "100", On: opened, YearlyRate: "6"}})
	w.books = reference{{kind: models.Adjustment, day: opened, account: "Mortgage", cents: -10_000}}
}

// do makes one change on both sides.
func (w *walk) do(a action.Action, number int, e said) {
	next := w.books.with(map[int]said{number: e})
	if slices.Equal(next, w.books) {
		return
	}
	saved, why := w.try(w.ana, a)
	if (saved != nil) != next.possible() {
		w.Fatalf("#%d as %+v: the gate says %v, and the reference that possible is %t, in %+v", number, e, why, next.possible(), w.books)
	}
	if saved == nil {
		return
	}
	inverse := map[int]said{}
	for i, now := range next {
		if i == len(w.books) {
			now.deleted = true
			inverse[i+1] = now
		} else if now != w.books[i] {
			inverse[i+1] = w.books[i]
		}
	}
	w.books, w.done = next, append(w.done, step{saved.ID, inverse, next})
}

func (w *walk) add(draft models.Draft, e said) {
	draft.Kind, draft.Amount, draft.Date, draft.Account = e.kind, w.house.Base(e.cents).Figure(), e.day, e.account
	w.do(action.NewAdd(draft), len(w.books)+1, e)
}

// cents is even, so that a cost divides exactly between two.
func (w *walk) cents(most int64) int64 { return 2 * rapid.Int64Range(1, most/2).Draw(w.T, "half") }

// nearDay is close to today, on either side, so that entries often share a day with a stated balance.
func (w *walk) nearDay() models.Day { return w.today.Add(rapid.IntRange(-4, 2).Draw(w.T, "days")) }

func (w *walk) fresh(kind models.Kind, most int64) said {
	return said{kind: kind, day: w.nearDay(), account: pick(w.family, "account", walkAccounts...), cents: w.cents(most)}
}

func halves(e said) *models.Split {
	other := "Ben"
	if e.friend {
		other = "Alex"
	}
	return &models.Split{Among: []models.Portion{{Name: "Ana"}, {Name: other}}}
}

func (w *walk) buy() {
	e := w.fresh(models.Expense, 200)
	e.category, e.shared = pick(w.family, "category", walkCategories...), pick(w.family, "shared", false, true)
	e.friend = pick(w.family, "friend", false, true)
	draft := models.Draft{Details: models.Details{Category: e.category}}
	if e.shared {
		draft.Split = halves(e)
	}
	w.add(draft, e)
}

func (w *walk) payMortgage() {
	e := w.fresh(models.Transfer, 200)
	e.to, e.interest = "Mortgage", w.books.interestOn(e)
	w.add(models.Draft{To: e.to}, e)
}

// payChild says "paid Dan", which is a transfer to his account and no debt.
func (w *walk) payChild() {
	e := w.fresh(models.Transfer, 100)
	e.to = "Pocket"
	draft := models.Draft{Kind: models.Repayment, Person: "Dan"}
	draft.Amount, draft.Date, draft.Account = w.house.Base(e.cents).Figure(), e.day, e.account
	w.do(action.NewAdd(draft), len(w.books)+1, e)
}

func (w *walk) anyNumber() int { return rapid.IntRange(2, len(w.books)).Draw(w.T, "number") }

func (w *walk) refund() {
	e := w.fresh(models.Refund, 80)
	e.refundOf = w.anyNumber()
	w.add(models.Draft{RefundOf: models.Number(e.refundOf)}, e)
}

func (w *walk) other() {
	e := w.fresh(pick(w.family, "kind", models.Loan, models.Repayment, models.Transfer, models.Income), 100)
	var draft models.Draft
	switch e.kind {
	case models.Transfer:
		e.to = pick(w.family, "to", walkAccounts...)
		draft.To = e.to
	case models.Loan, models.Repayment:
		draft.Person, draft.Incoming = "Alex", e.kind == models.Repayment
	}
	w.add(draft, e)
}

func (w *walk) edit() {
	number := w.anyNumber()
	e, edit := w.books[number-1], &action.Edit{Number: models.Number(number)}
	if e.deleted || e.kind == models.Adjustment {
		return
	}
	fields := []string{"amount", "day", "account"}
	if e.kind == models.Expense {
		fields = append(fields, "category", "shared", "private")
	}
	if e.to == "Mortgage" {
		fields = append(fields, "interest")
	}
	switch pick(w.family, "field", fields...) {
	case "interest":
		e.interest = rapid.Int64Range(0, e.cents).Draw(w.T, "interest")
		edit.Interest = w.house.Base(e.interest).Figure()
	case "amount":
		e.cents = w.cents(200)
		e.interest = min(e.interest, e.cents)
		edit.Amount = w.house.Base(e.cents).Figure()
	case "day":
		e.day = w.nearDay()
		edit.Date = e.day
	case "account":
		e.account = pick(w.family, "account", walkAccounts...)
		edit.Account = e.account
	case "category":
		e.category = pick(w.family, "category", walkCategories...)
		edit.Category = e.category
	case "shared":
		e.shared, edit.Unsplit = !e.shared, e.shared
		if e.shared {
			edit.Item = plan.Item{Draft: models.Draft{Split: halves(e)}}
		}
	case "private":
		e.private = !e.private
		edit.Private, edit.Public = e.private, !e.private
	}
	w.do(edit, number, e)
}

func (w *walk) remove() {
	number := w.anyNumber()
	e := w.books[number-1]
	e.deleted = true
	w.do(&action.Edit{Number: models.Number(number), Delete: true}, number, e)
	if e.kind == models.Adjustment {
		// Undoing this brings back the adjustment's amount and not its balance, which the reference cannot express.
		w.done = slices.DeleteFunc(w.done, func(s step) bool { return s.inverse[number].kind == models.Adjustment && !s.inverse[number].deleted })
	}
}

// undo takes back any earlier change. The latest must always be possible; an older one may be refused.
func (w *walk) undo() {
	if len(w.done) == 0 {
		return
	}
	i := len(w.done) - 1 - rapid.IntRange(0, len(w.done)-1).Draw(w.T, "back")
	undone := w.done[i]
	if w.revivesPrivateRefund(undone) {
		return
	}
	saved, why := w.try(w.ana, &action.Undo{Proposal: undone.proposal})
	if saved == nil {
		if slices.Equal(undone.after, w.books) {
			w.Fatalf("the latest change cannot be undone: %v", why)
		}
		return
	}
	w.books, w.done = w.books.with(undone.inverse), slices.Delete(w.done, i, i+1)
	if !w.books.possible() {
		w.Fatalf("undo left %+v", w.books)
	}
}

// revivesPrivateRefund reports whether an undo would bring back a private refund whose purchase has become public since.
// Such a refund stays private, which the reference cannot express. The transcript refund_stays_private covers it.
func (w *walk) revivesPrivateRefund(undone step) bool {
	for number, e := range undone.inverse {
		revived := e.refundOf != 0 && !e.deleted && w.books[number-1].deleted
		if revived && undone.after[e.refundOf-1].private && !w.books[e.refundOf-1].private {
			return true
		}
	}
	return false
}

func (w *walk) stateBalance() {
	e := said{kind: models.Adjustment, day: w.today, account: pick(w.family, "account", walkAccounts...)}
	e.cents = pick[int64](w.family, "balance", 0, 1000, -500)
	if slices.ContainsFunc(w.books, func(old said) bool {
		return old.kind == e.kind && old.day == e.day && old.account == e.account && !old.deleted
	}) {
		e.cents = 100_000 + int64(len(w.books)) // Stating the same balance twice in a day is no change.
	}
	set := &action.Account{ID: models.Exactly(w.house.Accounts, e.account)[0].ID}
	set.Balance = w.house.Base(e.cents).Figure()
	w.do(set, len(w.books)+1, e)
}

func (w *walk) sleep() { w.today = w.today.Add(1) }

// figures reads from the real books what reference.figures gives.
func (w *walk) figures() map[string]int64 {
	figures := map[string]int64{}
	reader := report.Unmasked(w.db.Read(context.Background()), w.house)
	held := map[string]int64{}
	w.check(reader.EachMatching(report.Query{Days: models.AllDays}, func(e *models.Entry) error {
		figures["entries"]++
		held[w.house.Account(e.Account).Name] += e.Charged.Minor
		held[w.house.Account(e.To).Name] += e.Received.Minor
		for _, account := range walkAccounts {
			figures[closing(account, e.Day)] = held[account]
		}
		if e.Private {
			figures["spent in private"] -= e.Worth.Minor
		}
		return nil
	}))
	// A sum over all time comes from the running totals, and one over odd days from the entries' lines.
	spent, err := reader.Sum(report.Query{Days: pick(w.family, "span", models.AllDays, models.Days{From: familyToday.Add(-5), To: w.today.Add(3)})})
	w.check(err)
	for _, slice := range spent.Slices {
		figures["spent on "+w.house.Category(models.CategoryID(slice.ID)).Name] = slice.WorthMinor
	}
	accounts, err := reader.Accounts()
	w.check(err)
	for _, account := range accounts {
		figures["in "+account.Name] = account.Balance.Minor
	}
	debts, err := reader.Debts()
	w.check(err)
	for _, debt := range debts {
		figures[debt.Person+" owes"] = debt.Open.Minor
	}
	owed, err := reader.Balances(models.MemberLedger)
	w.check(err)
	figures["Ben is owed"] = report.MinorOf(owed, w.house.Members[1].ID)
	maps.DeleteFunc(figures, func(_ string, value int64) bool { return value == 0 })
	return figures
}
