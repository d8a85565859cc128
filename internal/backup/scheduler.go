package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tuppence/bot/chat"
	"tuppence/models/household"
	"tuppence/models/marks"
	"tuppence/models/store"
)

const (
	// nightHour is by the server's own clock.
	nightHour = 3
	// startPause lets the messages that waited for the server be answered first.
	startPause = 3 * time.Second
	firstRetry = time.Minute
	lastRetry  = 2 * time.Hour
)

// Scheduler takes the nightly backup, rotates the shelf and sends the copy.
type Scheduler struct {
	Dir Dir
	DB  *store.DB
	// Adapter is that of backup.send_to's platform, or nil.
	Adapter chat.Adapter
	Now     func() time.Time
	Log     *slog.Logger
}

// Run catches up, and then sleeps from one night to the next, until ctx ends. A failure is logged and tried again.
func (k Scheduler) Run(ctx context.Context) {
	if !k.Dir.Nightly {
		return
	}
	retries := &backoff.ExponentialBackOff{InitialInterval: firstRetry, Multiplier: 2, MaxInterval: lastRetry}
	for wait := startPause; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		nextNight := lastNight(k.Now()).AddDate(0, 0, 1)
		err := k.CatchUp(ctx)
		wait = nextNight.Sub(k.Now())
		if err == nil || ctx.Err() != nil {
			retries.Reset()
			continue
		}
		k.Log.Error("the nightly backup failed; run tuppence doctor", "error", err)
		wait = min(wait, retries.NextBackOff())
	}
}

func lastNight(now time.Time) time.Time {
	night := time.Date(now.Year(), now.Month(), now.Day(), nightHour, 0, 0, 0, now.Location())
	if night.After(now) {
		return night.AddDate(0, 0, -1)
	}
	return night
}

// CatchUp does whatever of last night's work is still undone, and otherwise writes nothing.
func (k Scheduler) CatchUp(ctx context.Context) error {
	// A database that was never used may stand where a lost one stood, and must not push its backups out.
	if founded, err := household.Founded(k.DB.Read(ctx)); founded == 0 || err != nil {
		return err
	}
	lock, err := k.DB.Lead(ctx, "backup")
	if err != nil {
		return err
	}
	defer lock.Release()
	now := k.Now()
	state, err := k.Dir.State(k.DB.Read(ctx), now)
	if err != nil {
		return err
	}
	var rotated error
	// One from before there was a key cannot be sent.
	unsendable := k.Adapter != nil && state.Here.Path != "" && !strings.HasSuffix(state.Here.Path, encryptedSuffix)
	if state.TakenAt.Before(lastNight(now)) || unsendable {
		if state.Here, err = k.Dir.Take(ctx, k.DB, Nightly, now); err != nil {
			return fmt.Errorf("backup.dir: %w", err)
		}
		k.Log.Info("took the nightly backup", "file", state.Here.Path)
		if rotated = k.Dir.Rotate(now); k.DB.Postgres() {
			rotated = errors.Join(rotated, k.mark(ctx, marks.BackupTaken(), now))
		}
	}
	if k.Adapter == nil || state.Here.Path == "" || !state.SentAt.Before(state.Here.TakenAt.Truncate(time.Second)) {
		return rotated
	}
	if err := k.send(ctx, state.Here); err != nil {
		return errors.Join(rotated, fmt.Errorf("backup.send_to: %w", err))
	}
	return errors.Join(rotated, k.mark(ctx, marks.BackupSent(), state.Here.TakenAt))
}

func (k Scheduler) mark(ctx context.Context, key marks.Key, at time.Time) error {
	return k.DB.Write(ctx, func(tx *store.Tx) error { return marks.Set(tx, key, at.UTC().Format(Stamp), marks.Never) })
}

// State is how the nightly backups stand. A zero time means never.
type State struct {
	// Here is the newest on this host's shelf.
	Here Info
	// TakenAt is when any host took the newest, and SentAt when the last to be sent was taken.
	TakenAt, SentAt time.Time
}

// State reads the shelf and the database's marks.
func (s Dir) State(c store.Conn, now time.Time) (state State, err error) {
	state.Here, err = s.Newest(now)
	marked := func(key marks.Key) time.Time {
		value, failed := marks.Get(c, key, now)
		err = errors.Join(err, failed)
		if at, _ := time.Parse(Stamp, value); !fromTheFuture(at, now) {
			return at
		}
		return time.Time{}
	}
	state.TakenAt, state.SentAt = state.Here.TakenAt, marked(marks.BackupSent())
	if elsewhere := marked(marks.BackupTaken()); c.Postgres() && elsewhere.After(state.TakenAt) {
		state.TakenAt = elsewhere
	}
	return state, err
}
