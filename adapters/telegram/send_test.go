package telegram

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/faketelegram"
)

const png = "\x89PNG\r\n\x1a\nreceipt"

func TestCardBecomesReceipt(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	id, shown := w.send(chat.Outgoing{Reply: card("<b>fish</b> &amp; chips")})
	same(t, "text", shown[0].Text, "Expense · €3.50\n<b>fish</b> &amp; chips")
	same(t, "button", shown[0].Buttons[0], chat.Button{Label: "Confirm", Token: "yes", Primary: true})

	receipt := chat.Outgoing{Reply: chat.Say(chat.Text("Saved")), Replace: id}
	if got, shown := w.send(receipt); got != id || !shown[0].Edited || shown[0].Buttons != nil {
		t.Errorf("edit: %s, %+v", got, shown)
	}
	if got, shown := w.send(receipt); got != id || shown != nil {
		t.Errorf("the same edit again: %s, %+v", got, shown)
	}
	w.Delete(w.home, id)
	if got, shown := w.send(receipt); got == id || shown[0].Edited {
		t.Errorf("once deleted: %s, %+v", got, shown)
	}
}

func TestAnswersToTaps(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	for note, want := range map[string]string{"": "", "Not yours": "Not yours", strings.Repeat("é", 201): strings.Repeat("é", 199) + "…"} {
		w.Tap(w.ana, w.home, "", "yes")
		answer := chat.Outgoing{Answers: &chat.TapRef{ID: w.next().TapID}, Reply: chat.Say(chat.Text(note))}
		_, shown := w.send(answer)
		same(t, "note", shown[0].Text, want)
		w.send(answer) // Too late, which is no failure.
	}
	same(t, "alerts", w.Alerts(), 1)
}

func TestFiles(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	reply := chat.Say(chat.Text("March"))
	reply.File = &chat.File{Name: "march.png", Picture: true, Data: []byte(png)}
	if _, shown := w.send(chat.Outgoing{Reply: reply}); len(shown) != 1 || shown[0].Text != "March" || !shown[0].File.Picture {
		t.Errorf("picture: %+v", shown)
	}
	reply.File.Data = []byte("no picture")
	reply.Add(chat.Text(strings.Repeat("x", maxCaptionUnits)))
	if _, shown := w.send(chat.Outgoing{Reply: reply}); len(shown) != 2 || shown[0].File.Picture || shown[1].Text != reply.String() {
		t.Errorf("a long caption on a bad picture: %+v", shown)
	}
}

func TestSplitReplyResumesAfterRateLimit(t *testing.T) {
	var seconds atomic.Int64
	w := newWorld(t, faketelegram.Options{RateLimits: true, Now: func() time.Time { return time.Unix(1e9+seconds.Load(), 0) }})
	out := chat.Outgoing{Chat: w.home, Reply: card(strings.Repeat("🍕", 21*2048))}
	_, err := w.adapter.Send(t.Context(), out)
	if wait, ok := errors.AsType[*chat.WaitError](err); !ok || wait.For != time.Minute {
		t.Fatalf("got %v", err)
	}
	seconds.Add(60)
	id, shown := w.send(out)
	same(t, "pieces", len(shown), 22)
	for i, s := range shown {
		same(t, "has the buttons", s.Buttons != nil, i == 21)
		same(t, "has the ID", s.Message == id, i == 21)
	}
}

func TestOnlyLastingRefusalsAreFinal(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.KickBot(w.ana, w.home)
	w.FailSends(1, http.StatusBadGateway)
	w.FailSends(1, http.StatusUnauthorized)
	for _, final := range []bool{false, false, true} {
		if _, err := w.adapter.Send(t.Context(), chat.Outgoing{Chat: w.home, Reply: card("tea")}); err == nil || errors.Is(err, chat.ErrRefused) != final {
			t.Errorf("got %v, want final: %v", err, final)
		}
	}
}

func TestErrorsHoldNoSecret(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	for _, proxy := range []http.HandlerFunc{
		func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			http.Error(w, r.URL.Path+string(body), http.StatusBadGateway)
		},
		func(w http.ResponseWriter, r *http.Request) {
			http.Error(w, `{"error_code":500,"description":"`+r.URL.Path+`"}`, http.StatusBadGateway)
		},
		func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, "getFile") {
				panic(http.ErrAbortHandler)
			}
			_, _ = io.WriteString(w, `{"ok":true,"result":{"file_path":"a"}}`)
		},
	} {
		site := httptest.NewServer(proxy)
		adapter := w.connect(func(c *Config) { c.APIURL = site.URL })
		_, sendErr := adapter.Send(t.Context(), chat.Outgoing{Chat: w.home, Reply: card("pregnancy test")})
		_, downloadErr := adapter.Download(t.Context(), chat.Attachment{Ref: "a"}, 10)
		pollErr := (&poller{Adapter: adapter}).takeBatch(t.Context())
		site.Close()
		if errs := []error{sendErr, downloadErr, pollErr}; slices.Contains(errs, nil) {
			t.Errorf("got %v", errs)
		} else if text := errors.Join(errs...).Error(); strings.Contains(text, w.Token) || strings.Contains(text, "pregnancy") {
			t.Error(text)
		}
	}
}

// BenchmarkTapToReceipt includes the fake's own work, with its rate limits off.
func BenchmarkTapToReceipt(b *testing.B) {
	w := newWorld(b, faketelegram.Options{SkipSpec: true})
	w.listen(w.adapter)
	id, _ := w.send(chat.Outgoing{Reply: card("coffee")})
	b.ReportAllocs()
	for b.Loop() {
		w.Tap(w.ana, w.home, id, "yes")
		tap := <-w.events
		w.send(chat.Outgoing{Answers: &chat.TapRef{ID: tap.TapID}})
		w.send(chat.Outgoing{Replace: id, Reply: card("coffee " + tap.TapID)})
	}
}
