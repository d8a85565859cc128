package telegram

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"tuppence/bot/chat"
)

const maxUpdateBytes = 1 << 20

// Webhook receives Telegram's deliveries, and answers 200 only once an event is
// stored. It does not need Listen in the same process. With no secret set, it admits nobody.
func (a *Adapter) Webhook(sink chat.Sink) http.Handler {
	// Hashes are compared, so that not even the secret's length shows in the timing.
	secret := sha256.Sum256([]byte(a.config.WebhookSecret))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		given := sha256.Sum256([]byte(r.Header.Get("X-Telegram-Bot-Api-Secret-Token")))
		if subtle.ConstantTimeCompare(given[:], secret[:]) != 1 || a.config.WebhookSecret == "" {
			http.Error(w, "wrong secret", http.StatusUnauthorized)
			return
		}
		if r.Method != http.MethodPost {
			w.Header().Set("Allow", http.MethodPost)
			http.Error(w, "updates are posted", http.StatusMethodNotAllowed)
			return
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxUpdateBytes))
		if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
			http.Error(w, "an update is at most 1 MiB", http.StatusRequestEntityTooLarge)
			return
		}
		var u update
		if err != nil || json.Unmarshal(body, &u) != nil || u.ID == nil {
			http.Error(w, "not a Telegram update", http.StatusBadRequest)
			return
		}
		if err := a.store(r.Context(), u, sink); err != nil {
			a.config.Log.Warn("telegram: an update was not stored, and will come again", "error", err)
			http.Error(w, "not stored", http.StatusServiceUnavailable)
		}
	})
}

func (a *Adapter) store(ctx context.Context, u update, sink chat.Sink) error {
	me, err := a.self(ctx)
	if err != nil {
		return err
	}
	if event, ok := me.translate(u); ok {
		return sink.Receive(ctx, event)
	}
	return nil
}
