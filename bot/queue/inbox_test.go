package queue_test

import (
	"testing"

	"tuppence/internal/fakes/testdb"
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
	if n := w.decided.Load(); n != 3 {
		t.Errorf("decided %d times, want 3", n)
	}
}
