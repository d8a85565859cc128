package slack_test

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
)

const lively = "<!channel> <@U1> @here #home *a* _b_ ~c~ `d` ``` <https://a.example|bank> https://b.example c.example &amp; /undo"

func TestACardBecomesAReceipt(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	id := r.send(chat.Outgoing{Reply: card()})
	want := fakes.Shown{Chat: r.home, Message: id, Text: card().String(), Buttons: slices.Concat(card().Buttons...)}
	if got := r.shown(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}

	receipt := chat.Outgoing{Reply: chat.Say(chat.Text("✓ #1")), Replace: id}
	same := r.send(receipt)
	want = fakes.Shown{Chat: r.home, Message: id, Text: "✓ #1", Edited: true}
	if got := r.shown(); !reflect.DeepEqual(got, want) || same != id {
		t.Errorf("got %+v\nwant %+v", got, want)
	}

	r.Delete(id)
	if fresh, got := r.send(receipt), r.shown(); fresh == id || got.Message != fresh || got.Edited {
		t.Errorf("in place of a deleted card: %+v", got)
	}
}

func TestAReceiptFullOfEmojiReplacesItsCard(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	id := r.send(chat.Outgoing{Reply: card()})
	r.shown()
	receipt := chat.Say(chat.Quote(strings.Repeat("🛒 milk", 400)))
	r.send(chat.Outgoing{Reply: receipt, Replace: id})
	if got := r.shown(); !got.Edited || got.Text != receipt.String() {
		t.Errorf("got %+v", got)
	}
}

func TestAnsweringATap(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	tap := &chat.TapRef{ID: "1", By: r.ben}
	r.send(chat.Outgoing{Answers: tap})
	if r.Calls("chat.postEphemeral")+r.Calls("chat.postMessage") > 0 {
		t.Error("an empty answer made a call")
	}
	r.send(chat.Outgoing{Answers: tap, Thread: "1.2", Reply: chat.Say(chat.Quote(lively))})
	if got, want := r.shown(), (fakes.Shown{Chat: r.home, Thread: "1.2", Note: true, Text: lively}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestCommandsAreRespelt(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	typed := func(text string) chat.Line { return chat.Line{{Text: text, Use: chat.Typed}} }
	r.send(chat.Outgoing{Reply: chat.Say(typed("/month 2026-03"), typed("coffee 3.50"), typed("/tuppence claim X"), chat.Quote("/undo"))})
	if got := r.shown().Text; got != "/tuppence month 2026-03\ncoffee 3.50\n/tuppence claim X\n/undo" {
		t.Errorf("got %q", got)
	}
}

func TestALongReplyIsSplit(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	old := r.send(chat.Outgoing{Reply: card()})
	r.shown()
	reply := card()
	var table chat.Table
	for n := range 400 {
		table = append(table, []string{"<Café & co>", strconv.Itoa(n)})
	}
	reply.AddTable(table)
	reply.Add(chat.Quote(strings.Repeat("€&", 5000)))
	for n := range 60 {
		reply.Buttons = append(reply.Buttons, []chat.Button{{Label: strings.Repeat("é", 80), Token: strconv.Itoa(n)}})
	}
	id := r.send(chat.Outgoing{Reply: reply, Replace: old})
	pieces := r.Screen().Take()
	var text string
	for n, piece := range pieces {
		text += piece.Text
		last := n == len(pieces)-1
		if piece.Edited != (n == 0) || (len(piece.Buttons) == 63) != last || (piece.Message == id) != last {
			t.Errorf("piece %d: edited %v, %d buttons", n, piece.Edited, len(piece.Buttons))
		}
	}
	if len(pieces) < 4 || strings.ReplaceAll(text, "\n", "") != strings.ReplaceAll(reply.String(), "\n", "") {
		t.Errorf("%d pieces do not add up to the reply", len(pieces))
	}
}

func TestFailuresAreSorted(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	for failure, want := range map[fakeslack.Failure]string{
		{Status: 429, RetryAfter: 7 * time.Second}: "7s",
		{Status: 429}:            "5s",
		{Code: "ratelimited"}:    "5s",
		{Status: 502}:            "retry",
		{Hangup: true}:           "retry",
		{}:                       "retry",
		{Code: "internal_error"}: "retry",
		{Code: "token_revoked"}:  "retry",
		{Code: "not_in_channel"}: "refused",
		{Code: "is_archived"}:    "refused",
	} {
		r.Fail("chat.postMessage", failure)
		_, err := r.adapter.Send(t.Context(), chat.Outgoing{Chat: r.home, Reply: card()})
		got := "retry"
		if wait, ok := errors.AsType[*chat.WaitError](err); ok {
			got = wait.For.String()
		} else if errors.Is(err, chat.ErrRefused) {
			got = "refused"
		}
		if err == nil || got != want || len(r.Screen().Take()) > 0 {
			t.Errorf("%+v: got %s (%v), want %s", failure, got, err, want)
		}
	}
}

func TestThePaceStaysWithinTheLimit(t *testing.T) {
	now := noon
	r := newRig(t, fakeslack.Options{RateLimits: true, Now: func() time.Time { return now }})
	each, _ := r.adapter.Pace(r.home)
	for range 6 {
		now = now.Add(each.Per)
		for range each.Messages {
			r.send(chat.Outgoing{Reply: card()})
		}
	}
	_, err := r.adapter.Send(t.Context(), chat.Outgoing{Chat: r.home, Reply: card()})
	if _, waits := errors.AsType[*chat.WaitError](err); !waits {
		t.Errorf("one past the pace: %v", err)
	}
}

func TestAReplyLongerThanTheRateLimitArrivesOnce(t *testing.T) {
	now := noon
	r := newRig(t, fakeslack.Options{RateLimits: true, Now: func() time.Time { return now }})
	out := chat.Outgoing{Chat: r.home, Reply: chat.Say(chat.Text(strings.Repeat("a", 7*4000)))}
	if _, err := r.adapter.Send(t.Context(), out); err == nil {
		t.Fatal("seven messages at once were not limited")
	}
	now = now.Add(time.Minute)
	r.send(out)
	if got := r.Screen().Take(); len(got) != 7 {
		t.Errorf("%d messages, want 7", len(got))
	}
}

func TestFilesOut(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	reply := chat.Say(chat.Quote(lively))
	reply.File = &chat.File{Name: "month.png", Picture: true, Data: []byte("pixels")}
	r.send(chat.Outgoing{Reply: reply, Thread: "1.2"})
	if got := r.shown(); !reflect.DeepEqual(got.File, reply.File) || got.Text != lively || got.Live != nil || got.Thread != "1.2" {
		t.Errorf("got %+v", got)
	}

	r.send(chat.Outgoing{Reply: reply, Replace: r.send(chat.Outgoing{Reply: card()})})
	if got := r.Screen().Take(); len(got) != 3 || !got[1].Edited || got[1].Buttons != nil || got[2].File == nil {
		t.Errorf("in place of a card: %+v", got)
	}
}

func TestFilesIn(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		data := bytes.Repeat([]byte{0, 1}, 50_000)
		var file chat.Attachment
		for _, kind := range []chat.AttachmentKind{chat.Document, chat.Voice, chat.Photo} {
			r.Post(fakes.Post{From: r.ana, Chat: r.home, File: &fakes.Upload{Kind: kind, Name: "a", Data: data}})
			file = *r.event().Attachment
			got, err := r.adapter.Download(t.Context(), file, int64(len(data)))
			if err != nil || !bytes.Equal(got, data) || file.Kind != kind || file.Name != "a" {
				t.Errorf("%s: %+v, %v", kind, file, err)
			}
		}
		if _, err := r.adapter.Download(t.Context(), chat.Attachment{Ref: file.Ref}, int64(len(data))-1); !errors.Is(err, chat.ErrTooBig) {
			t.Errorf("past the limit, with no size claimed: %v", err)
		}
		if _, err := r.adapter.Download(t.Context(), chat.Attachment{Ref: "F404"}, 1); !errors.Is(err, chat.ErrRefused) {
			t.Errorf("a file that is gone: %v", err)
		}

		r.Deliver(fakeslack.EventsAPI, r.callback("1.1", `"subtype":"file_share","text":"lunch","files":[
			{"id":"F1","mimetype":"text/csv"},{"id":"`+file.Ref+`","file_access":"check_file_info"}]`))
		if got := r.events(); len(got) != 2 || got[0].Text != "lunch" || got[1].Text != "" || *got[1].Attachment != file {
			t.Errorf("two files, one from another organisation: %+v", got)
		}
	})
}
