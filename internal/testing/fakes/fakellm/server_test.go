package fakellm

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
)

func wantRefusal(t *testing.T, path, contentType string, body io.Reader, want string) {
	t.Helper()
	s := New()
	defer s.Close()
	s.Script(Say("hello"))
	s.signatures["signed"] = "abc"
	response, err := http.Post(s.URL+path, contentType, body)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if got := strings.Join(s.Refusals(), ";"); response.StatusCode != 400 || !strings.Contains(got, want) || s.Unused() != 1 {
		t.Errorf("got %d %q, want %q", response.StatusCode, got, want)
	}
}

func TestRefusesWhatRealServersDo(t *testing.T) {
	call := func(id, arguments string) string {
		return `"messages":[{"role":"assistant","tool_calls":[{"id":"` + id + `","function":{"name":"f","arguments":"` + arguments + `"}}]}`
	}
	tool := func(schema string) string {
		return `"messages":[{"role":"user","content":"hi"}],"tools":[{"function":{"name":"f","parameters":{"type":"object"` + schema + `}}}]`
	}
	for fields, want := range map[string]string{
		call("a", "{}") + `]`: "unanswered",
		call("a", "{}") + `,{"role":"user","content":"x"},{"role":"tool","tool_call_id":"a","content":"x"}]`: "unanswered",
		call("a", "{}") + `,{"role":"tool","tool_call_id":"b","content":"x"}]`:                               "no open tool call",
		call("a", "{}") + `,{"role":"tool","tool_call_id":"a"}]`:                                             "no content",
		call("a", "{") + `]`:       "invalid tool call",
		call("", "{}") + `]`:       "empty or repeated",
		call("signed", "{}") + `]`: "thought_signature",
		tool(``):                   "missing properties",
		tool(`,"properties":{"a":{"type":"array"}}`):           "missing items",
		tool(`,"properties":{"a":{"type":["string","null"]}}`): "type is a list",
	} {
		wantRefusal(t, "/chat/completions", "application/json", strings.NewReader(`{"model":"m",`+fields+`}`), want)
	}
}

func TestRefusesOga(t *testing.T) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", "voice.oga")
	_, _ = file.Write([]byte("OggS"))
	form.Close()
	wantRefusal(t, "/audio/transcriptions", form.FormDataContentType(), &body, ".oga")
}
