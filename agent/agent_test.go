package agent_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
)

// household is Ana, in her direct messages with a bot that has a model.
type household struct {
	*transcript.World
	t *testing.T
}

func found(t *testing.T, start string) household {
	h := household{transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t)), t}
	h.Settings["llm"] = []string{"base_url: " + h.Model.URL, "model: scripted"}
	t.Cleanup(func() { h.check(h.Close()) })
	h.check(h.Run())
	h.confirm(start)
	return h
}

func (h household) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h household) say(text string) fakes.Shown {
	ana := h.Platform.Person("Ana")
	h.Platform.Post(fakes.Post{From: ana, Chat: h.Platform.Direct(ana), Text: text, At: h.Now()})
	shown, err := h.Settle()
	h.check(err)
	return shown[len(shown)-1]
}

func (h household) confirm(text string) {
	card := h.say(text)
	h.Platform.Tap(h.Platform.Person("Ana"), card.Chat, card.Message, card.Buttons[0].Token)
	_, err := h.Settle()
	h.check(err)
}

// prefix is the part of a request that comes before the household's facts.
func prefix(t *testing.T, request fakellm.Request) string {
	var body struct{ Tools json.RawMessage }
	if err := json.Unmarshal([]byte(request.Body), &body); err != nil {
		t.Fatal(err)
	}
	instructions, _, _ := strings.Cut(request.Messages[0].Content.Text, "Household (data)")
	return string(body.Tools) + instructions
}

// maxPrefixBytes keeps a request under 2,500 tokens by SmolLM2's tokeniser, once a chat template has spaced
// the tools out and added its own words, and a new household's facts and three correctable entries follow.
const maxPrefixBytes = 6900

func TestThePrefixIsSmallAndTheSameForEveryone(t *testing.T) {
	var prefixes []string
	for _, start := range []string{"/start EUR Europe/Berlin", "/start JPY Asia/Tokyo"} {
		h := found(t, start)
		h.Model.Script(fakellm.Say("Hello."))
		h.say("hello?")
		prefixes = append(prefixes, prefix(t, h.Model.Requests()[0]))
	}
	if prefixes[0] != prefixes[1] {
		t.Errorf("two households have different prefixes:\n%s\n%s", prefixes[0], prefixes[1])
	}
	if size := len(prefixes[0]); size > maxPrefixBytes {
		t.Errorf("the prefix has %d bytes", size)
	}
}

func TestACorrectableEntryIsToldWithoutWhatGoesWithoutSaying(t *testing.T) {
	h := found(t, "/start EUR Europe/Berlin")
	h.confirm("taxi 25 usd yesterday")
	h.confirm("coffee 3.50")
	h.Model.Script(fakellm.Say(""))
	h.say("is #1 right?")
	want := regexp.MustCompile(`"correctable":\["[0-9a-f-]{36} v1 #1 2026-04-09 25 USD taxi","[0-9a-f-]{36} v1 3\.5 coffee"\]`)
	if told := h.Model.Requests()[0].Messages[0].Content.Text; !want.MatchString(told) {
		t.Errorf("got %s", told)
	}
}

func TestALongResultIsCutForTheModelAndWholeForThePerson(t *testing.T) {
	h := found(t, "/start EUR Europe/Berlin")
	var lines []string
	for i := range 60 {
		lines = append(lines, fmt.Sprintf("coffee and cake %d.50", i+1))
	}
	h.confirm(strings.Join(lines, "\n"))
	h.Model.Script(fakellm.CallTool("list_transactions", `{"limit":500}`), fakellm.Say(""))
	shown := h.say("what have we bought, perchance?").Text
	if !strings.Contains(shown, "#11 ") || strings.Contains(shown, "#10 ") || !strings.Contains(shown, "There are more") {
		t.Errorf("want the newest 50 entries, and word of more, in:\n%s", shown)
	}
	messages := h.Model.Requests()[1].Messages
	if result := messages[len(messages)-1].Content.Text; len(result) > 2500 || !strings.Contains(result, "#60 ") || !strings.Contains(result, "cut short") {
		t.Errorf("want the start of the list, and word of the cut, in %d bytes:\n%s", len(result), result)
	}
}
