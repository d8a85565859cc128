package slack_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
)

func TestWhatPeopleType(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		r.Group("rome")
		for _, c := range []struct {
			typed, want string
			addressed   bool
		}{
			{"coffee 3.50", "coffee 3.50", false},
			{"milk 2\nbread 3", "milk 2\nbread 3", false},
			{"M&S <b> &amp; &lt;@U1&gt; 12", "M&S <b> &amp; &lt;@U1&gt; 12", false},
			{"hotel 240 #rome #paris", "hotel 240 #rome #paris", false},
			{"dinner 90 split with @Ben", "dinner 90 split with @Ben", false},
			{"book 9 https://shop.example/?a=1&b=2", "book 9 https://shop.example/?a=1&b=2", false},
			{"/month 2026-03", "month 2026-03", true},
			{"/tuppence coffee 3.50 #rome", "coffee 3.50 #rome", true},
			{"/tuppence claim AB-12", "claim AB-12", true},
			{"/tuppence", "/help", true},
			{" /tuppence month", "month", true},
			{"@Tuppence month", "month", true},
			{"@Tuppence: month", "month", true},
			{"coffee @Tuppence 3.50", "coffee 3.50", true},
			{"what did we spend @Tuppence", "what did we spend", true},
		} {
			id := r.say(c.typed)
			got := r.event()
			want := chat.Event{
				Key: got.Key, Kind: chat.Message, Chat: r.home, From: r.ana, At: got.At, Message: id, Text: c.want, Addressed: c.addressed,
				Commanded: strings.HasPrefix(c.typed, "/"),
			}
			if got != want || !got.At.Truncate(time.Second).Equal(noon) {
				t.Errorf("%q:\n got %+v\nwant %+v", c.typed, got, want)
			}
		}
		r.Post(fakes.Post{From: r.ben, Chat: r.Direct(r.ben), Text: "gift 80"})
		r.Post(fakes.Post{From: r.ben, Chat: r.Direct(r.ben), Text: "/month"})
		if got := r.events(); len(got) != 2 || !got[0].Direct || !got[1].Direct {
			t.Errorf("in a direct message: %+v", got)
		}
		if shown := r.Screen().Take(); len(shown) > 0 {
			t.Errorf("acknowledgements showed %+v", shown)
		}
	})
}

func TestWhatSlackSends(t *testing.T) {
	rich := func(elements string) string {
		return `"blocks":[{"type":"rich_text","elements":[` + elements + `]}]`
	}
	section := func(runs string) string { return `{"type":"rich_text_section","elements":[` + runs + `]}` }
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		_, rome := r.Group("rome").Split()
		for n, c := range []struct{ fields, want string }{
			{`"text":"hotel <#` + rome + `|>"`, "hotel #rome"},
			{`"text":"<http://amazon.de|amazon.de> 12 <mailto:a@b.example|a@b.example>"`, "amazon.de 12 a@b.example"},
			{`"text":"<!here> <!subteam^S1|@kids> <@U404> <@U405|cy>"`, "@here @kids @someone @cy"},
			{`"text":"*coffee* 3 :100:",` + rich(section(`{"type":"text","text":"coffee","style":{"bold":true}},
				{"type":"text","text":" <3 "},{"type":"emoji","name":"100","unicode":"1f4af"}`)), "coffee <3 💯"},
			{`"text":"tea ~3~ 4",` + rich(section(`{"type":"text","text":"tea "},
				{"type":"text","text":"3","style":{"strike":true}},{"type":"text","text":" 4"}`)), "tea ~3~ 4"},
			{`"text":"• milk 2\n• eggs 3",` + rich(`{"type":"rich_text_list","style":"bullet","elements":[`+
				section(`{"type":"text","text":"milk 2"}`)+`,`+section(`{"type":"text","text":"eggs 3"}`)+`]}`), "milk 2\neggs 3"},
			{`"text":"tea 2",` + rich(section(`{"type":"text","text":"tea"},{"type":"hologram"}`)), "tea 2"},
			{`"text":"tea 3","reply_count":"the library wants a number"`, "tea 3"},
			{`"text":"tea 4","subtype":"thread_broadcast"`, "tea 4"},
			{`"text":"tea 5","subtype":"channel_topic"`, ""},
			{`"text":"tea 6","bot_id":"B1"`, ""},
			{`"subtype":"message_changed","message":{"user":"U1","bot_id":"B1","ts":"1.1","text":"tea 7","edited":{}}`, ""},
		} {
			r.Deliver(fakeslack.EventsAPI, r.callback(fmt.Sprintf("1775736000.%06d", n), c.fields))
			var got string
			if events := r.events(); len(events) > 0 {
				got = only(t, events).Text
			}
			if got != c.want {
				t.Errorf("%s:\n got %q, want %q", c.fields, got, c.want)
			}
		}
		r.Deliver(fakeslack.EventsAPI, `{"type":"event_callback","event":{"type":"newly_invented","user":{"id":"U1"}}}`)
		r.Deliver(fakeslack.EventsAPI, `{"type":"app_rate_limited"}`)
		r.Deliver(fakeslack.Interactive, `{"type":"newly_invented"}`)
		if got := r.events(); len(got) > 0 {
			t.Errorf("unknown types gave %+v", got)
		}
	})
}

func TestAMentionIsOneEvent(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		parent := r.send(chat.Outgoing{Reply: card()})
		for range 2 { // The two copies come in either order.
			r.Post(fakes.Post{From: r.ana, Chat: r.home, Text: "/undo", ReplyTo: parent, File: &fakes.Upload{Kind: chat.Photo}})
			first := r.event()
			if twin := r.inbox.copies[len(r.inbox.copies)-1]; !reflect.DeepEqual(first, twin) || first.Text != "undo" {
				t.Errorf("the copies are\n%+v\n%+v", first, twin)
			}
		}
	})
}

func TestEdits(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		id := r.Post(fakes.Post{From: r.ana, Chat: r.home, Text: "coffee 3", At: noon, Mention: true})
		r.event()
		for _, text := range []string{"coffee 4", "coffee 3", "coffee 4"} {
			r.Touch(id)
			r.Edit(r.home, id, text)
			got := r.event()
			want := chat.Event{Key: got.Key, Kind: chat.Edit, Chat: r.home, From: r.ana, At: noon, Message: id, Text: text, Addressed: true}
			if got != want {
				t.Errorf("got %+v\nwant %+v", got, want)
			}
		}
		r.Delete(id)
		if got := r.events(); len(got) > 0 {
			t.Errorf("deleting gave %+v", got)
		}
	})
}

func TestThreadsAndTaps(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		bots, anas := r.send(chat.Outgoing{Reply: card()}), r.say("hello")
		r.event()
		r.Post(fakes.Post{From: r.ben, Chat: r.home, Text: "no, 4.50", ReplyTo: bots})
		if got := r.event(); got.Thread != string(bots) || got.ReplyTo != bots || !got.ToBot || !got.Addressed {
			t.Errorf("a reply to the bot: %+v", got)
		}
		r.Post(fakes.Post{From: r.ben, Chat: r.home, Text: "hi", ReplyTo: anas})
		if got := r.event(); got.Thread != string(anas) || got.ReplyTo != anas || got.ToBot || got.Addressed {
			t.Errorf("a reply to Ana: %+v", got)
		}

		inThread := r.send(chat.Outgoing{Reply: card(), Thread: string(anas)})
		for range 2 {
			r.Tap(r.ben, r.home, inThread, "yes-token")
			got := r.event()
			want := chat.Event{
				Key: got.Key, Kind: chat.Tap, Chat: r.home, Thread: string(anas), From: r.ben, Message: inThread, Token: "yes-token", TapID: got.TapID,
			}
			if got != want || got.TapID == "" || strings.Contains(got.Key, got.Token) {
				t.Errorf("got %+v\nwant %+v", got, want)
			}
		}
	})
}

func TestComingAndGoing(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		trip := r.Conversation("trip", fakeslack.Private, false)
		r.Invite(r.ana, trip)
		if got := r.event(); got.Kind != chat.Added || got.From != r.ana || got.Chat != trip {
			t.Errorf("got %+v", got)
		}
		r.Leave(r.ben, trip)
		r.Leave("slack:"+fakeslack.BotUser, trip)
		if got := r.event(); got.Kind != chat.Left || got.From != r.ben || got.Chat != trip {
			t.Errorf("got %+v", got)
		}
	})
}

func TestACommandWhereTheBotCannotAnswer(t *testing.T) {
	bothWays(t, fakeslack.Options{}, func(t *testing.T, r *rig) {
		for _, kind := range []fakeslack.Kind{fakeslack.Public, fakeslack.Private, fakeslack.GroupDirect, fakeslack.Direct} {
			r.Post(fakes.Post{From: r.ana, Chat: r.Conversation("without "+string(kind), kind, false), Text: "/month"})
			if events, note := r.events(), r.shown(); len(events) > 0 || !note.Note || !strings.Contains(note.Text, "nothing was done") {
				t.Errorf("%s: stored %+v and showed %+v", kind, events, note)
			}
		}
		r.Fail("conversations.info", fakeslack.Failure{Status: 500})
		r.say("/month")
		if event, note := r.event(), r.shown(); event.Text != "month" || !strings.Contains(note.Text, "If no answer appears") {
			t.Errorf("when Slack cannot say: stored %+v and showed %+v", event, note)
		}
	})
}
