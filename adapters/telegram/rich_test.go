package telegram

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/faketelegram"
)

func TestARichMessageIsReadAsLines(t *testing.T) {
	var m richMessage
	err := json.Unmarshal([]byte(`{"blocks":[
		{"type":"paragraph","text":["coffee ",{"type":"bold","text":{"type":"italic","text":"3.50"}},{"type":"custom_emoji","alternative_text":"☕"}]},
		{"type":"divider"},
		{"type":"list","items":[{"label":"1.","value":1,"blocks":[{"type":"paragraph","text":"milk 2"}]}]},
		{"type":"table","cells":[[{"text":"bread"},{"text":"3"}]]},
		{"type":"details","summary":"eggs 4","blocks":[{"type":"photo","photo":[{"file_id":"p"}],"caption":{"text":"tea 5"}}]},
		{"type":"not_invented_yet","text":7}
	]}`), &m)
	text, photo := m.flatten()
	if err != nil || text != "coffee 3.50☕\nmilk 2\nbread 3\neggs 4\ntea 5" || len(photo) != 1 {
		t.Errorf("got %q, %v, %v", text, photo, err)
	}
}

func TestOnlyARealInvitationToASupergroupCounts(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	moved := w.Migrate(w.ana, w.home)
	w.AddBot(w.ana, moved)
	w.Leave(w.ana, moved)
	for _, want := range []chat.EventKind{chat.Moved, chat.Moved, chat.Added, chat.Left} {
		same(t, "kind", w.next().Kind, want)
	}
}

func FuzzRichMessage(f *testing.F) {
	f.Add([]byte(`{"blocks":[{"text":["a",{"text":"b"},null],"items":[{"blocks":[{"cells":[[{"text":"c"}]]}]}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var m richMessage
		if json.Unmarshal(data, &m) != nil {
			return
		}
		if text, _ := m.flatten(); !utf8.ValidString(text) {
			t.Errorf("got %q", text)
		}
	})
}
