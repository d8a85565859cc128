package simulation

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// line is what is compared of one version of an entry.
type line struct {
	kind        models.Kind
	day         models.Day
	member      string
	paid, worth int64
	currency    string
	removed     bool
}

// books is a household's entries, each as the text of all its versions, and its balances by name.
type books struct {
	entries  []string
	balances map[string]int64
}

func (b *books) add(p *payment, day models.Day, versions ...version) {
	var lines []line
	for _, v := range versions {
		l := line{p.kind, day, p.by.name, p.sign * v.minor, p.sign * v.minor, "EUR", v.removed}
		if rate := dollarsPerEuro(day); p.dollars {
			l.currency, l.worth = "USD", p.sign*((2*v.minor+rate)/(2*rate))
		}
		lines = append(lines, l)
	}
	if len(lines) == 0 {
		return
	}
	b.entries = append(b.entries, fmt.Sprint(lines))
	if last := lines[len(lines)-1]; !last.removed {
		size := last.worth * p.sign
		b.balances["Main"] += p.main * size
		b.balances["Savings"] += p.savings * size
		b.balances["Alex"] += p.lent * size
		b.balances[p.by.name] += p.owed * size / 2
		b.balances[p.by.home.other(p.by).name] -= p.owed * size / 2
	}
}

// expected is the model's books. Histories that explain the same receipts have the same versions.
func (w *world) expected(h *home) books {
	b := books{balances: map[string]int64{}}
	b.add(&payment{sort: sort{kind: models.Loan, sign: -1, main: -1, lent: 1}, by: h.adults[0]}, models.DayOf(beginning), version{minor: standingLoan})
	for day := models.DayOf(beginning).Add(1); day <= models.DayOf(w.now()); day = day.Add(1) {
		b.add(&payment{sort: sorts[0], by: h.adults[0]}, day, version{minor: dailyRent})
		w.tally["recurring entries"]++
	}
	for _, p := range w.payments {
		if p.by.home == h {
			b.add(p, models.DayOf(p.first.event.At), p.histories[0].versions...)
		}
	}
	return b
}

func (w *world) stored(c store.Conn, house *models.Household) (books, error) {
	b, reader := books{balances: map[string]int64{}}, report.Unmasked(c, house)
	numbers, err := store.Column[models.Number](c, `SELECT number FROM entries WHERE household_id = ?`, house.ID)
	if err != nil {
		return b, err
	}
	accepted, err := store.Column[models.ProposalID](c, `SELECT proposal_id FROM audit WHERE household_id = ? AND outcome = 'accepted'`, house.ID)
	if err != nil {
		return b, err
	}
	for _, number := range numbers {
		versions, err := reader.History(number)
		if err != nil {
			return b, err
		}
		var lines []line
		for _, e := range versions {
			lines = append(lines, line{e.Kind, e.Day, house.Member(e.Member).Name, e.Paid.Minor, e.Worth.Minor, string(e.Paid.Currency), e.Void})
			if n := len(accepted) - len(slices.DeleteFunc(slices.Clone(accepted), func(id models.ProposalID) bool { return id == e.Proposal })); n != 1 {
				w.fault("version %d of #%d has a proposal that was accepted %d times", e.Version, e.Number, n)
			}
			w.tally["versions of entries"]++
		}
		b.entries = append(b.entries, fmt.Sprint(lines))
	}
	for ledger, name := range map[models.Ledger]func(int64) string{
		models.AccountLedger: func(id int64) string { return house.Account(models.AccountID(id)).Name },
		models.MemberLedger:  func(id int64) string { return house.Member(models.MemberID(id)).Name },
		models.DebtLedger:    func(id int64) string { return house.Debt(models.DebtID(id)).Person },
	} {
		balances, err := reader.Balances(ledger)
		if err != nil {
			return b, err
		}
		for _, balance := range balances {
			b.balances[name(balance.Target)] += balance.Amount.Minor
		}
	}
	return b, nil
}

func (b books) String() string {
	maps.DeleteFunc(b.balances, func(_ string, minor int64) bool { return minor == 0 })
	return fmt.Sprint(slices.Sorted(slices.Values(b.entries)), b.balances)
}

func (w *world) checkBooks() {
	c := w.process.db.Read(context.Background())
	must := func(err error) {
		if err != nil {
			w.t.Error(err)
		}
	}
	for _, h := range homes {
		house, err := w.process.gate.Households.InChat(c, h.group)
		must(err)
		got, err := w.stored(c, house)
		must(err)
		if want := w.expected(h); got.String() != want.String() {
			w.fault("the books differ from the model in %s:\n  books %s\n  model %s", h.group, got, want)
		}
		checked, err := report.Check(c, house)
		must(err)
		for _, fault := range checked.Faults {
			w.fault("check: %s", fault)
		}
	}
	left, err := store.Column[string](c, `SELECT event_key FROM inbox WHERE event IS NOT NULL UNION ALL SELECT chat_id FROM outbox`)
	must(err)
	if len(left) > 0 {
		w.fault("left in the inbox or the outbox: %v", left)
	}
}
