package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

// Serve runs the bot on its platforms until ctx ends, then finishes the work in hand. It prints any claim code to out.
func (a *App) Serve(ctx context.Context, out io.Writer) error {
	if a.Telegram == nil && a.Slack == nil {
		return errors.New("set telegram.token or slack.bot_token to serve a chat; `tuppence chat` needs neither")
	}
	group, ctx := errgroup.WithContext(ctx)
	if a.Config.HTTP.Listen != "" {
		listener, err := net.Listen("tcp", a.Config.HTTP.Listen)
		if err != nil {
			return fmt.Errorf("http.listen: %w", err)
		}
		group.Go(func() error { return a.serveHTTP(ctx, listener) })
	}
	if a.Telegram != nil {
		group.Go(func() error { return a.Bot.Queue.Serve(ctx, a.Telegram.Platform(), a.Telegram.Listen) })
	}
	if a.Slack != nil {
		group.Go(func() error { return a.Bot.Queue.Serve(ctx, a.Slack.Platform(), a.Slack.Listen) })
	}
	group.Go(func() error { return a.Schedule.Run(ctx) })
	group.Go(func() error { return a.offerClaim(ctx, out) })
	group.Go(func() error {
		a.BackupScheduler().Run(ctx)
		return nil
	})
	a.Log.Info("serving", "telegram", a.Telegram != nil, "slack", a.Slack != nil, "listen", a.Config.HTTP.Listen)
	if err := group.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// offerClaim prints the way to become the server's owner, while it has none.
func (a *App) offerClaim(ctx context.Context, out io.Writer) error {
	code, err := a.Bot.ClaimCode(ctx)
	if code == "" || err != nil {
		return err
	}
	fmt.Fprintln(out, "This server has no owner yet. Claim it within an hour (restart for a new code):")
	if a.Telegram != nil {
		if link, err := a.Telegram.ClaimLink(ctx, code); err == nil {
			fmt.Fprintln(out, "  Telegram: open", link)
		} else {
			fmt.Fprintln(out, "  Telegram: send the bot /start", code)
		}
	}
	if a.Slack != nil {
		fmt.Fprintln(out, "  Slack: send /tuppence claim", code)
	}
	return nil
}

func (a *App) serveHTTP(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", a.ready)
	if a.Telegram != nil && a.Config.Telegram.WebhookURL != "" {
		mux.Handle("POST /telegram/webhook", a.Telegram.Webhook(a.Bot.Queue))
	}
	if a.Slack != nil && a.Config.Slack.SigningSecret != "" {
		mux.Handle("POST /slack/events", a.Slack.Events(a.Bot.Queue))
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
