package ops

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"

	"tuppence/adapters/terminal"
	"tuppence/internal/app"
	"tuppence/models"
)

// Chat is the bot in a terminal. It takes the nightly backups, since no server may ever run on these books.
func Chat(ctx context.Context, a *app.App, id models.HouseholdID, in io.Reader, out io.Writer) error {
	house, err := Household(a, a.DB.Read(ctx), id)
	if err == nil {
		id = house.ID
	} else if !errors.Is(err, ErrNoHousehold) {
		return err
	}
	defer keepBackups(ctx, a)()
	// The chat may have erased a household, and no server may ever run to end its consents.
	defer a.Feeds.Try(ctx, a.Feeds.EndConsents)
	return terminal.Run(ctx, in, out, a.Bot.Console(id, func(ctx context.Context) {
		a.Schedule.Try(ctx)
		a.Feeds.Try(ctx, a.Feeds.OfferDue)
	}))
}

// keepBackups runs the backups until finish is called, which takes the one that a short chat left no time for.
func keepBackups(ctx context.Context, a *app.App) (finish func()) {
	scheduler := a.BackupScheduler()
	// A log line would land in the middle of what the person is typing.
	scheduler.Log = slog.New(slog.DiscardHandler)
	running, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	background.Go(func() { scheduler.Run(running) })
	return func() {
		stop()
		background.Wait()
		if !scheduler.Dir.Nightly || ctx.Err() != nil {
			return
		}
		if err := scheduler.CatchUp(ctx); err != nil {
			a.Log.Error("the nightly backup failed; run tuppence doctor", "error", err)
		}
	}
}
