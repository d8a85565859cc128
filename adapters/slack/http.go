package slack

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"

	"github.com/slack-go/slack"

	"tuppence/bot/chat"
)

// Events serves POST /slack/events: events, taps and commands alike.
// Without a signing secret it accepts nothing.
func (a *Adapter) Events(sink chat.Sink) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, ok := a.signedBody(w, r)
		if !ok {
			return
		}
		p, err := parseBody(r.Header.Get("Content-Type"), body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		advice, err := a.receive(r.Context(), sink, p)
		switch {
		case err != nil:
			http.Error(w, "not stored; send it again", http.StatusServiceUnavailable)
		case advice != nil:
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(advice)
		case p.challenge != "":
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			_, _ = io.WriteString(w, p.challenge)
		}
	})
}

// signedBody reads a request that Slack signed in the last five minutes, and answers any other.
func (a *Adapter) signedBody(w http.ResponseWriter, r *http.Request) ([]byte, bool) {
	refuse := func(status int, why string) ([]byte, bool) {
		http.Error(w, why, status)
		return nil, false
	}
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return refuse(http.StatusMethodNotAllowed, "only POST is served")
	}
	verifier, err := slack.NewSecretsVerifier(r.Header, a.config.SigningSecret)
	if err != nil {
		return refuse(http.StatusUnauthorized, "the signature is missing or too old")
	}
	body, err := io.ReadAll(io.TeeReader(http.MaxBytesReader(w, r.Body, maxEventBytes), &verifier))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return refuse(http.StatusRequestEntityTooLarge, "the body is over 1 MiB")
	}
	if err != nil {
		return refuse(http.StatusBadRequest, "the body was cut short")
	}
	if verifier.Ensure() != nil {
		return refuse(http.StatusUnauthorized, "the signature is wrong")
	}
	return body, true
}

func parseBody(contentType string, body []byte) (payload, error) {
	if media, _, _ := mime.ParseMediaType(contentType); media != "application/x-www-form-urlencoded" {
		return parseEvent(body)
	}
	form, err := url.ParseQuery(string(body))
	switch {
	case err != nil:
		return payload{}, malformed("the body is not a form")
	case form.Has("payload"):
		return parseTap([]byte(form.Get("payload")))
	case form.Has("ssl_check"):
		return payload{}, nil
	}
	return command{
		User: form.Get("user_id"), Channel: form.Get("channel_id"), Text: form.Get("text"), Trigger: form.Get("trigger_id"),
	}.checked()
}
