package queue_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/store"
)

func TestMessagesOutlastFailuresInOrder(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		script := []error{&chat.WaitError{For: 7 * time.Second}, errors.New("502"), nil, fmt.Errorf("blocked: %w", chat.ErrRefused), nil}
		var attempts []time.Time
		w.onSend = func(_ context.Context, out chat.Outgoing) error {
			if out.Chat != group {
				return nil
			}
			attempts = append(attempts, time.Now())
			return script[len(attempts)-1]
		}
		p := w.leader().post(reply(group, "a"), reply(group, "refused"), reply(group, "c"))
		time.Sleep(time.Second)
		p.post(reply("stub:elsewhere", "other")).settle()
		w.want(w.texts(), "other", "a", "c")
		w.want(w.column(`SELECT chat_id FROM outbox`))
		if waited := attempts[1].Sub(attempts[0]); waited != 7*time.Second {
			t.Errorf("waited %s, want 7s", waited)
		}
	})
}

func TestAMessageIsGivenUpAfterADay(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		start := time.Now()
		w.options.Now = func() time.Time { return start.Add(time.Since(start) * 60) }
		w.onSend = func(_ context.Context, out chat.Outgoing) error {
			if out.Reply.String() == "doomed" {
				panic("in Send")
			}
			return nil
		}
		w.leader().post(reply(group, "doomed"), reply(group, "next"))
		time.Sleep(23 * time.Minute)
		w.want(w.texts())
		time.Sleep(3 * time.Minute)
		w.want(w.texts(), "next")
	})
}

func TestSendingIsAtOnceUpToThePaceAndNeverPastIt(t *testing.T) {
	for name, c := range map[string]struct {
		each, all     chat.Pace
		chats, atOnce int
		unpaced       bool
	}{
		"one chat":   {each: chat.Pace{Messages: 20, Per: time.Minute}, chats: 1, atOnce: 20},
		"many chats": {all: chat.Pace{Messages: 30, Per: time.Second}, chats: 35, atOnce: 30},
		"unpaced":    {each: chat.Pace{Messages: 20, Per: time.Minute}, chats: 1, atOnce: 70, unpaced: true},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, w *world) {
				w.each, w.all, w.options.Unpaced = c.each, c.all, c.unpaced
				p := w.leader()
				for i := range 70 {
					p.post(reply(platform.Chat(fmt.Sprint(i%c.chats)), "a"))
				}
				synctest.Wait()
				if n := len(w.texts()); n != c.atOnce {
					t.Errorf("sent %d at once, want %d", n, c.atOnce)
				}
				time.Sleep(3*time.Minute + time.Second)
				sent := w.sendings()
				if len(sent) != 70 {
					t.Fatalf("sent %d in all, want 70", len(sent))
				}
				for i := c.atOnce; i < len(sent); i++ {
					if gap := sent[i].at.Sub(sent[i-c.atOnce].at); gap < c.each.Per+c.all.Per {
						t.Fatalf("sent %d within %s", c.atOnce+1, gap)
					}
				}
			})
		})
	}
}

func TestAnAnswerWaitsForNoPaceAndHoldsUpNoReceipt(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.each = chat.Pace{Messages: 1, Per: time.Minute}
		w.onSend = func(_ context.Context, out chat.Outgoing) error {
			if out.Answers != nil {
				time.Sleep(time.Second)
			}
			return nil
		}
		w.leader().receive(tap("ana", "a"), tap("ana", "b"))
		time.Sleep(2 * time.Second)
		w.want(w.texts(), "a", "answer", "answer")
	})
}

func TestAMovedChatGetsItsMessagesAndTheHandlerIsTold(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	w.onSend = func(_ context.Context, out chat.Outgoing) error {
		if out.Chat == group {
			return &chat.MovedError{To: "stub:new"}
		}
		if out.Replace != "" {
			t.Error("an old chat's message ID was used in the new one")
		}
		return nil
	}
	edit := reply(group, "b")
	edit.Replace = "7"
	w.leader().post(reply(group, "a"), edit).settle()
	w.want(w.texts(), "a", "b")
	w.want(w.effects(), "stub:group moved to stub:new")
}

func TestAReplyWaitsForACardThatIsOnItsWay(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.onSend = func(context.Context, chat.Outgoing) error { time.Sleep(time.Second); return nil }
		var recorded []string
		w.onPrepare = func(context.Context, chat.Event) error {
			recorded = w.column(`SELECT said FROM cards`)
			return nil
		}
		p := w.leader().receive(message("ana", "a"))
		synctest.Wait()
		correction := message("ana", "no, b")
		correction.ReplyTo = "1"
		p.receive(correction).settle()
		w.want(recorded, "a")
	})
}

func TestANoisyChatDelaysNoOther(t *testing.T) {
	onFakeClock(t, func(t *testing.T, w *world) {
		// The platform's limit is the tighter one, so the chats compete for it.
		w.each, w.all = chat.Pace{Messages: 100, Per: time.Second}, chat.Pace{Messages: 1, Per: time.Second}
		p := w.leader()
		for range 100 {
			p.post(reply(group, "noise"))
		}
		time.Sleep(10 * time.Second)
		p.post(reply("stub:quiet", "card"))
		time.Sleep(2200 * time.Millisecond)
		if !slices.Contains(w.texts(), "card") {
			t.Error("the quiet chat waited for more than one of the noisy chat's messages")
		}
	})
}

func TestAnAnswerThatIsTheOnlyReplyOutlastsARestart(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.onStep = func(_ *store.Tx, _ chat.Event, result *queue.Result) error {
			result.Messages = result.Messages[1:]
			return nil
		}
		w.onSend = func(context.Context, chat.Outgoing) error { return errors.New("502") }
		p := w.leader().receive(tap("ana", "a"))
		synctest.Wait()
		p.stop()
		w.onSend = nil
		w.leader().settle()
		w.want(w.texts(), "answer")
	})
}

func TestACardThatCannotBeRecordedHoldsUpNoOther(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.onDelivered = func(l queue.OutboxMessage) error {
			if l.Reply.String() == "a" {
				return errors.New("never")
			}
			return nil
		}
		w.leader().receive(message("ana", "a"), message("ana", "b")).settle()
		w.want(w.texts(), "a", "b")
		w.want(w.column(`SELECT said FROM cards UNION ALL SELECT chat_id FROM outbox`), "b")
	})
}

func TestAnErasedHouseholdsMessagesAreNotSent(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, w *world) {
		w.each = chat.Pace{Messages: 1, Per: 10 * time.Second}
		goodbye := reply(group, "goodbye")
		goodbye.Household = 0
		p := w.leader().post(reply(group, "a"), reply(group, "erased"), goodbye)
		synctest.Wait()
		w.write(func(tx *store.Tx) error {
			_, err := tx.Exec(`DELETE FROM outbox WHERE household_id = 1`)
			return err
		})
		p.settle()
		w.want(w.texts(), "a", "goodbye")
	})
}

func TestTheTerminalGetsItsOwnMessagesAndQueuesTheRest(t *testing.T) {
	w := newWorld(t, testdb.URL(t))
	w.onStep = func(_ *store.Tx, _ chat.Event, result *queue.Result) error {
		result.Messages = append(result.Messages, reply(group, "news"))
		return nil
	}
	texts := func(shown []chat.Outgoing, err error) (texts []string) {
		w.must(err)
		for _, out := range shown {
			texts = append(texts, out.Reply.String())
		}
		return texts
	}
	p, event := w.process(), message("ana", "a")
	event.Chat = models.Terminal.Chat("1")
	w.want(texts(p.Converse(t.Context(), event)), "a")
	w.want(w.column(`SELECT said FROM cards`), "a")

	p.post(reply(event.Chat, "reminder"))
	w.leader().settle()
	w.want(w.texts(), "news")
	w.want(texts(p.Collect(t.Context(), models.Terminal)), "reminder")
	w.want(texts(p.Collect(t.Context(), models.Terminal)))
}
