package queue_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

func TestEventsAreHandledOnceInOrderAndLeaveOnlyTheirKeys(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	w.process().receive(message("ana", "a"), message("ana", "b"))
	p := w.leader()
	p.receive(message("ana", "c"), message("ana", "chatter"), message("ana", "c"), message("ana", "a")).settle()
	p.receive(message("ana", "b")).settle()

	w.want(w.effects(), "a", "b", "c")
	w.want(w.texts(), "a", "b", "c")
	w.want(w.column(`SELECT said || message FROM cards ORDER BY 1`), "a1", "b2", "c3")
	w.want(w.column(`SELECT event_key || coalesce(event, '') FROM inbox ORDER BY 1`), "ana/a", "ana/b", "ana/c")
	w.want(w.column(`SELECT chat_id FROM outbox`))
	if n := w.prepared.Load(); n != 3 {
		t.Errorf("prepared %d times, want 3", n)
	}
}

// stall makes Prepare wait on an event with this text, until release is called.
func (w *world) stall(text string) (release func()) {
	released := make(chan struct{})
	w.onPrepare = func(ctx context.Context, event chat.Event) error {
		if event.Text == text {
			select {
			case <-released:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	}
	return func() { close(released) }
}

func TestChatterAndIdlingWriteNothing(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		p := w.leader()
		p.receive(tap("ana", "a")).settle()
		before := w.commits.Load()
		p.receive(message("ana", "chatter"))
		time.Sleep(10 * time.Minute)
		if n := w.commits.Load() - before; n != 0 {
			t.Errorf("%d commits while idle", n)
		}
	})
}

func TestASlowEventHoldsUpOnlyItsSendersMessages(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	release := w.stall("slow")
	p := w.leader()
	p.receive(message("ana", "slow"), message("ana", "next"), tap("ana", "tap")).receive(message("ana", "slow"))
	w.until("the tap is done", func() bool { return len(w.effects()) == 1 })
	p.receive(message("ben", "other"))
	w.until("the other member is served", func() bool { return len(w.effects()) == 2 })
	w.want(w.column(`SELECT event_key FROM inbox WHERE event IS NOT NULL ORDER BY place`), "ana/slow", "ana/next")
	release()
	p.settle()
	w.want(w.effects(), "tap", "other", "slow", "next")
}

func TestAnEventThatKeepsFailingIsSetAsideWithAReply(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.exec(`CREATE TABLE orphans (parent INTEGER REFERENCES effects DEFERRABLE INITIALLY DEFERRED)`)
		flaky := 2
		w.onPrepare = func(_ context.Context, event chat.Event) error {
			if event.Text == "panic" {
				panic("in Prepare")
			}
			if event.Text == "flaky" && flaky > 0 {
				flaky--
				return errors.New("not yet")
			}
			return nil
		}
		w.onStep = func(tx *store.Tx, event chat.Event, _ *queue.Result) (err error) {
			switch event.Text {
			case "step":
				panic("in the step")
			case "commit":
				_, err = tx.Exec(`INSERT INTO orphans VALUES (99)`)
			}
			return err
		}
		w.leader().receive(message("ana", "panic"), message("ana", "step"), message("ana", "commit"), message("ana", "flaky")).settle()
		w.want(w.effects(), "flaky")
		w.want(w.texts(), "failed panic", "failed step", "failed commit", "flaky")
	})
}

func TestChatterThatCannotBeJudgedAtFirstNeverIsPrepared(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	w.onAccepts = func() error { return errors.New("cannot tell") }
	w.process().receive(message("ana", "chatter"), message("ana", "a"))
	w.onAccepts = nil
	w.leader().settle()
	w.want(w.effects(), "a")
}

func TestAFullDiskAcknowledgesNothingAndBlamesNoEvent(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		release := w.stall("a")
		p := w.leader().receive(message("ana", "a"))
		w.full.Store(true)
		release()
		if p.Receive(t.Context(), message("ana", "b")) == nil {
			t.Fatal("acknowledged an event that is not stored")
		}
		time.Sleep(10 * time.Minute)
		w.want(w.texts())
		w.full.Store(false)
		p.receive(message("ana", "b")).settle()
		w.want(w.texts(), "a", "b")
		if n := w.prepared.Load(); n != 3 {
			t.Errorf("prepared %d times, want once more than there were events", n)
		}
	})
}

func TestAStepThatFindsNoRoomWaitsForIt(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		var pages atomic.Int64
		pages.Store(100)
		w.onStep = func(tx *store.Tx, _ chat.Event, _ *queue.Result) error {
			_, err := tx.Exec(fmt.Sprint(`PRAGMA max_page_count = `, pages.Load()))
			if err == nil {
				_, err = tx.Exec(`INSERT INTO cards VALUES ('big', zeroblob(1000000))`)
			}
			return err
		}
		p := w.leader().receive(message("ana", "a"))
		time.Sleep(2 * time.Minute)
		w.want(w.texts())
		pages.Store(10_000)
		p.settle()
		w.want(w.texts(), "a")
	})
}

func TestAFloodIsSlowedThenRefusedAndDelaysNobodyElse(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		w.options.EventsPerMinute = 3
		release := w.stall("0")
		p := w.leader()
		var kept []string
		for i := range 40 {
			kept = append(kept, fmt.Sprint(i))
			p.receive(message("ana", kept[i]))
		}
		synctest.Wait()
		release()
		time.Sleep(time.Second)
		p.receive(tap("ana", "tap"))
		synctest.Wait()
		p.receive(message("ben", "other"))
		synctest.Wait()
		w.want(w.texts()[:5], "failed 30", "0", "1", "2", "slowed 3")
		w.want(w.effects(), "0", "1", "2", "tap", "other")
		time.Sleep(time.Minute)
		if n := len(w.effects()); n != 8 {
			t.Errorf("%d events done after a minute, want 8", n)
		}
		time.Sleep(10 * time.Minute)
		w.want(slices.Delete(w.effects(), 3, 5), kept[:30]...)
		w.want(w.texts()[8:], kept[3:30]...)
	})
}

func TestWorkAfterTheCommitDelaysNoEvent(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.onStep = func(_ *store.Tx, event chat.Event, result *queue.Result) error {
			result.AfterCommit = func(context.Context) ([]queue.OutboxMessage, error) {
				time.Sleep(time.Second)
				if event.Text == "b" {
					panic("after the commit")
				}
				return []queue.OutboxMessage{reply(group, "chart")}, nil
			}
			return nil
		}
		w.leader().receive(message("ana", "a"), message("ana", "b")).settle()
		w.want(w.texts(), "a", "b", "chart")
	})
}

func TestPruneKeepsWaitingEventsAndRecentKeysAndClearKeepsOnlyKeys(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	p := w.leader()
	p.receive(message("ana", "done")).settle()
	p.stop()
	p.receive(message("ana", "waiting")).post(reply(group, "stale"))
	const all = `SELECT event_key FROM inbox UNION ALL SELECT chat_id FROM outbox ORDER BY 1`
	w.write(func(tx *store.Tx) error { return queue.Prune(tx, time.Now().AddDate(0, 0, 6)) })
	w.want(w.column(all), "ana/done", "ana/waiting", "stub:group")
	w.write(func(tx *store.Tx) error { return queue.Prune(tx, time.Now().AddDate(0, 0, 8)) })
	w.want(w.column(all), "ana/waiting")

	p.post(reply(group, "cleared"))
	w.write(queue.Clear)
	w.leader().receive(message("ana", "waiting")).settle()
	w.want(w.texts(), "done")
}

func TestRowsThatCannotBeReadAreDroppedAndHoldUpNothing(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	w.process().receive(message("ana", "damaged")).post(reply(group, "damaged"))
	w.exec(`UPDATE inbox SET event = '{'`)
	w.exec(`UPDATE outbox SET letter = '{'`)
	w.leader().receive(message("ana", "a")).settle()
	w.want(w.texts(), "a")
	w.want(w.column(`SELECT event_key FROM inbox WHERE event IS NOT NULL UNION ALL SELECT chat_id FROM outbox`))
}

func TestEventsAreRefusedWhileTooManyWait(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		w.stall("0")
		events := make([]chat.Event, 20_000)
		for i := range events {
			events[i] = message("ana", fmt.Sprint(i))
		}
		p := w.leader().receive(events...)
		synctest.Wait()
		if p.Receive(t.Context(), message("ben", "a")) == nil {
			t.Error("acknowledged one more")
		}
	})
}
