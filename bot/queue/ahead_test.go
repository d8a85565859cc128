package queue_test

import (
	"context"
	"testing"
	"time"

	"tuppence/bot/chat"
)

func TestAReportIsSentBeforeItsCommitAndNeverStored(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		p := w.leader()
		before := w.commits.Load()
		w.onSend = func(context.Context, chat.Outgoing) error {
			if w.commits.Load() != before {
				t.Error("the report waited for a commit")
			}
			return nil
		}
		p.receive(message("ana", "/month")).settle()
		p.receive(message("ana", "/month")).settle()
		w.want(w.texts(), "/month")
		w.want(w.effects(), "/month")
		if commits := w.commits.Load() - before; commits != 1 {
			t.Errorf("it took %d commits, want 1", commits)
		}
	})
}

func TestAReportThatFailsIsQueuedAndWaitsAsItWasTold(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		began := time.Now()
		w.onSend = func(context.Context, chat.Outgoing) error {
			if time.Since(began) < time.Second {
				return &chat.WaitError{For: 7 * time.Second}
			}
			return nil
		}
		p := w.leader().receive(message("ana", "/month"), message("ana", "/year"), message("ana", "tea"))
		time.Sleep(6 * time.Second)
		w.want(w.texts())
		w.want(w.column(`SELECT CAST(count(*) AS TEXT) FROM outbox`), "3")
		p.settle()
		w.want(w.texts(), "/month", "/year", "tea")
	})
}

func TestAReportPassesNoLetterAndKeepsThePace(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		w.each = chat.Pace{Messages: 2, Per: 10 * time.Second}
		w.onSend = func(context.Context, chat.Outgoing) error {
			time.Sleep(100 * time.Millisecond)
			return nil
		}
		p := w.leader().receive(message("ana", "tea"), message("ana", "/month"))
		p.settle()
		p.receive(message("ana", "/year"))
		time.Sleep(5 * time.Second)
		w.want(w.effects(), "tea", "/month", "/year")
		w.want(w.texts(), "tea", "/month")
		p.settle()
		w.want(w.texts(), "tea", "/month", "/year")
	})
}

func TestCatchUpWaitsForTheStepOfAReportThatIsShown(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		shown := make(chan struct{})
		w.onSend = func(context.Context, chat.Outgoing) error {
			close(shown)
			time.Sleep(time.Second) // The platform's answer is slower than the reader's tap.
			return nil
		}
		p := w.leader().receive(message("ana", "/month"))
		<-shown
		w.want(w.effects())
		w.must(p.CatchUp(t.Context(), group))
		w.want(w.effects(), "/month")
	})
}

func TestAReportSentDuringAnOutageIsNotAcknowledged(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		p := w.leader()
		w.full.Store(true)
		if err := p.Receive(t.Context(), message("ana", "/month")); err == nil {
			t.Error("it was acknowledged")
		}
		time.Sleep(time.Minute)
		w.want(w.texts(), "/month")
		w.full.Store(false)
		p.settle()
		// The first one's buttons were never stored.
		w.want(w.texts(), "/month", "/month")
		w.want(w.effects(), "/month")
	})
}
