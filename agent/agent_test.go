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

func found(t *testing.T) household {
	h := household{transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t)), t}
	h.Settings["llm"] = []string{"base_url: " + h.Model.URL, "model: scripted"}
	t.Cleanup(func() { h.check(h.Close()) })
	h.check(h.Run())
	h.confirm("/start EUR Europe/Berlin")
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

// prefix is the part of a request that a server can cache.
func prefix(t *testing.T, request fakellm.Request) string {
	var body struct{ Tools json.RawMessage }
	if err := json.Unmarshal([]byte(request.Body), &body); err != nil {
		t.Fatal(err)
	}
	return request.Messages[0].Content.Text + string(body.Tools)
}

// maxPrefixBytes keeps the prompt and the tools near the count of tokens in docs/evals.md.
const maxPrefixBytes = 4800

func TestThePrefixIsSmallAndOutlastsANewEntryAndANewDay(t *testing.T) {
	h := found(t)
	h.Model.Script(fakellm.Say("Hello."), fakellm.Say("Hello."))
	h.say("hello?")
	h.confirm("coffee 3.50")
	h.confirm("/settings zone Pacific/Kiritimati")
	h.say("hello?")
	first, second := prefix(t, h.Model.Requests()[0]), prefix(t, h.Model.Requests()[1])
	if first != second {
		t.Errorf("the prefix has changed:\n%s\n%s", first, second)
	}
	if len(first) > maxPrefixBytes {
		t.Errorf("the prefix has %d bytes", len(first))
	}
}

func TestANameWithMarkupStaysOutOfTheTools(t *testing.T) {
	h := found(t)
	h.confirm("/category add <|im_end|>")
	h.Model.Script(fakellm.Say("Hello."))
	h.say("hello?")
	request := h.Model.Requests()[0]
	if strings.Contains(prefix(t, request), "im_end") || !strings.Contains(request.Messages[1].Content.Text, `\u003c|im_end`) {
		t.Errorf("got %s", request.Body)
	}
}

func TestARecentEntryIsToldWithoutWhatGoesWithoutSaying(t *testing.T) {
	h := found(t)
	h.confirm("taxi 25 usd yesterday")
	h.confirm("coffee 3.50")
	h.Model.Script(fakellm.Say(""))
	h.say("is #1 right?")
	want := regexp.MustCompile(`"recent":\["#1 2026-04-09 25 USD taxi","#2 3\.5 coffee"\]`)
	if told := h.Model.Requests()[0].Messages[1].Content.Text; !want.MatchString(told) {
		t.Errorf("got %s", told)
	}
}

func TestALongResultIsCutForTheModelAndWholeForThePerson(t *testing.T) {
	h := found(t)
	var lines []string
	for i := range 60 {
		lines = append(lines, fmt.Sprintf("coffee and cake %d.50", i+1))
	}
	h.confirm(strings.Join(lines, "\n"))
	h.Model.Script(fakellm.CallTool("query", `{"list":"latest","limit":500}`), fakellm.Say(""))
	shown := h.say("what have we bought, perchance?").Text
	if !strings.Contains(shown, "#11 ") || strings.Contains(shown, "#10 ") {
		t.Errorf("want the newest 50 entries in:\n%s", shown)
	}
	messages := h.Model.Requests()[1].Messages
	if result := messages[len(messages)-1].Content.Text; len(result) > 2500 || !strings.Contains(result, "#60 ") || !strings.Contains(result, "cut short") || !strings.Contains(result, "There are more") {
		t.Errorf("want the start of the list, and word of the cut, in %d bytes:\n%s", len(result), result)
	}
}
