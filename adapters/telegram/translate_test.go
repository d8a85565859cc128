package telegram

import (
	"encoding/json"
	"errors"
	"testing"
	"time"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/faketelegram"
)

func TestTheBotsNameIsTakenOut(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	for _, c := range []struct {
		typed, want string
		addressed   bool
	}{
		{"coffee 3.50", "coffee 3.50", false},
		{"/month", "/month", true},
		{"/month@TUPPENCEBOT 2026-03", "/month 2026-03", true},
		{"@TuppenceBot, month", "month", true},
		{"@TuppenceBot /month", "/month", true},
		{"🍕 12 @tuppencebot split", "🍕 12 split", true},
		{"@TuppenceBot2 ana@TuppenceBot.org", "@TuppenceBot2 ana@TuppenceBot.org", false},
		{"/ 2", "/ 2", false},
	} {
		w.say(c.typed)
		event := w.next()
		same(t, c.typed, event.Text, c.want)
		same(t, c.typed+" addressed", event.Addressed, c.addressed)
	}
	w.Inject("message", `{"from":{"id":5},"chat":{"id":-1},"text":"🍕 Tup 12","entities":[{"type":"text_mention","offset":3,"length":3,"user":{"id":7000001}}]}`)
	same(t, "a linked name", w.next().Text, "🍕 12")
}

func TestOnlyPeopleAreHeard(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	for _, fields := range []string{
		`"from":{"id":1087968824}`, `"from":{"id":136817688}`, `"from":{"id":777000}`, `"from":{"id":5,"is_bot":true}`,
		`"from":{"id":5},"sender_chat":{"id":-1}`, `"from":{"id":5},"is_automatic_forward":true`, `"from":null`, `"from":"odd"`,
	} {
		w.Inject("message", `{"message_id":1,"chat":{"id":-1},"text":"tea 2",`+fields+`}`)
	}
	w.Inject("channel_post", `{"message_id":1,"chat":{"id":-1},"text":"tea 2"}`)
	w.say("/month@OtherBot")
	w.say("a person")
	w.listen(w.adapter)
	same(t, "first heard", w.next().Text, "a person")
	w.until("all acknowledged", func() bool { return w.Unacknowledged() == 0 })
}

func TestMessageEditReplyAndTap(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	at := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	id := w.Post(fakes.Post{From: w.ana, Chat: w.home, Text: "tea 2", At: at})
	want := chat.Event{Key: "telegram:7000001:500000", Kind: chat.Message, Chat: w.home, From: "telegram:1001", Name: "Ana", At: at, Message: id, Text: "tea 2"}
	same(t, "message", w.next(), want)
	w.Edit(w.home, id, "tea 3")
	want.Key, want.Kind, want.Text = "telegram:7000001:500001", chat.Edit, "tea 3"
	same(t, "edit", w.next(), want)

	cardID, _ := w.send(chat.Outgoing{Reply: card("tea")})
	w.Post(fakes.Post{From: w.ana, Chat: w.home, Text: "no, 4", ReplyTo: cardID})
	if e := w.next(); e.ReplyTo != cardID || !e.ToBot || !e.Addressed {
		t.Errorf("reply: %+v", e)
	}
	for range 2 { // The second time, the card is inaccessible.
		w.Tap(w.ana, w.home, cardID, "yes")
		if e := w.next(); e.Kind != chat.Tap || e.Message != cardID || e.Token != "yes" || e.Chat != w.home || e.TapID == "" {
			t.Errorf("tap: %+v", e)
		}
		w.Delete(w.home, cardID)
	}
	w.Inject("callback_query", `{"id":"9","from":{"id":1001},"data":"yes"}`)
	same(t, "a tap with no card", w.next().Chat, w.Direct(w.ana))
}

func TestTopics(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	forum := w.Forum("Big")
	thread, opening := w.Topic(forum, "Money")
	w.PostInTopic(fakes.Post{From: w.ana, Chat: forum, Text: "tea 2"}, thread)
	if e := w.next(); e.Thread != thread || e.ReplyTo != "" {
		t.Errorf("in a topic: %+v", e)
	}
	out := chat.Outgoing{Chat: forum, Thread: thread, Reply: card("tea")}
	_, shown := w.send(out)
	same(t, "thread", shown[0].Thread, thread)
	w.Delete(forum, opening)
	_, shown = w.send(out)
	same(t, "thread once deleted", shown[0].Thread, "")
}

func TestAddedMovedAndLeft(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	oldCard, _ := w.send(chat.Outgoing{Reply: card("old")})
	w.AddBot(w.ana, w.home)
	w.PromoteBot(w.ana, w.home)
	same(t, "kind", w.next().Kind, chat.Added)
	moved := w.Migrate(w.ana, w.home)
	for range 2 {
		if e := w.next(); e.Kind != chat.Moved || e.Chat != w.home || e.NewChat != moved || e.From != "" {
			t.Errorf("moved: %+v", e)
		}
	}
	_, err := w.adapter.Send(t.Context(), chat.Outgoing{Chat: w.home, Reply: card("tea")})
	if to, ok := errors.AsType[*chat.MovedError](err); !ok || to.To != moved {
		t.Errorf("to the old chat: %v", err)
	}
	edits := w.Calls("editMessageText")
	newCard, _ := w.send(chat.Outgoing{Chat: moved, Reply: card("new"), Replace: oldCard})
	same(t, "edits by a number from the old chat", w.Calls("editMessageText"), edits)
	w.Post(fakes.Post{From: w.ana, Chat: moved, Text: "4", ReplyTo: newCard})
	same(t, "a thread of replies is no topic", w.next().Thread, "")
	w.Leave(w.ana, moved)
	if e := w.next(); e.Kind != chat.Left || e.From != w.ana {
		t.Errorf("left: %+v", e)
	}
}

func TestPrivacyModeAndLookups(t *testing.T) {
	w := newWorld(t, faketelegram.Options{Privacy: true})
	w.listen(w.adapter)
	for _, want := range []string{"/start", "tea 2"} {
		hears, err := w.adapter.Hears(t.Context(), w.home)
		if err != nil || hears != (want == "tea 2") {
			t.Errorf("hears: %v, %v", hears, err)
		}
		w.say("tea 2")
		w.say("/start@TuppenceBot")
		same(t, "first heard", w.next().Text, want)
		w.PromoteBot(w.ana, w.home)
	}
	link, _ := w.adapter.ClaimLink(t.Context(), "AB-12")
	same(t, "link", link, "https://t.me/TuppenceBot?start=AB-12")
	name, _ := w.adapter.Name(t.Context(), w.ana)
	same(t, "name", name, "Ana")
}

func TestAttachments(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	for _, c := range []struct {
		sent, want chat.AttachmentKind
		data       string
	}{{chat.Photo, chat.Photo, png}, {chat.Document, chat.Photo, png}, {chat.Document, chat.Document, "a,b"}, {chat.Voice, chat.Voice, "OggS"}} {
		w.Post(fakes.Post{From: w.ana, Chat: w.home, Text: "lunch", Mention: true, File: &fakes.Upload{Kind: c.sent, Name: "f", Data: []byte(c.data)}})
		e := w.next()
		data, err := w.adapter.Download(t.Context(), *e.Attachment, int64(len(c.data)))
		if err != nil || string(data) != c.data || e.Attachment.Kind != c.want || e.Text != "lunch" {
			t.Errorf("%s: %+v, %q, %v", c.sent, e, data, err)
		}
		_, err = w.adapter.Download(t.Context(), chat.Attachment{Ref: e.Attachment.Ref}, int64(len(c.data))-1)
		same(t, "past the limit, with no size claimed", err, chat.ErrTooBig)
	}
	w.Post(fakes.Post{From: w.ana, Chat: w.home, File: &fakes.Upload{Kind: chat.Voice, Data: make([]byte, 21<<20)}})
	_, err := w.adapter.Download(t.Context(), *w.next().Attachment, 1<<30)
	same(t, "past Telegram's limit", err, chat.ErrTooBig)
}

func FuzzTranslate(f *testing.F) {
	f.Add(`{"update_id":1,"message":{"from":{"id":5},"chat":{"id":-1},"date":9999999999999,"text":"/a@Bot 🍕 @bot","entities":[{"type":"text_mention","offset":8,"length":1,"user":{"id":7}}]}}`)
	f.Add(`{"update_id":1,"edited_message":{"from":{"id":5},"chat":{"id":5},"photo":[{"width":1}],"reply_to_message":{}}}`)
	f.Add(`{"update_id":1,"callback_query":{"from":{"id":5},"message":null},"my_chat_member":{}}`)
	f.Fuzz(func(t *testing.T, body string) {
		var u update
		if json.Unmarshal([]byte(body), &u) != nil {
			return
		}
		if e, ok := (&self{7, "Bot"}).translate(u); ok {
			_, err := json.Marshal(e)
			if err != nil || e.Key == "" || e.Chat == "" || (e.From == "") != (e.Kind == chat.Moved) || !utf8.ValidString(e.Text) {
				t.Errorf("%+v, %v", e, err)
			}
		}
	})
}
