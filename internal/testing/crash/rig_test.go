//go:build linux

package crash

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/internal/testing/fakes/faketelegram"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
)

// patience bounds every wait, generously, so that only a hang fails a test on a busy machine.
const patience = 45 * time.Second

// rig is a household of three on a fake platform. Its people tap Confirm on every card, and often twice.
type rig struct {
	t        *testing.T
	platform fakes.Platform
	telegram *faketelegram.Server
	slack    *fakeslack.Server
	people   []models.Identity
	group    models.ChatID
	folder   string
	settings []string
	// log is what the servers have printed.
	log *transcript.Buffer

	mu sync.Mutex
	// purchases are known by their amounts, which all differ.
	purchases map[string]*purchase
	shown     []fakes.Shown
	// holding stops people from tapping.
	holding bool
}

type purchase struct {
	by    models.Identity
	cards []fakes.Shown
	saved bool
}

func newRig(t *testing.T, database string, platform models.Platform, settings ...string) *rig {
	r := &rig{t: t, folder: t.TempDir(), log: &transcript.Buffer{}, purchases: map[string]*purchase{}}
	if platform == "slack" {
		r.slack = fakeslack.New(fakeslack.Options{})
		t.Cleanup(r.slack.Close)
		r.platform, r.settings = r.slack, []string{"SLACK_BOT_TOKEN=" + r.slack.BotToken, "SLACK_API_URL=" + r.slack.APIURL}
	} else {
		r.telegram = faketelegram.New(faketelegram.Options{SkipSpec: true})
		t.Cleanup(r.telegram.Close)
		r.platform, r.settings = r.telegram, []string{"TELEGRAM_TOKEN=" + r.telegram.Token, "TELEGRAM_API_URL=" + r.telegram.URL}
	}
	r.people, r.group = []models.Identity{r.platform.Person("Ana"), r.platform.Person("Ben"), r.platform.Person("Dan")}, r.platform.Group("home")
	r.settings = slices.Concat(r.settings, []string{
		"DATABASE_URL=" + database, "OWNERS=" + string(r.people[0]), "FX_ECB_URL=off", "FX_WIDE_URL=off", "BACKUP_NIGHTLY=false",
		"LIMITS_PACE=false", "LIMITS_EVENTS_PER_MINUTE=0", "LOG_LEVEL=debug",
	}, settings)
	r.platform.Screen().Watch(r.see)
	t.Cleanup(func() {
		if log := r.log.String(); t.Failed() {
			t.Logf("the end of the log:\n%s", log[max(0, len(log)-3000):])
		}
	})
	return r
}

// await waits for something that is judged under the rig's lock, and says how long that took.
func (r *rig) await(what string, happened func() bool) time.Duration {
	r.t.Helper()
	for began := time.Now(); time.Since(began) < patience; time.Sleep(2 * time.Millisecond) {
		r.mu.Lock()
		done := happened()
		r.mu.Unlock()
		if done {
			return time.Since(began)
		}
	}
	r.t.Fatalf("gave up waiting for %s", what)
	return 0
}

// answer does something, and waits for the bot to show some text.
func (r *rig) answer(text string, do func()) (found fakes.Shown) {
	r.t.Helper()
	from := r.locked(func() int { return len(r.shown) })
	do()
	r.await(text, func() bool {
		i := slices.IndexFunc(r.shown[from:], func(s fakes.Shown) bool { return !s.Note && strings.Contains(s.Text, text) })
		if i >= 0 {
			found = r.shown[from+i]
		}
		return i >= 0
	})
	return found
}

func (r *rig) say(who models.Identity, text string) {
	r.platform.Post(fakes.Post{From: who, Chat: r.group, Text: text, At: time.Now()})
}

func (r *rig) tap(who models.Identity, card fakes.Shown) {
	r.platform.Tap(who, card.Chat, card.Message, card.Buttons[0].Token)
}

// found sets the household up, on a server that is running.
func (r *rig) found() {
	r.t.Helper()
	for i, who := range r.people {
		text, asks := "/join", "would like to join"
		if i == 0 {
			text, asks = "/start EUR Europe/Berlin", "New household"
		}
		card := r.answer(asks, func() { r.say(who, text) })
		r.answer("✓", func() { r.tap(r.people[0], card) })
	}
}

// buy has people, in turn, type purchases.
func (r *rig) buy(count int, among ...models.Identity) {
	if among == nil {
		among = r.people
	}
	for range count {
		r.mu.Lock()
		n := len(r.purchases)
		amount, who := fmt.Sprintf("%d.%02d", 1+n/100, n%100), among[n%len(among)]
		r.purchases[amount] = &purchase{by: who}
		r.mu.Unlock()
		r.say(who, "coffee "+amount)
	}
}

var euros = regexp.MustCompile(`€(\d+\.\d\d)`)

func (r *rig) see(s fakes.Shown) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.shown = append(r.shown, s)
	amount := euros.FindStringSubmatch(s.Text)
	if amount == nil || r.purchases[amount[1]] == nil {
		return
	}
	p := r.purchases[amount[1]]
	if strings.HasPrefix(s.Text, "✓") {
		p.saved = true
		return
	}
	p.cards = append(p.cards, s)
	if !r.holding {
		for range 1 + len(r.shown)%2 {
			r.tap(p.by, s)
		}
	}
}

func (r *rig) count(fits func(*purchase) bool) (n int) {
	for _, p := range r.purchases {
		if fits(p) {
			n++
		}
	}
	return n
}

func (r *rig) unsaved() int { return r.count(func(p *purchase) bool { return !p.saved }) }

// repeats counts the cards that were shown more than once, which at-least-once sending allows after a failure.
func (r *rig) repeats() int {
	return r.locked(func() int { return r.count(func(p *purchase) bool { return len(p.cards) > 1 }) })
}

func (r *rig) locked(count func() int) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return count()
}

func (r *rig) settle() time.Duration {
	r.t.Helper()
	return r.await("a receipt for every purchase", func() bool { return r.unsaved() == 0 && r.platform.Unacknowledged() == 0 })
}

// verify waits for every receipt, and then wants each purchase proposed once and saved once.
func (r *rig) verify() {
	r.t.Helper()
	r.settle()
	saved := map[string]int{}
	for line := range bytes.Lines(r.run("export", "--format", "jsonl")) {
		var entry struct{ Amount string }
		if err := json.Unmarshal(line, &entry); err != nil {
			r.t.Fatal(err)
		}
		saved[strings.TrimPrefix(entry.Amount, "-")]++
	}
	r.run("check")
	accepted := bytes.Count(r.run("audit"), []byte(`"outcome":"accepted"`))

	r.mu.Lock()
	defer r.mu.Unlock()
	for amount, p := range r.purchases {
		if saved[amount] != 1 {
			r.t.Errorf("the purchase of %s is in the books %d times", amount, saved[amount])
		}
		if slices.ContainsFunc(p.cards, func(c fakes.Shown) bool { return c.Buttons[0] != p.cards[0].Buttons[0] }) {
			r.t.Errorf("the purchase of %s had two different cards", amount)
		}
	}
	if len(saved) != len(r.purchases) || accepted != len(r.purchases)+len(r.people) {
		r.t.Errorf("%d purchases made %d amounts and, with the %d members, %d accepted proposals", len(r.purchases), len(saved), len(r.people), accepted)
	}
	if faults := r.platform.Faults(); len(faults) > 0 {
		r.t.Errorf("the platform refused %q", faults)
	}
	if log := r.log.String(); strings.Contains(log, "coffee") || strings.Contains(log, "fake-") || strings.Contains(log, "panic") {
		r.t.Error("the log holds a message, a secret or a panic")
	}
}
