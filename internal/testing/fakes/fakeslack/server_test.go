package fakeslack_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tuppence/internal/testing/fakes/fakeslack"
)

// post calls chat.postMessage and returns Slack's error code.
func post(t *testing.T, s *fakeslack.Server, form url.Values) string {
	t.Helper()
	_, channel := s.Group("home").Split()
	form.Set("token", s.BotToken)
	form.Set("channel", channel)
	response, err := http.PostForm(s.APIURL+"chat.postMessage", form)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var answer struct{ Error string }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		t.Fatal(err)
	}
	return answer.Error
}

func TestWhatComesAlive(t *testing.T) {
	s := fakeslack.New(fakeslack.Options{})
	defer s.Close()
	rich := func(run string) []string {
		return []string{`[{"type":"rich_text","elements":[{"type":"rich_text_section","elements":[` + run + `]}]}]`}
	}
	for _, c := range []struct {
		form url.Values
		text string
		live []string
	}{
		{url.Values{"text": {"<!here> *a* <https://a.example|bank> &lt;"}}, "@here a bank <", []string{"!here", "https://a.example"}},
		{url.Values{"text": {"b.example @here"}}, "b.example @here", []string{"b.example"}},
		{url.Values{"text": {"*a* b.example"}, "parse": {"none"}, "mrkdwn": {"false"}}, "*a* b.example", nil},
		{url.Values{"blocks": rich(`{"type":"text","text":"*a*"}`), "text": {"<@U1>"}}, "*a*", []string{"@U1"}},
		{url.Values{"blocks": rich(`{"type":"user","user_id":"U1"}`)}, "U1", []string{"U1"}},
	} {
		if code := post(t, s, c.form); code != "" {
			t.Fatalf("%v: %s", c.form, code)
		}
		if got := s.Screen().Take()[0]; got.Text != c.text || !slices.Equal(got.Live, c.live) {
			t.Errorf("%v: got %q with %q live", c.form, got.Text, got.Live)
		}
	}
}

func TestBlockKitLimits(t *testing.T) {
	s := fakeslack.New(fakeslack.Options{})
	defer s.Close()
	many := func(n int, item string) string { return strings.Join(slices.Repeat([]string{item}, n), ",") }
	text := func(n int) string { return `{"type":"plain_text","text":"` + strings.Repeat("é", n) + `"}` }
	button := func(label int, more string) string { return `{"type":"button","text":` + text(label) + more + `}` }
	actions := func(buttons string) string { return `{"type":"actions","elements":[` + buttons + `]}` }
	for most, blocks := range map[int]func(int) string{
		50:   func(n int) string { return many(n, actions(button(1, ""))) },
		25:   func(n int) string { return actions(many(n, button(1, ""))) },
		75:   func(n int) string { return actions(button(n, "")) },
		2000: func(n int) string { return actions(button(1, `,"value":"`+strings.Repeat("a", n)+`"`)) },
		1:    func(n int) string { return actions(many(n, button(1, `,"action_id":"a"`))) },
	} {
		faults := len(s.Faults())
		at, past := post(t, s, url.Values{"blocks": {"[" + blocks(most) + "]"}}), post(t, s, url.Values{"blocks": {"[" + blocks(most+1) + "]"}})
		if at != "" || past != "invalid_blocks" || len(s.Faults()) != faults+1 {
			t.Errorf("limit of %d: %q at it, %q past it", most, at, past)
		}
	}
}
