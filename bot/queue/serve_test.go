package queue_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/marks"
	"tuppence/models/store"
)

func TestAFollowerFeedsTheLeaderAndTakesOver(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	first := w.leader()
	second := w.process().contend()
	second.receive(message("ana", "a"))
	first.receive(message("ana", "b")).settle()
	second.post(reply(group, "c"))
	w.until("the leader sends the follower's message", func() bool { return len(w.texts()) == 3 })
	if second.leading.Load() {
		t.Fatal("two leaders")
	}
	first.stop()
	first.receive(message("ana", "d"))
	// If it took over before "d" was stored, it is idle until its next look.
	w.until("the follower leads and answers", func() bool { return second.leading.Load() && len(w.texts()) >= 4 })
	second.settle()
	w.want(w.texts(), "a", "b", "c", "d")
}

func TestALeaderThatLosesItsConnectionsLeadsAgain(t *testing.T) {
	w := newWorld(t, testdb.PostgresURL(t))
	release := w.stall("a")
	p := w.leader().receive(message("ana", "a"), message("ana", "b"))
	w.exec(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	w.until("it leads again", func() bool { return p.leads.Load() == 2 })
	release()
	p.settle()
	w.want(w.texts(), "a", "b")
}

func TestAnEventThatAnotherLeaderFinishesMeanwhileHasNoEffect(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	release := w.stall("a")
	p := w.leader().receive(message("ana", "a"))
	w.until("it is being prepared", func() bool { return w.prepared.Load() == 1 })
	w.exec(`UPDATE inbox SET event = NULL`)
	release()
	p.settle()
	w.want(append(w.effects(), w.texts()...))
}

func TestADrainFinishesWhatItCanAndLeavesTheRest(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		w.onPrepare = func(ctx context.Context, event chat.Event) error {
			takes, _ := time.ParseDuration(event.Text)
			select {
			case <-time.After(takes):
			case <-ctx.Done():
			}
			return nil
		}
		p, start := w.leader().receive(message("ana", "3s"), message("ana", "20s")), time.Now()
		synctest.Wait()
		p.stop()
		if time.Since(start) > 10*time.Second {
			t.Errorf("drained for %s", time.Since(start))
		}
		w.want(w.texts(), "3s")
		w.leader().settle()
		w.want(w.texts(), "3s", "20s")
	})
}

func TestServeReturnsTheErrorOfListen(t *testing.T) {
	w, broken := newWorld(t, testdb.URL(t)), errors.New("bad token")
	err := w.process().Serve(t.Context(), platform, func(context.Context, chat.Sink) error { return broken })
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestAnEventThatKillsTheProcessIsSetAsideAndItsNeighboursAreNot(t *testing.T) {
	const variable = "TUPPENCE_TEST_DOOMED_DATABASE"
	if url := os.Getenv(variable); url != "" {
		w := &world{t: t, url: url}
		w.onPrepare = func(_ context.Context, event chat.Event) error {
			if event.Text == "fatal" {
				os.Exit(3)
			}
			time.Sleep(100 * time.Millisecond)
			return nil
		}
		w.leader().receive(message("ben", "bystander"), message("ana", "fatal")).settle()
		return
	}
	w := newWorld(t, testdb.URL(t))
	for runs := 1; ; runs++ {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+w.url)
		output, err := child.CombinedOutput()
		if err == nil && runs > 1 {
			break
		}
		if child.ProcessState.ExitCode() != 3 || runs > 15 {
			t.Fatalf("run %d: %v\n%s", runs, err, output)
		}
	}
	w.want(w.effects(), "bystander")
	w.want(w.column(`SELECT event_key FROM inbox WHERE event IS NULL ORDER BY 1`), "ana/fatal", "ben/bystander")
}

func TestOutagesAfterAKillSetNoEventAside(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.write(func(tx *store.Tx) error { return marks.Set(tx, marks.Leader(platform), "killed", marks.Never) })
		w.onPrepare = func(context.Context, chat.Event) error {
			if w.prepared.Load() <= 15 {
				w.full.Store(true)
				time.AfterFunc(time.Second, func() { w.full.Store(false) })
			}
			return nil
		}
		p := w.leader()
		p.receive(message("ana", "tea"))
		time.Sleep(9 * time.Minute)
		w.want(w.texts(), "tea")
	})
}

func TestNothingIsLostDoubledOrReorderedWhateverFails(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, w *world) {
				var mu sync.Mutex
				random := rand.New(rand.NewPCG(seed, 0))
				roll := func(n int) int {
					mu.Lock()
					defer mu.Unlock()
					return random.IntN(n)
				}
				dawdle := func() { time.Sleep(time.Duration(roll(3)*roll(20)) * time.Millisecond) }
				w.onPrepare = func(context.Context, chat.Event) error { dawdle(); return nil }
				w.onSend = func(context.Context, chat.Outgoing) error {
					dawdle()
					return []error{errors.New("502"), &chat.WaitError{For: 2 * time.Second}, nil, nil, nil, nil}[roll(6)]
				}
				leader, follower := w.leader(), w.process()
				var said []string
				for i := range 60 {
					from := fmt.Sprint("member", roll(3))
					event := message(from, fmt.Sprint(from, " ", i))
					said = append(said, event.Text)
					for acknowledged := false; !acknowledged || roll(4) == 0; {
						w.full.Store(roll(5) == 0)
						acknowledged = []*process{leader, leader, follower}[roll(3)].Receive(t.Context(), event) == nil
						dawdle()
					}
					if roll(12) == 0 {
						leader.stop()
						w.full.Store(false)
						leader = w.leader()
					}
				}
				w.full.Store(false)
				time.Sleep(3 * time.Minute)
				leader.settle()

				bySender := func(texts []string) []string {
					slices.SortStableFunc(texts, func(a, b string) int { return strings.Compare(strings.Fields(a)[0], strings.Fields(b)[0]) })
					return texts
				}
				var firstSent []string // Sending is at least once.
				for _, text := range w.texts() {
					if !slices.Contains(firstSent, text) {
						firstSent = append(firstSent, text)
					}
				}
				w.want(firstSent, w.effects()...)
				w.want(bySender(w.effects()), bySender(said)...)
			})
		})
	}
}

// BenchmarkTaps times a tap in to its receipt out, with our pacing and flood limit lifted.
func BenchmarkTaps(b *testing.B) {
	for _, senders := range []int{1, 50} {
		b.Run(fmt.Sprint(senders, " senders"), func(b *testing.B) {
			w := newWorld(b, testdb.URL(b))
			w.options.Unpaced = true
			p := w.leader()
			b.ReportAllocs()
			b.ResetTimer()
			var all sync.WaitGroup
			for sender := range senders {
				all.Go(func() {
					for i := sender; i < b.N; i += senders {
						event := tap(fmt.Sprint(sender), fmt.Sprint(i))
						event.Chat = platform.Chat(fmt.Sprint(sender))
						if err := p.Receive(b.Context(), event); err != nil {
							b.Error(err)
						}
					}
				})
			}
			all.Wait()
			p.settle()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "events/s")
		})
	}
}
