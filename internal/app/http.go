package app

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"tuppence/adapters/alerts"
	"tuppence/adapters/mcp"
)

func (a *App) serveHTTP(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", a.ready)
	mux.Handle(alerts.Route, alerts.Handler(a.Bot.Services))
	mux.Handle(mcp.Route, mcp.New(a.Bot.Services, Version).Handler())
	for _, p := range a.served {
		if p.route != "" {
			mux.Handle(p.route, p.handler(a.Bot.Queue))
		}
	}
	server := &http.Server{
		Handler: mux, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("http.listen: %w", err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// ready says whether an event could be stored.
func (a *App) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if a.Bot.Queue.Ready(ctx) != nil {
		http.Error(w, "the database does not answer, or takes no writes", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
