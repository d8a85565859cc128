package bench

import (
	"crypto/rand"
	"fmt"
	"slices"
	"testing"
	"time"

	"tuppence/fx"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/testgate"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

// books is one household, open in this process, which changes only through the gate.
type books struct {
	b     *testing.B
	db    *store.DB
	gate  *gate.Gate
	house *models.Household
	home  seat
}

// seat is a person in a group.
type seat struct {
	who  models.Identity
	chat models.ChatID
}

// seats gives each of n households its owner and group. A new fake gives the same IDs every time.
func seats(platform fakes.Platform, n int) []seat {
	all := make([]seat, n)
	for i := range all {
		all[i] = seat{platform.Person(fmt.Sprint("Ana", i)), platform.Group(fmt.Sprint("home", i))}
	}
	return all
}

func openBooks(b *testing.B, url string) *books {
	db := must(store.Open(b.Context(), url, store.Options{}))(b)
	return &books{b: b, db: db, gate: gate.New(db, fx.New(db, time.Now), gate.Options{Now: time.Now, TTL: time.Hour})}
}

func (k *books) close() { check(k.b, k.db.Close()) }

func (k *books) draft(by models.Identity, a action.Action) gate.Card {
	p := models.Proposal{Cause: rand.Text(), Origin: models.FromCommand, Chat: k.home.chat, Asker: by}
	p.Today = max(models.DayOf(time.Now().UTC()), models.Day(fmt.Sprint(lastYear, "-12-31")))
	if k.house != nil {
		p.AskerID = k.house.MemberFor(by).ID
	}
	return must(k.gate.Draft(k.b.Context(), k.house, p, a))(k.b)
}

// post proposes an action and confirms it.
func (k *books) post(by models.Identity, a action.Action) {
	must(testgate.Post(k.b.Context(), k.db, k.gate, k.draft(by, a)))(k.b)
	k.enter(k.home)
}

func (k *books) enter(home seat) {
	k.home, k.house = home, must(k.gate.Households.InChat(k.db.Read(k.b.Context()), home.chat))(k.b)
}

// partner is the second adult of every household, who is never seen in a chat.
func (k *books) partner() models.Identity { return k.home.who + "0000" }

// found makes a household of two adults, whose owner is on both platforms.
func (k *books) found(telegram, slack seat) {
	k.home, k.house = telegram, nil
	owner := telegram.who
	k.post(owner, &action.Found{
		Currency: money.EUR, Zone: "UTC", Founder: owner, Name: "Ana", Chat: telegram.chat, Account: accounts[0], Categories: categories,
	})
	k.post(owner, &action.Account{ID: k.house.Accounts[0].ID, Default: new(true)})
	setUp := []action.Action{&action.LinkChat{Link: slack.chat}, &action.Join{Who: k.partner(), Name: "Ben"}}
	// A notice that came unasked would be taken for a reply.
	setUp = append(setUp, &action.Settings{Digests: new(false), Reminders: new(false)})
	for _, name := range accounts[1:] {
		setUp = append(setUp, &action.Account{AccountDetails: action.AccountDetails{Name: name}})
	}
	k.post(owner, action.Together(setUp...))
	k.post(owner, &action.Link{Who: slack.who})
}

func (r row) draft() models.Draft {
	d := models.Draft{Kind: r.kind, To: r.to, Details: models.Details{
		Amount: r.amount(), Description: r.description, Category: r.category, Account: r.account, Date: models.DayOf(r.at),
	}}
	if r.tag != "" {
		d.Tags = []string{r.tag}
	}
	if r.split {
		d.Split = &models.Split{}
	}
	return d
}

// fill saves a ledger, in batches since a million commits would take too long.
func (k *books) fill(n int) {
	for batch := range slices.Chunk(slices.Collect(ledger(n)), 500) {
		var own, partners []models.Draft
		for _, r := range batch {
			if r.byPartner {
				partners = append(partners, r.draft())
			} else {
				own = append(own, r.draft())
			}
		}
		k.post(k.home.who, action.NewAdd(own...))
		k.post(k.partner(), action.NewAdd(partners...))
	}
}

// plan adds a loan, and budgets that carry over. They are too large to raise an alert.
func (k *books) plan() {
	for _, category := range categories[:4] {
		k.post(k.home.who, &action.Budget{BudgetDetails: action.BudgetDetails{
			Category: category, Amount: "500000", Month: models.Month(fmt.Sprint(lastYear, "-01")), Carry: new(true),
		}})
	}
	k.post(k.home.who, action.NewAdd(models.Draft{Kind: models.Loan, Person: "Alex", Details: models.Details{Amount: "50"}}))
}

// age adds a cancelled proposal and its audit row for each entry, so that those
// tables are as long as if each entry had had a card of its own.
func (k *books) age() {
	check(k.b, k.db.Write(k.b.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO proposals (household_id, id, cause, state, revision, origin, chat_id, direct, asker_id, asker, approver,
				private, ready, new_entries, unsaved, created_at, shown_at, card, settled_at, settled_by, first_number, action)
			SELECT household_id, number + (SELECT max(id) FROM proposals), 'old ' || number, 'cancelled', 1, 'phrase', '', false, member_id, '', '',
				false, true, 1, 0, 1, 1, '', 1, member_id, 0, 'entry' FROM entries`)
		if err == nil {
			_, err = tx.Exec(`INSERT INTO audit (household_id, id, at, outcome, action, origin, member_id, rationale, reason, proposal_id, private, changed)
				SELECT household_id, id + (SELECT max(id) FROM audit), 1, 'rejected', action, origin, asker_id, '', '', id, false, false
				FROM proposals WHERE state = 'cancelled'`)
		}
		return err
	}))
}

// withEntries is a database of one household with n entries.
func (e engine) withEntries(b *testing.B, n int) string {
	return e.copyOf(b, fmt.Sprint(n), func(url string) {
		k, p := openBooks(b, url), newPlatforms(b, 1)
		defer k.close()
		k.found(p.telegram.seats[0], p.slack.seats[0])
		k.fill(n)
		k.plan()
		k.age()
	})
}

// The crowd is many households on one server.
const (
	crowd        = 200
	crowdEntries = 500
)

func (e engine) withCrowd(b *testing.B) string {
	return e.copyOf(b, "crowd", func(url string) {
		k, p := openBooks(b, url), newPlatforms(b, crowd)
		defer k.close()
		for i := range crowd {
			k.found(p.telegram.seats[i], p.slack.seats[i])
			k.fill(crowdEntries)
			k.plan()
		}
	})
}

// BenchmarkSeed fills the cache and the peers ahead of a run. The other benchmarks seed whatever they lack.
func BenchmarkSeed(b *testing.B) {
	for i, n := range sizes(b) {
		if p := peerFor(b, i); p != nil {
			once(b, fmt.Sprint("peer/", n), func(b *testing.B) { p.seeded(b, n) })
		}
		for _, e := range engines() {
			once(b, fmt.Sprint(e, "/", n), func(b *testing.B) { e.withEntries(b, n) })
		}
	}
	for _, e := range engines() {
		once(b, fmt.Sprint(e, "/crowd"), func(b *testing.B) { e.withCrowd(b) })
	}
}

// once runs a part that keeps its own time, which the testing package would otherwise repeat if it were quick.
func once(b *testing.B, name string, part func(*testing.B)) {
	done := false
	b.Run(name, func(b *testing.B) {
		if !done {
			done = true
			part(b)
		}
		b.ReportMetric(0, "ns/op")
	})
}
