package simulation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tuppence/models"
)

const (
	rounds      = 6
	maxPayments = 5
	// standingLoan lets Alex repay in any order without repaying too much.
	standingLoan = 900_000
	dailyRent    = 750
	failedRates  = "failed rate lookups"
)

var beginning = time.Date(2026, time.April, 10, 10, 0, 0, 0, time.UTC)

// odds are how likely each mishap is.
type odds struct{ repeat, send, commit, rate, model, restart float64 }

// plant is a fault that a test adds, to see that the simulation notices.
type plant struct {
	beforeDelivery func(*process, *act)
	aroundReceive  func(store func() error) error
}

// world is one run. It lives in a synctest bubble, whose clock moves only when everything waits.
type world struct {
	t              *testing.T
	name, database string
	plant          plant
	odds           odds
	skipped        atomic.Int64

	// script decides what people do. It and the next three belong to the goroutine that runs the rounds.
	script   *rand.Rand
	payments []*payment
	delayed  []*act
	banking  []*act

	mu                   sync.Mutex
	luck                 *rand.Rand
	process              *process
	acts                 []*act
	threads              map[string]*act
	deliveries, messages int
	tally                map[string]int
	faults               []string
}

func newWorld(t *testing.T, name, database string, seed uint64) *world {
	w := &world{
		t: t, name: name, database: database, script: rand.New(rand.NewPCG(seed, 1)), luck: rand.New(rand.NewPCG(seed, 2)),
		threads: map[string]*act{}, tally: map[string]int{},
	}
	w.skipped.Store(int64(time.Until(beginning)))
	return w
}

func (w *world) now() time.Time { return time.Now().UTC().Add(time.Duration(w.skipped.Load())) }

func (w *world) befalls(mishap string, odds float64) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.luck.Float64() >= odds {
		return false
	}
	w.tally[mishap]++
	return true
}

func (w *world) fault(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.faults = append(w.faults, fmt.Sprintf(format, args...))
}

// found sets the households up through the chat, with nothing going wrong.
func (w *world) found() {
	w.start()
	agree := func(asker *person, text, label string) {
		asked := w.say(aside, asker, asker.home.group, nil, text)
		w.play(asked)
		agreed := w.tap(aside, label, asker.home.adults[0], asker.home.group, asked)
		w.play(agreed)
		if !agreed.got(outcome{kind: receipt}) {
			w.t.Fatalf("setting up:\n%s\n%s", asked, agreed)
		}
	}
	agree(bankHome.adults[0], "/start EUR UTC en-GB", "Confirm")
	agree(bankHome.adults[1], "/join", "Adult")
	for _, line := range doubtfulLines {
		agree(bankHome.adults[0], fmt.Sprint(line.typed, " ", figure(line.minor), " ", line.day.Add(-1)), "Confirm")
	}
	for _, h := range homes {
		agree(h.adults[0], "/start EUR UTC en-GB", "Confirm")
		agree(h.adults[1], "/join", "Adult")
		agree(h.child, "/join", "Child")
		agree(h.adults[0], "/account add Savings", "Confirm")
		agree(h.adults[0], "lent Alex "+figure(standingLoan), "Confirm")
		agree(h.adults[0], "/budget Eating out 60", "Confirm")
		agree(h.adults[0], fmt.Sprint("/recurring add rent ", figure(dailyRent), " daily from ", models.DayOf(beginning).Add(1)), "Confirm")
	}
	w.process.end()
}

// run plays the rounds, and leaves what it finds wrong in faults.
func (w *world) run() {
	some := func(most float64) float64 { return pick(w, 0, most/3, most) }
	w.odds = odds{repeat: some(0.4), send: some(0.15), commit: some(0.25), rate: some(0.8), model: some(0.6), restart: some(0.5)}
	w.start()
	for round := 0; round < rounds || len(w.delayed) > 0; round++ {
		acts := w.delayed
		if round < rounds {
			acts = w.plan()
		} else {
			w.delayed = nil
		}
		if len(acts) > 0 && w.chance(w.odds.restart) {
			w.process.gently.Store(w.chance(0.25))
			w.process.fuse.Store(1 + w.script.Int64N(4*int64(len(acts))))
		}
		w.passTime()
		if !w.play(acts...) {
			break
		}
		w.judge(acts)
		w.checkBankLines()
	}
	w.checkBooks()
	w.process.end()
	time.Sleep(time.Hour) // A download may outlive its process.
}

// play delivers acts all at once, with repeats of old ones, and waits until all is quiet.
func (w *world) play(acts ...*act) bool {
	var pending atomic.Int64
	from, offered := w.now(), slices.Clone(acts)
	if old := pick(w, w.acts...); old.acknowledged != 0 && w.befalls("repeated deliveries", w.odds.repeat) {
		offered = append(offered, old)
	}
	pending.Add(1)
	go func() {
		defer pending.Add(-1)
		w.tick()
	}()
	for _, a := range offered {
		pending.Add(1)
		go func() {
			defer pending.Add(-1)
			w.deliver(a)
		}()
	}
	for {
		time.Sleep(100 * time.Millisecond)
		p := w.process
		quiet := pending.Load() == 0 && p.leading.Load() && p.bot.Queue.Idle()
		if p.stopping.Load() {
			p.end()
			w.start()
		} else if quiet {
			break
		}
		if w.now().Sub(from) > time.Hour {
			w.fault("the bot was still busy after an hour")
			return false
		}
	}
	for _, a := range acts {
		a.from, a.until = from, w.now()
	}
	return true
}

// judge compares a round's answers with the model's.
func (w *world) judge(acts []*act) {
	for _, a := range acts {
		kind, s := a.answer()
		w.tally["acts"]++
		w.tally["answered with "+string(kind)]++
		if a.verb == aside && kind != a.expects {
			w.fault("expected %s: %s", a.expects, a)
		}
		if kind == silence && a.verb > write {
			w.fault("acknowledged and never answered: %s", a)
		}
		if a.chat == bankHome.group {
			w.judgeBanking(a)
			continue
		}
		if text := s.Reply.String(); strings.Contains(text, "1 EUR =") && strings.Contains(text, "This is held") {
			w.fault("a card is held for a rate that it shows: %s", a)
		}
		if kind == card && s.token("Confirm") == "" && w.tally[failedRates] == 0 {
			w.fault("a card has no Confirm, though every rate was there: %s", a)
		}
		for _, other := range a.answers {
			if other.Chat != a.chat || other.kind() == card && other.token("Cancel") != s.token("Cancel") {
				w.fault("answered twice, or in another chat: %s", a)
			}
		}
	}
	for _, p := range w.payments {
		own := slices.DeleteFunc(slices.Clone(acts), func(a *act) bool { return a.about != p })
		if p.lost {
			continue
		}
		var explained []history
		for _, h := range p.histories {
			explained = explain(h, own, explained)
		}
		p.lost = len(explained) == 0
		if p.lost {
			w.fault("no order of the last round's acts explains these answers:\n%s", story(p.acts))
		} else {
			p.histories = explained
		}
	}
}

func story(acts []*act) string {
	var lines []string
	for _, a := range acts {
		if a.acknowledged != 0 {
			lines = append(lines, "  "+a.String())
		}
	}
	return strings.Join(lines, "\n")
}
