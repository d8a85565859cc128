package llm

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sashabaranov/go-openai"

	"tuppence/internal/testing/fakes/fakellm"
)

func start(t *testing.T, answers ...fakellm.Answer) (*fakellm.Server, Options) {
	fake := fakellm.New()
	fake.Script(answers...)
	t.Cleanup(func() {
		fake.Close()
		if refusals := fake.Refusals(); len(refusals) > 0 {
			t.Errorf("the server refused: %q", refusals)
		}
	})
	return fake, Options{Server: Server{BaseURL: fake.URL, APIKey: "hush-key", Model: "m"}, MaxTokens: 500}
}

func question() Request {
	return Request{
		Messages: []Message{{Role: User, Text: "hush money 12"}},
		Tools: []Tool{{Name: "propose_expense", Schema: json.RawMessage(
			`{"type":"object","properties":{"z":{"type":"string"},"a":{"type":"string"}},"required":["z","a"],"additionalProperties":false}`)}},
	}
}

func complete(t *testing.T, chat *Chat, request Request) Reply {
	t.Helper()
	reply, err := chat.Complete(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestOddCallsCanBeAnsweredAndReplayed(t *testing.T) {
	fake, options := start(t, fakellm.Answer{Calls: []fakellm.Call{
		{Name: "f", Arguments: `{"a":"1"}`, ID: "same", Signature: "first"},
		{Name: "f", Arguments: `{"a":12345678901234567.10}`, AsObject: true, NoID: true, Signature: "second"},
		{Name: "f", NoID: true},
		{Name: "f", Arguments: `{"a":"1`, ID: "twice"},
		{Name: "f", Arguments: `[1]`, AsObject: true, ID: "twice"},
		{Arguments: `{"a":"1"}`},
	}}, fakellm.Say("done"))
	options.Temperature = new(float32(0))
	request := question()
	reply := complete(t, NewChat(options), request)
	want := []string{`{"a":"1"}`, `{"a":12345678901234567.10}`, `{}`, `{}`, `{}`, `{}`}
	if len(reply.Calls) != len(want) || reply.Usage != (Usage{100, 20}) || reply.CutOff {
		t.Fatalf("got %+v", reply)
	}
	request.Messages = append(request.Messages, Message{Role: Assistant}, reply.Message)
	for i, call := range reply.Calls {
		if string(call.Arguments) != want[i] || call.Broken != (i >= 3) {
			t.Errorf("call %d is %s, broken %v", i, call.Arguments, call.Broken)
		}
		request.Messages = append(request.Messages, call.Result(""))
	}
	// Calls are stored in a conversation's history, and may be sent by another process.
	stored, _ := json.Marshal(reply.Calls)
	request.Messages[2].Calls = nil
	if err := json.Unmarshal(stored, &request.Messages[2].Calls); err != nil {
		t.Fatal(err)
	}
	if reply := complete(t, NewChat(options), request); reply.Text != "done" {
		t.Errorf("got %+v", reply)
	}
	sent := fake.Requests()[1]
	if sent.Messages[1].Calls[1].Extra.Google.Signature != "second" || sent.Temperature == nil || *sent.Temperature != 0 ||
		string(sent.Tools[0].Function.Parameters) != string(request.Tools[0].Schema) {
		t.Errorf("sent %s", sent.Body)
	}
}

func TestACutOffCallIsBroken(t *testing.T) {
	answer := fakellm.CallTool("f", `{"amount":"12"}`)
	answer.Finish = "length"
	_, options := start(t, answer)
	if call := complete(t, NewChat(options), question()).Calls[0]; !call.Broken || string(call.Arguments) != "{}" {
		t.Errorf("got %+v", call)
	}
}

func TestOnlySpeechIsText(t *testing.T) {
	for _, c := range []struct {
		content, want string
		asText        bool
	}{
		{"<think>propose_expense(12)?</think>\nWhich account?", "Which account?", false},
		{"<think>still thinking", "", false},
		{`Food is "Groceries" (see /month).`, `Food is "Groceries" (see /month).`, false},
		{`<tool_call>{"name":"x"}</tool_call>`, "", true},
		{`Sure: {"name": "propose_expense", "arguments": {}}`, "", true},
		{"```json\n[{\"amount\": \"12\"}]\n```", "", true},
		{`[propose_expense(amount="12")]`, "", true},
	} {
		_, options := start(t, fakellm.Say(c.content))
		if reply := complete(t, NewChat(options), question()); reply.Text != c.want || reply.CallAsText != c.asText || len(reply.Calls) > 0 {
			t.Errorf("%q gave %+v", c.content, reply)
		}
	}
}

func TestLearnsWhatTheServerRefuses(t *testing.T) {
	fake, options := start(t)
	fake.Otherwise(fakellm.Say("ok"))
	chat, request := NewChat(options), question()
	request.RequireTool = true
	complete(t, chat, request)
	if sent := fake.Requests()[0]; sent.ToolChoice != "required" || sent.MaxTokens != 500 || *sent.Temperature != lowTemperature {
		t.Errorf("sent %s", sent.Body)
	}
	fake.Act(fakellm.Quirks{RefuseRequired: true, RefuseMaxTokens: true, RefuseTemperature: true})
	complete(t, chat, request)
	complete(t, chat, request)
	if sent := fake.Requests(); len(sent) != 6 || sent[5].ToolChoice != "" || sent[5].MaxCompletionTokens != 500 || sent[5].Temperature != nil {
		t.Errorf("%d requests, the last %s", len(sent), sent[len(sent)-1].Body)
	}
}

func TestAChosenTemperatureIsNotDropped(t *testing.T) {
	fake, options := start(t)
	fake.Act(fakellm.Quirks{RefuseTemperature: true})
	options.Temperature = new(float32(0.5))
	if _, err := NewChat(options).Complete(t.Context(), question()); err == nil || !strings.Contains(err.Error(), "temperature") {
		t.Errorf("got %v", err)
	}
}

func TestOpenRoutersSignaturesGoBack(t *testing.T) {
	_, options := start(t, fakellm.Answer{SignInDetails: true, Calls: []fakellm.Call{{Name: "f", Signature: "sealed"}}}, fakellm.Say("done"))
	chat, request := NewChat(options), question()
	reply := complete(t, chat, request)
	request.Messages = append(request.Messages, reply.Message, reply.Calls[0].Result("12"))
	if reply := complete(t, chat, request); reply.Text != "done" {
		t.Errorf("got %+v", reply)
	}
}

func TestReasoningModels(t *testing.T) {
	fake, options := start(t, fakellm.Say("ok"))
	options.Model = openai.GPT6Luna
	complete(t, NewChat(options), question())
	if sent := fake.Requests()[0]; sent.MaxCompletionTokens != 500 || sent.ReasoningEffort != "none" {
		t.Errorf("sent %s", sent.Body)
	}
	options.Model = openai.GPT6Astra
	if _, err := NewChat(options).Complete(t.Context(), question()); !errors.Is(err, openai.ErrReasoningToolsRequireResponses) {
		t.Errorf("got %v", err)
	}
}

func TestFailuresAreTypedAndSayNothingPrivate(t *testing.T) {
	for name, c := range map[string]struct {
		answer   fakellm.Answer
		want     Kind
		requests int
	}{
		"bad key":         {fakellm.Fail(401, "hush-key"), Unauthorised, 1},
		"bad Gemini key":  {fakellm.Fail(400, "hush: Please pass a valid API key."), Unauthorised, 1},
		"array body":      {fakellm.Answer{Status: 400, Body: `[{"error":{"message":"hush"}}]`}, Refused, 1},
		"down":            {fakellm.Answer{Status: 502, Body: "<html>hush"}, Failed, 3},
		"cannot see":      {fakellm.Fail(500, "hush: you may need to provide the mmproj"), Refused, 1},
		"200 with a code": {fakellm.FailWith200(402, "hush"), Refused, 1},
		"200 with text":   {fakellm.Answer{Body: `{"error":"hush"}`}, Failed, 3},
		"failed midway":   {fakellm.Answer{Text: "hush", Finish: "error"}, Failed, 3},
		"no choices":      {fakellm.Answer{Body: `{"choices":[]}`}, Unreadable, 1},
		"not JSON":        {fakellm.Answer{Body: "hush"}, Unreadable, 1},
		"huge":            {fakellm.Say(strings.Repeat("hush", maxAnswerBytes/4)), TooLarge, 1},
		"long wait":       {fakellm.Answer{Status: 429, RetryAfter: "3600"}, Busy, 1},
		"wait by date":    {fakellm.Answer{Status: 429, RetryAfter: "Fri, 01 Jan 2100 00:00:00 GMT"}, Busy, 1},
		"no credit":       {fakellm.Fail(429, "insufficient_quota"), Busy, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fake, options := start(t)
			fake.Otherwise(c.answer)
			_, err := NewChat(options).Complete(t.Context(), question())
			failure, ok := errors.AsType[*Error](err)
			if !ok || failure.Kind != c.want || strings.Contains(err.Error(), "hush") || len(fake.Requests()) != c.requests {
				t.Errorf("got %v after %d requests", err, len(fake.Requests()))
			}
		})
	}
}

func TestRetriesThenGivesUpAtTheDeadline(t *testing.T) {
	_, options := start(t, fakellm.Answer{Status: 429, RetryAfter: "0.01"}, fakellm.Say("ok"), fakellm.Answer{Delay: time.Hour})
	if reply := complete(t, NewChat(options), question()); reply.Text != "ok" {
		t.Errorf("got %+v", reply)
	}
	options.Timeout = 20 * time.Millisecond
	if _, err := NewChat(options).Complete(t.Context(), question()); loggable(err).Kind != TimedOut {
		t.Errorf("got %v", err)
	}
}

func TestSendsAPicture(t *testing.T) {
	fake, options := start(t, fakellm.Say("a receipt"))
	picture, err := NewImage(cameraFile(t, 8, 4, 1))
	if err != nil {
		t.Fatal(err)
	}
	complete(t, NewChat(options), Request{RequireTool: true, Messages: []Message{{Role: User, Text: "what?", Image: picture}}})
	if got := fake.Requests()[0].Messages[0].Content; got.Text != "what?" || !strings.HasPrefix(got.Images[0], "data:image/jpeg;base64,/9j/") {
		t.Errorf("sent %+v", got)
	}
}

func TestTranscribes(t *testing.T) {
	fake, options := start(t, fakellm.Fail(503, "busy"), fakellm.Say(" coffee 3.50\n"), fakellm.Answer{Body: "{}"})
	fake.Act(fakellm.Quirks{Key: "hush-key"})
	speech := NewSpeech(options.Server)
	text, err := speech.Transcribe(t.Context(), []byte("OggS"))
	if err != nil || text != "coffee 3.50" || string(fake.Requests()[1].Audio) != "OggS" {
		t.Errorf("got %q, %v", text, err)
	}
	if _, err = speech.Transcribe(t.Context(), []byte("OggS")); err == nil {
		t.Error("an answer with no text passed for silence")
	}
}

func TestARecordingIsNamedByItsContent(t *testing.T) {
	for want, audio := range map[string]string{
		"voice.ogg":  "OggS\x00\x02" + strings.Repeat("\x00", 22) + "OpusHead\x01\x01",
		"voice.mp4":  "\x00\x00\x00\x18ftypiso5\x00\x00\x00\x01iso5dash",
		"voice.m4a":  "\x00\x00\x00\x18ftypM4A \x00\x00\x00\x00M4A isom",
		"voice.webm": "\x1A\x45\xDF\xA3\x9F\x42\x86\x81\x01\x42\x82\x84webm\x42\x87\x81\x04",
		"voice.wav":  "RIFF\x24\x00\x00\x00WAVEfmt ",
		"voice.flac": "fLaC\x00\x00\x00\x22",
	} {
		fake, options := start(t, fakellm.Say("ok"))
		_, err := NewSpeech(options.Server).Transcribe(t.Context(), []byte(audio))
		if got := fake.Requests()[0].FileName; err != nil || got != want {
			t.Errorf("want %s, got %s, %v", want, got, err)
		}
	}
}

func TestOnlyNewerGeminiModelsKeepTheirOwnTemperature(t *testing.T) {
	for model, keeps := range map[string]bool{
		"gemini-3-pro-preview": true, "google/gemini-3.1-flash": true, "gemini-flash-latest": true, "gemini-2.5-flash": false, "gemma-3-4b": false,
	} {
		fake, options := start(t, fakellm.Say("ok"), fakellm.Say("ok"))
		options.Model = model
		complete(t, NewChat(options), question())
		options.Temperature = new(float32(0.5))
		complete(t, NewChat(options), question())
		if sent := fake.Requests(); (sent[0].Temperature == nil) != keeps || *sent[1].Temperature != 0.5 {
			t.Errorf("sent %s\nand %s", sent[0].Body, sent[1].Body)
		}
	}
}

func TestALoweredLimitIsForgottenOnceItCutsAnAnswerOff(t *testing.T) {
	fake, options := start(t, fakellm.Say("ok"), fakellm.Answer{Text: "o", Finish: "length"}, fakellm.Say("ok"))
	options.MaxTokens = 4096
	chat := NewChat(options)
	fake.Act(fakellm.Quirks{MaxAnswerTokens: 1500})
	complete(t, chat, question())
	fake.Act(fakellm.Quirks{})
	complete(t, chat, question())
	complete(t, chat, question())
	var limits []int
	for _, sent := range fake.Requests() {
		limits = append(limits, sent.MaxTokens)
	}
	if want := []int{4096, 2048, 1024, 1024, 4096}; !slices.Equal(limits, want) {
		t.Errorf("got %v, want %v", limits, want)
	}
}

func TestAChosenEffortIsNotReplaced(t *testing.T) {
	fake, options := start(t)
	fake.Act(fakellm.Quirks{ToolsNeedNoReasoning: true})
	options.ReasoningEffort = "low"
	if _, err := NewChat(options).Complete(t.Context(), question()); err == nil || len(fake.Requests()) != 1 {
		t.Errorf("got %v after %d requests", err, len(fake.Requests()))
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add([]byte(`{"choices":[{"message":{"content":"x","tool_calls":[null,{"id":"","function":{"name":"f","arguments":{"a":1}},"extra_content":{}}]}}]}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		var dropped droppedFields
		var response openai.ChatCompletionResponse
		patched, err := dropped.patchAnswer(body)
		if err != nil || json.Unmarshal(patched, &response) != nil || len(response.Choices) == 0 {
			return
		}
		for _, call := range readReply(response, dropped, question().Tools).Calls {
			if call.ID == "" || call.Name == "" || !isObject(string(call.Arguments)) {
				t.Errorf("got %+v", call)
			}
		}
	})
}
