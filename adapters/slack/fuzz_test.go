package slack_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/fakeslack"
)

func FuzzBodies(f *testing.F) {
	r := newRig(f, fakeslack.Options{})
	f.Add(false, r.callback("1.5", `"text":"<@U0TUPPENCE> <#C1|a> <x","thread_ts":"1.1","files":[{"id":"F1"},{"id":"F2"}]`))
	f.Add(false, r.callback("1.5", `"subtype":"message_changed","message":{"user":"U1","ts":"1.2","text":"a","edited":{}}`))
	f.Add(false, r.callback("1.5", `"blocks":[{"type":"rich_text","elements":[{"type":"emoji","unicode":"1f4af-fe0f"}]}]`))
	f.Add(false, `{"type":"event_callback","event_id":"E","event":{"type":"member_left_channel","user":"U1","channel":"C1"}}`)
	f.Add(true, `payload={"type":"block_actions","user":{"id":"U1"},"container":{"channel_id":"C1","message_ts":"1.1"},"actions":[{"value":"t","action_ts":"1.2"}]}`)
	f.Add(true, `user_id=U1&channel_id=D1&trigger_id=1&text=month`)
	f.Fuzz(func(t *testing.T, isForm bool, body string) {
		r.inbox = inbox{}
		contentType := jsonType
		if isForm {
			contentType = formType
		}
		status := r.signed(contentType, body).Code
		events := r.inbox.take()
		if status != 200 && (status != 400 || len(events) > 0) {
			t.Fatalf("status %d, with %+v", status, events)
		}
		for _, e := range events {
			if e.Chat == "slack:" || e.From == "slack:" || e.Kind == chat.Message && e.At.IsZero() || !utf8.ValidString(e.Text) {
				t.Errorf("incomplete: %+v", e)
			}
		}
		r.signed(contentType, body)
		if len(r.inbox.take()) > 0 {
			t.Error("a repeat had a new key")
		}
	})
}

func FuzzTextArrivesAsTyped(f *testing.F) {
	r := newRig(f, fakeslack.Options{}).overHTTP()
	f.Add(lively)
	f.Add("@Ben &lt;&amp;gt; https://a.example/<x>&y|z")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.TrimSpace("a " + strings.ToValidUTF8(text, ""))
		if strings.Contains(text, "@Tuppence") || len(text) > 40_000 {
			t.Skip()
		}
		r.t = t
		r.say(text)
		if got := r.event(); got.Text != text || got.Addressed {
			t.Errorf("%q arrived as %+v", text, got)
		}
	})
}

func FuzzRepliesReadAsWritten(f *testing.F) {
	r := newRig(f, fakeslack.Options{})
	for seed := range uint64(100) {
		f.Add(seed, lively)
	}
	f.Fuzz(func(t *testing.T, seed uint64, outside string) {
		random := rand.New(rand.NewPCG(seed, 0))
		words := chat.Quote(outside)
		var reply chat.Reply
		for range random.IntN(8) {
			switch random.IntN(4) {
			case 0:
				reply.Gap()
			case 1:
				reply.AddTable(chat.Table{{words.String(), "1.00"}, {"Fun", "20.00"}})
			case 2:
				reply.Add(chat.Join("", chat.Text("<Total>").Bold(), words.Italic(), chat.Line{{Text: "tea 2", Use: chat.Typed}}))
			case 3:
				reply.Add(words)
			}
		}
		reply.Add(chat.Text("End"))
		if len(reply.String()) > 4000 {
			t.Skip()
		}
		r.t = t
		r.send(chat.Outgoing{Reply: reply})
		if got := r.shown(); got.Text != reply.String() || got.Live != nil {
			t.Errorf("got %q with %q live\nwant %q", got.Text, got.Live, reply)
		}
	})
}
