// Package alerts serves POST /alerts, where a phone's automation sends a bank's alerts.
// A request can make a card and nothing else. No answer or log line repeats what it said.
package alerts

import (
	"encoding/json"
	"errors"
	"net/http"

	"tuppence/adapters/internal/bearer"
	"tuppence/bot/bankalert"
	"tuppence/bot/phrase/alert"
	"tuppence/bot/remote"
	"tuppence/bot/session"
	"tuppence/models"
)

// Route is where the handler belongs.
const Route = "POST /alerts"

// limits leave room for a phone that sends a day's alerts at once, and for a holiday on which nobody confirms.
var limits = remote.Limits{CallsPerMinute: 30, OpenCards: 50}

type handler struct{ services *session.Services }

// Handler takes alerts from the holders of alert keys.
func Handler(services *session.Services) http.Handler {
	door := remote.NewDoor(services, models.AlertsKey, limits)
	return bearer.Require(door, alert.MaxTextBytes, services.Log, handler{services})
}

// answer is the body of a success.
type answer struct {
	Result bankalert.Result `json:"result"`
}

// ServeHTTP answers 200 to whatever it has understood, card or not, since some apps send again until they get that.
func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	caller := bearer.Caller(r.Context())
	forwarded, err := decode(r)
	if err != nil {
		caller.Refuse(r.Context(), "bad_request")
		http.Error(w, "Nothing was read: "+err.Error()+".", http.StatusBadRequest)
		return
	}
	result, err := bankalert.Forward(r.Context(), caller, forwarded)
	refusal, refused := errors.AsType[*models.Refusal](err)
	switch {
	case errors.Is(err, bankalert.ErrBadAmount):
		http.Error(w, "Nothing was read: "+err.Error()+".", http.StatusBadRequest)
	case refused:
		status := http.StatusUnprocessableEntity
		if refusal.Reason == remote.TooManyCards {
			status = http.StatusTooManyRequests
		}
		http.Error(w, "No card was made: "+string(refusal.Reason)+".", status)
	case err != nil:
		bearer.Fail(w, h.services.Log, err)
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer{result}) // It fails only if the phone has gone.
	}
}
