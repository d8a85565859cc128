package telegram

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/faketelegram"
)

func TestOrdinaryCardsLookClean(t *testing.T) {
	reply := chat.Say(
		chat.Quote("M&S 3.50, and/or #214 @ $5. Café").Bold(),
		chat.Join(" ", chat.Line{{Text: "/undo", Use: chat.Typed}}, chat.Line{{Text: "/undo 4", Use: chat.Typed}}, chat.Quote("a.com").Bold()),
	)
	reply.AddTable(chat.Table{{"<Fun>", "1"}, {"Tea", "20"}})
	reply.Add(chat.Text("End").Italic())
	same(t, "html", render(reply.Blocks)[0].html, "<b>M&amp;S 3.50, and/or #214 @ $5. Café</b>\n"+
		"/undo <code>/undo 4</code> <code>a.com</code>\n<pre>&lt;Fun&gt;   1\nTea    20</pre>\n<i>End</i>")
}

var linkable = []string{
	"/undo", "@ana_b", "#rome", "$USD", "shop.com", "https://localhost", "tg://resolve", "a@b.org", "10.0.0.1", "+447700900123", "пример.рф", "@\u030aana",
}

func TestOutsideTextIsNeverLive(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	for _, text := range linkable {
		_, shown := w.send(chat.Outgoing{Reply: chat.Say(chat.Text(text))})
		same(t, text+" live in the bot's own words", len(shown[0].Live), 1)
		letters := []rune(text)
		for cut := 1; cut < len(letters); cut++ {
			head, tail := string(letters[:cut]), string(letters[cut:])
			w.checkHarmless(chat.Say(slices.Concat(chat.Text(head), chat.Quote(tail)), slices.Concat(chat.Quote(head), chat.Text(tail))))
		}
	}
	w.checkHarmless(chat.Say(chat.Quote(strings.Repeat("a", maxTextUnits) + "/undo")))
	w.checkHarmless(chat.Say(slices.Repeat([]chat.Line{chat.Quote("/undo")}, 250)...))
}

// checkHarmless sends a reply, all of which must be shown and none of which may be live.
func (w *world) checkHarmless(reply chat.Reply) {
	w.t.Helper()
	ink := func(text string) string {
		return strings.Map(func(r rune) rune {
			if !isVisible(r) || strings.ContainsRune("\u030a\u0333\u033f\u202a\u202b\u202c\u202d\u202e", r) {
				return -1
			}
			return r
		}, strings.ToValidUTF8(text, "\uFFFD"))
	}
	_, shown := w.send(chat.Outgoing{Reply: reply})
	var seen strings.Builder
	for _, s := range shown {
		seen.WriteString(s.Text)
		if len(s.Live) > 0 {
			w.t.Fatalf("live: %q", s.Live)
		}
	}
	if ink(seen.String()) != ink(reply.String()) {
		w.t.Fatalf("text was lost or changed: %.200q", seen.String())
	}
}

// mixedReply scatters text over spans, lines and tables.
func mixedReply(text string, seed uint64) chat.Reply {
	random := rand.New(rand.NewPCG(seed, 0))
	reply := chat.Say(chat.Text("Start"))
	for range random.IntN(8) {
		var line chat.Line
		for range random.IntN(1 << random.IntN(8)) {
			part := text[random.IntN(len(text)+1):]
			part = strings.ToValidUTF8(part[:random.IntN(min(len(part), 40)+1)], "?")
			line = append(line, chat.Span{Text: strings.Repeat(part, 1+random.IntN(1<<random.IntN(6))), Use: chat.Outside, Bold: random.IntN(2) == 0})
		}
		reply.Add(line)
		reply.AddTable(slices.Repeat(chat.Table{{text[:min(len(text), 50)], "1"}}, random.IntN(2)*random.IntN(150)))
	}
	return reply
}

func FuzzSplitting(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(strings.Join(linkable, " 🍕<&a/b "), seed)
		f.Add("plain words and/or 🍕 more\nof them\xff", seed)
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		newWorld(t, faketelegram.Options{SkipSpec: true}).checkHarmless(mixedReply(text, seed))
	})
}
