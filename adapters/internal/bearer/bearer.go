// Package bearer guards an HTTP door that takes a member's key.
package bearer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"

	"tuppence/bot/remote"
)

type callerKey struct{}

// Caller gives the caller that Require admitted, from a request's context.
func Caller(ctx context.Context) *remote.Caller { return ctx.Value(callerKey{}).(*remote.Caller) }

// Require passes on only the requests that have a valid key in their Authorization
// header, are within that key's rate, and have a body of at most maxBodyBytes.
func Require(door *remote.Door, maxBodyBytes int64, log *slog.Logger, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		caller, err := door.Admit(r.Context(), secretOf(r))
		if err != nil {
			Fail(w, log, err)
			return
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
		if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
			caller.Refuse(r.Context(), "too_big")
			http.Error(w, fmt.Sprintf("The request is larger than %d bytes.", maxBodyBytes), http.StatusRequestEntityTooLarge)
			return
		}
		if err != nil {
			http.Error(w, "The request ended early.", http.StatusBadRequest)
			return
		}
		admitted := r.WithContext(context.WithValue(r.Context(), callerKey{}, caller))
		admitted.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, admitted)
	})
}

func secretOf(r *http.Request) string {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(secret)
}

// Fail answers an error of package remote. Any other is the server's own fault, and is logged and not shown.
func Fail(w http.ResponseWriter, log *slog.Logger, err error) {
	switch {
	case errors.Is(err, remote.ErrBadKey):
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "Send a valid key in the header Authorization: Bearer KEY.", http.StatusUnauthorized)
	case errors.Is(err, remote.ErrTooFast):
		w.Header().Set("Retry-After", "60")
		http.Error(w, "This key has made too many calls. Try again in a minute.", http.StatusTooManyRequests)
	default:
		log.Error("cannot serve a call", "error", err)
		http.Error(w, "The server could not handle this. Try again later.", http.StatusServiceUnavailable)
	}
}
