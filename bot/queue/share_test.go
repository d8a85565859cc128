package queue_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/models/store"
)

func TestABacklogInAChatAtItsLimitDelaysNobodyElse(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		w.each = chat.Pace{Messages: 20, Per: time.Minute}
		w.onStep = func(_ *store.Tx, event chat.Event, result *queue.Result) error {
			if result.Messages[0].Proposal = 0; event.Text == "59" || event.Text == "same card" {
				result.Messages[0].Replace = "card"
			}
			return nil
		}
		w.onSend = func(context.Context, chat.Outgoing) error { time.Sleep(50 * time.Millisecond); return nil }
		p := w.leader()
		var flood []string
		for i := range 60 {
			flood = append(flood, fmt.Sprint(i))
			p.receive(message("ben", flood[i]))
		}
		time.Sleep(10 * time.Second)
		p.receive(message("cleo", "same card"), message("ana", "card"), message("ana", "receipt"))
		time.Sleep(time.Second)
		w.want(w.texts(), append(slices.Clone(flood[:18]), "card", "receipt")...)

		time.Sleep(4 * time.Minute)
		w.want(w.texts(), slices.Concat(flood[:18], []string{"card", "receipt"}, flood[18:], []string{"same card"})...)
		for sent, i := w.sendings(), 20; i < len(sent); i++ {
			if gap := sent[i].at.Sub(sent[i-20].at); gap < time.Minute {
				t.Fatalf("sent 21 within %s", gap)
			}
		}
	})
}
