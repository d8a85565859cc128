//go:build linux

package crash

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

var routeSeeds = flag.Uint64("route-seeds", 1, "how many seeds TestKillsAmongRoutes runs")

// The same payments arrive as alerts, in a statement and from a feed, and the server is killed during each step.
func TestKillsAmongRoutes(t *testing.T) {
	t.Parallel()
	for seed := uint64(1); seed <= *routeSeeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { killAmongRoutes(newKiller(t, seed)) })
	}
}

func killAmongRoutes(k *killer) {
	today := models.DayOf(time.Now().UTC())
	var (
		doordash = fakefeeds.Line{Day: today.Add(-8), Minor: -2500, Text: "DOORDASH*THAI PALACE"}
		qwerty   = fakefeeds.Line{Day: today.Add(-7), Minor: -4000, Text: "QWERTY"}
		lidl     = fakefeeds.Line{Day: today.Add(-6), Minor: -843, Text: "LIDL"}
		shell    = fakefeeds.Line{Day: today.Add(-5), Minor: -7130, Text: "SHELL"}
		ikea     = fakefeeds.Line{Day: today.Add(-4), Minor: -21863, Text: "IKEA"}
		pharmacy = fakefeeds.Line{Day: today.Add(-3), Minor: -1467, Text: "PHARMACY"}
		bakery   = fakefeeds.Line{Day: today.Add(-2), Minor: -185, Text: "BAKERY"}
	)
	// Each of these has only a round sum in common with a line, so that the line waits in /review.
	k.press(k.send(fmt.Sprint("haircut 25 ", doordash.Day.Add(-1)), nil, "haircut"), "Confirm", "✓")
	k.press(k.send(fmt.Sprint("zumba 40 ", qwerty.Day.Add(-1)), nil, "zumba"), "Confirm", "✓")

	k.press(k.alert(lidl), "Confirm", "✓")
	// This card stays open while the statement brings its payment.
	early := k.alert(ikea)
	k.press(k.send("/import Main", statement(doordash, qwerty, lidl, shell, ikea), "2 unclear"), "Confirm", "✓")
	k.press(k.press(early, "Confirm", "same payment"), "Confirm", "✓")
	k.press(k.alert(shell), "Confirm", "✓")

	question := k.send("/review", nil, "The bank lists DOORDASH")
	question = k.press(question, "A different payment", "The bank lists QWERTY")
	k.press(question, "Same as #2", "Changed #2")

	k.press(k.feed([]fakefeeds.Line{doordash, qwerty, lidl, shell, ikea}, pharmacy), "Confirm", "✓")
	k.press(k.alert(bakery), "Confirm", "✓")

	k.send("/review", nil, "No bank line waits")
	k.send("/import Main", statement(doordash, qwerty, lidl, shell, ikea, pharmacy), "nothing new")
	k.wantExpenses("-25.00", "-25.00", "-40.00", "-8.43", "-71.30", "-218.63", "-14.67", "-1.85")
	k.run("check")
	if faults := k.platform.Faults(); len(faults) > 0 {
		k.t.Errorf("the platform refused %q", faults)
	}
}

func spent(line fakefeeds.Line) string {
	return fmt.Sprintf("%d.%02d", -line.Minor/100, -line.Minor%100)
}

func statement(lines ...fakefeeds.Line) *fakes.Upload {
	file := []byte("Date,Description,Amount\n")
	for _, line := range lines {
		file = fmt.Appendf(file, "%s,%s,-%s\n", line.Day, line.Text, spent(line))
	}
	return &fakes.Upload{Kind: chat.Document, Name: "statement.csv", Data: file}
}

// killer is a rig whose server is killed, and started again, during each thing that the owner does.
type killer struct {
	*rig
	luck    *rand.Rand
	server  *server
	owner   models.Identity
	address string
	key     string
}

func newKiller(t *testing.T, seed uint64) *killer {
	k := &killer{luck: rand.New(rand.NewPCG(seed, 1)), address: freeAddress(t)}
	k.rig = newRig(t, testdb.URL(t), "telegram", "HTTP_LISTEN="+k.address, "FEEDS_KEY_FILE="+filepath.Join(t.TempDir(), "feeds.key"))
	t.Cleanup(func() {
		if t.Failed() {
			k.logChat()
		}
	})
	k.owner, k.server = k.people[0], k.serve()
	k.found()
	shown := k.answer("tuppence_", func() {
		k.platform.Post(fakes.Post{From: k.owner, Chat: k.platform.Direct(k.owner), Text: "/key alerts", At: time.Now()})
	})
	k.key = regexp.MustCompile(`tuppence_\w+`).FindString(shown.Text)
	return k
}

func (k *killer) logChat() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, s := range k.shown {
		k.t.Logf("shown: %q %v", s.Text, s.Buttons)
	}
}

// step does something, kills the server, and waits for a message with some text. A message that is only sent again does not count.
// The kill follows the act, its acknowledgement or its answer, so that it falls among the work however fast the machine is.
func (k *killer) step(text string, do func(), acknowledged func() bool) (found fakes.Shown) {
	k.t.Helper()
	from := k.locked(func() int { return len(k.shown) })
	answered := func() bool {
		for _, s := range k.shown[from:] {
			repeated := slices.ContainsFunc(k.shown[:from], func(old fakes.Shown) bool { return old.Text == s.Text })
			if !s.Note && !repeated && strings.Contains(s.Text, text) {
				found = s
				return true
			}
		}
		return false
	}
	k.awaitStatus(k.address, "/readyz", http.StatusOK)
	do()
	switch k.luck.IntN(4) {
	case 0:
		k.await(text, answered)
	case 1, 2:
		k.await("an acknowledgement", acknowledged)
	}
	time.Sleep(time.Duration(k.luck.Int64N(int64(4 * time.Millisecond))))
	k.restart()
	k.await(text, answered)
	return found
}

func (k *killer) restart() {
	k.server.kill()
	k.server = k.serve()
}

func (k *killer) delivered() bool { return k.platform.Unacknowledged() == 0 }

func (k *killer) send(text string, file *fakes.Upload, answer string) fakes.Shown {
	k.t.Helper()
	return k.step(answer, func() {
		k.platform.Post(fakes.Post{From: k.owner, Chat: k.group, Text: text, File: file, At: time.Now()})
	}, k.delivered)
}

// press taps a button twice.
func (k *killer) press(card fakes.Shown, label, answer string) fakes.Shown {
	k.t.Helper()
	i := slices.IndexFunc(card.Buttons, func(b chat.Button) bool { return b.Label == label })
	if i < 0 {
		k.t.Fatalf("%q has no button %q", card.Text, label)
	}
	return k.step(answer, func() {
		for range 2 {
			k.platform.Tap(k.owner, card.Chat, card.Message, card.Buttons[i].Token)
		}
	}, k.delivered)
}

// alert posts as a phone does: until it gets 200, and never after that. So the card comes only if an acknowledged alert is kept.
func (k *killer) alert(line fakefeeds.Line) fakes.Shown {
	k.t.Helper()
	header := http.Header{"Authorization": {"Bearer " + k.key}, "Content-Type": {"text/plain"}}
	text := fmt.Sprintf("You spent €%s at %s on %s", spent(line), line.Text, line.Day)
	accepted := false
	phone := func() {
		for k.t.Context().Err() == nil && status(http.MethodPost, "http://"+k.address+"/alerts", header, text) != http.StatusOK {
			time.Sleep(20 * time.Millisecond)
		}
		k.mu.Lock()
		defer k.mu.Unlock()
		accepted = true
	}
	acknowledged := func() bool { return accepted }
	card := k.step("€"+spent(line), func() { go phone() }, acknowledged)
	k.await("200 for the alert", acknowledged)
	return card
}

// feed connects a bank that later gains a line, and gives the card with that line.
// The server would not fetch for hours, so it is "feed sync" that fetches and is killed.
func (k *killer) feed(lines []fakefeeds.Line, later fakefeeds.Line) fakes.Shown {
	k.t.Helper()
	bank := &fakefeeds.Bank{Now: time.Now}
	bridge := fakefeeds.NewSimpleFIN(bank)
	k.t.Cleanup(bridge.Close)
	bank.Change("Giro", func(a *fakefeeds.Account) { a.Lines = lines })
	always := func() bool { return true }
	link := k.step("Giro", func() {
		add := k.command(nil, "feed", "add", "simplefin", "--days", "20")
		add.Stdin = strings.NewReader(bridge.SetupToken() + "\n")
		if out, err := add.CombinedOutput(); err != nil {
			k.t.Fatalf("feed add: %v\n%s", err, out)
		}
	}, always)
	bank.Change("Giro", func(a *fakefeeds.Account) { a.Lines = append(a.Lines, later) })
	k.killSync(bank, 0)
	k.killSync(bank, time.Duration(k.luck.Int64N(int64(10*time.Millisecond))))

	// The server may offer the card by itself as soon as the account is linked, so all of this is one step.
	card := k.step(later.Text, func() {
		k.press(link, "Link to Main", "✓")
		k.killSync(bank, time.Duration(k.luck.Int64N(int64(20*time.Millisecond))))
		k.run("feed", "sync")
	}, always)

	// The last fetch may have redrawn the card. A chat's messages keep their order, so this answer comes after that.
	k.answer("Giro → Main", func() { k.say(k.owner, "/feeds") })
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, s := range k.shown {
		if len(s.Buttons) > 0 && strings.Contains(s.Text, later.Text) {
			card = s
		}
	}
	return card
}

// killSync kills "feed sync" some time after its request reaches the bank.
func (k *killer) killSync(bank *fakefeeds.Bank, after time.Duration) {
	k.t.Helper()
	asked := make(chan struct{})
	bank.Locked(func() { bank.OnRequest = func() { close(asked) } })
	sync := k.start(k.command(nil, "feed", "sync"))
	select {
	case <-asked:
	case <-time.After(patience):
		k.t.Fatal("feed sync did not ask the bank")
	}
	time.Sleep(after)
	_ = sync.process.Kill() // It may have finished.
	<-sync.exited
}

// wantExpenses wants these amounts in the books, and nothing else.
func (k *killer) wantExpenses(want ...string) {
	k.t.Helper()
	books := k.run("export", "--format", "jsonl")
	var got []string
	for line := range bytes.Lines(books) {
		var entry struct{ Amount string }
		must(k.t, json.Unmarshal(line, &entry))
		got = append(got, entry.Amount)
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		k.t.Errorf("want %v, but the books hold:\n%s", want, books)
	}
}
