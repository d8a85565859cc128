package slack_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"tuppence/adapters/slack"
	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
)

func TestALongOutageDoesNotLengthenThePause(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	r.adapter.SetLongestPause(0)
	// Left to itself, the library would take over an hour to get through these.
	r.Fail("apps.connections.open", slices.Repeat([]fakeslack.Failure{{Status: 503}}, 30)...)
	r.overSocket().say("tea 2")
	if got := r.event(); got.Text != "tea 2" {
		t.Errorf("got %+v", got)
	}
}

func TestAFloodIsLeftWithSlack(t *testing.T) {
	r := newRig(t, fakeslack.Options{AckTimeout: time.Minute}).overSocket()
	release := make(chan struct{})
	r.inbox.onReceive(func(ctx context.Context, event chat.Event) error {
		if event.From == r.ana {
			select {
			case <-release:
			case <-ctx.Done():
			}
		}
		return nil
	})
	const extra, flood = 10, slack.MaxWaitingEach + 10
	for range flood {
		r.say("tea 2")
	}
	r.Post(fakes.Post{From: r.ben, Chat: r.home, Text: "tea 3"})
	r.until("Ben is acknowledged", func() bool { return r.Unacknowledged() == flood })
	close(release)
	r.until("those in the queue are stored", func() bool { return r.Unacknowledged() <= extra })
	first := len(r.inbox.take())
	if first > flood {
		t.Error("the whole flood was queued")
	}
	r.DropSockets()
	if stored := first + len(r.events()); stored != flood+1 {
		t.Errorf("stored %d of %d", stored, flood+1)
	}
}
