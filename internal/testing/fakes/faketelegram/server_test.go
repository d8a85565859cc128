package faketelegram

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/shareddata"
)

func (s *Server) request(t *testing.T, method, fields string) string {
	t.Helper()
	response, err := http.Post(s.URL+"/bot"+s.Token+"/"+method, "application/json", strings.NewReader("{"+fields+"}"))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func checkFaults(t *testing.T, options Options, reasons map[string]string) {
	s := New(options)
	defer s.Close()
	s.Direct(s.Person("Ana"))
	for fields, want := range reasons {
		if got := s.request(t, "sendMessage", `"chat_id":1001,"parse_mode":"HTML",`+fields); !strings.Contains(got, want) {
			t.Errorf("%.80s: got %s, want %s", fields, got, want)
		}
	}
	if len(s.Faults()) != len(reasons) || s.Screen().Take() != nil {
		t.Errorf("faults: %q", s.Faults())
	}
}

func TestMalformedMessagesAreFaults(t *testing.T) {
	checkFaults(t, Options{SkipSpec: true}, map[string]string{
		`"text":"a<br>b"`:   "can't parse entities",
		`"text":"<b>a"`:     "can't find end tag",
		`"text":"<b> </b>"`: "text is empty",
		`"text":"` + strings.Repeat("a", 4097) + `"`:                                                                       "too long",
		`"text":"a","reply_markup":{"inline_keyboard":null}`:                                                               "must be of type Array",
		`"text":"a","reply_markup":{"inline_keyboard":[[{"text":"a","callback_data":"` + strings.Repeat("é", 33) + `"}]]}`: "BUTTON_DATA_INVALID",
	})
}

func TestRequestsAreCheckedAgainstThePublishedAPI(t *testing.T) {
	shareddata.Path(t, "telegram/bot-api.json")
	checkFaults(t, Options{}, map[string]string{
		`"txt":"a"`:                          "no field txt",
		`"protect_content":true`:             "text is required",
		`"text":"a","message_thread_id":"x"`: "not a valid Integer",
		`"text":"a","link_preview_options":{"disabled":true}`: "not a valid LinkPreviewOptions",
	})
}

func TestUpdatesWaitUntilConfirmedOrExpired(t *testing.T) {
	var seconds atomic.Int64
	s := New(Options{Now: func() time.Time { return time.Unix(1e9+seconds.Load(), 0) }})
	defer s.Close()
	ana, home := s.Person("Ana"), s.Group("Home")
	s.Tap(ana, home, s.Post(fakes.Post{From: ana, Chat: home, Text: "tea 2"}), "yes")
	for _, step := range []struct {
		after  int64
		fields string
		want   int
	}{{0, ``, 2}, {0, `"limit":1`, 1}, {150, `"offset":500000`, 2}, {1, ``, 1}, {0, `"offset":500001`, 0}, {0, ``, 0}} {
		seconds.Add(step.after)
		if got := s.request(t, "getUpdates", step.fields); strings.Count(got, "update_id") != step.want {
			t.Errorf("%+v: got %s", step, got)
		}
	}
}
