package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"

	"tuppence/models"

	"golang.org/x/sync/errgroup"
)

// Serve runs the bot on its platforms until ctx ends, then finishes the work in hand. It prints any claim code to out.
func (a *App) Serve(ctx context.Context, out io.Writer) error {
	if len(a.served) == 0 && a.Config.HTTP.Listen == "" {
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
	var names []models.Platform
	for _, p := range a.served {
		group.Go(func() error { return a.Bot.Queue.Serve(ctx, p.adapter.Platform(), p.listen) })
		names = append(names, p.adapter.Platform())
	}
	group.Go(func() error { return a.Schedule.Run(ctx) })
	group.Go(func() error {
		a.Feeds.Run(ctx)
		return nil
	})
	group.Go(func() error { return a.offerClaim(ctx, out) })
	group.Go(func() error {
		a.BackupScheduler().Run(ctx)
		return nil
	})
	a.Log.Info("serving", "version", Version, "database", a.Config.Database.Name(), "platforms", names, "listen", a.Config.HTTP.Listen)
	if err := group.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// offerClaim prints the way to become the server's owner, while it has none.
func (a *App) offerClaim(ctx context.Context, out io.Writer) error {
	if len(a.served) == 0 {
		return nil // There is no chat to claim it in.
	}
	code, err := a.Bot.ClaimCode(ctx)
	if err != nil {
		return fmt.Errorf("make a claim code: %w", err)
	}
	if code == "" {
		return nil
	}
	fmt.Fprintln(out, "This server has no owner yet. Claim it within an hour (restart for a new code):")
	for _, p := range a.served {
		fmt.Fprintln(out, " ", p.claimHint(ctx, code))
	}
	return nil
}
