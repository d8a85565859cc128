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

// Scheduler takes the nightly backup, removes old ones and sends the copy.
type Scheduler struct {
	Dir Dir
	DB  *store.DB
	// Adapter is that of backup.send_to's platform, or nil.
	Adapter chat.Adapter
	Now     func() time.Time
	Log     *slog.Logger
}

// Run catches up, and then sleeps from one night to the next, until ctx ends. A failure is logged and tried again.
func (s Scheduler) Run(ctx context.Context) {
	if !s.Dir.Nightly {
		return
	}
	retries := &backoff.ExponentialBackOff{InitialInterval: firstRetry, Multiplier: 2, MaxInterval: lastRetry}
	for wait := startPause; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		nextNight := lastNight(s.Now()).AddDate(0, 0, 1)
		err := s.CatchUp(ctx)
		wait = nextNight.Sub(s.Now())
		if err == nil || ctx.Err() != nil {
			retries.Reset()
			continue
		}
		s.Log.Error("the nightly backup failed; run tuppence doctor", "error", err)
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
func (s Scheduler) CatchUp(ctx context.Context) error {
	// A database that was never used may stand where a lost one stood, and must not push its backups out.
	if founded, err := household.Founded(s.DB.Read(ctx)); founded == 0 || err != nil {
		return err
	}
	lock, err := s.DB.Lead(ctx, "backup")
	if err != nil {
		return fmt.Errorf("take the backup lock: %w", err)
	}
	defer lock.Release()
	now := s.Now()
	state, err := s.Dir.State(s.DB.Read(ctx), now)
	if err != nil {
		return err
	}
	// A failure to tidy up must not keep the backup from being sent.
	var tidyErr error
	// A backup from before there was a key cannot be sent.
	unsendable := s.Adapter != nil && state.Newest.Path != "" && !strings.HasSuffix(state.Newest.Path, encryptedSuffix)
	if state.TakenAt.Before(lastNight(now)) || unsendable {
		if state.Newest, err = s.Dir.Take(ctx, s.DB, Nightly, now); err != nil {
			return fmt.Errorf("backup.dir: %w", err)
		}
		s.Log.Info("took the nightly backup", "file", state.Newest.Path)
		tidyErr = s.Dir.Rotate(now)
		if s.DB.Postgres() {
			tidyErr = errors.Join(tidyErr, s.mark(ctx, marks.BackupTaken(), now))
		}
	}
	return errors.Join(tidyErr, s.sendIfUnsent(ctx, state))
}

func (s Scheduler) sendIfUnsent(ctx context.Context, state State) error {
	unsent := state.Newest.Path != "" && state.SentAt.Before(state.Newest.TakenAt.Truncate(time.Second))
	if s.Adapter == nil || !unsent {
		return nil
	}
	if err := s.send(ctx, state.Newest); err != nil {
		return fmt.Errorf("backup.send_to: %w", err)
	}
	return s.mark(ctx, marks.BackupSent(), state.Newest.TakenAt)
}

func (s Scheduler) mark(ctx context.Context, key marks.Key, at time.Time) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error { return marks.Set(tx, key, at.UTC().Format(Stamp), marks.Never) })
}

// State is how the nightly backups stand. A zero time means never.
type State struct {
	// Newest is the newest on this host's disk.
	Newest Info
	// TakenAt is when any host took the newest, and SentAt when the last to be sent was taken.
	TakenAt, SentAt time.Time
}

// State reads the folder and the database's marks.
func (d Dir) State(c store.Conn, now time.Time) (state State, err error) {
	state.Newest, err = d.Newest(now)
	marked := func(key marks.Key) time.Time {
		value, failed := marks.Get(c, key, now)
		err = errors.Join(err, failed)
		if at, _ := time.Parse(Stamp, value); !fromTheFuture(at, now) {
			return at
		}
		return time.Time{}
	}
	state.TakenAt, state.SentAt = state.Newest.TakenAt, marked(marks.BackupSent())
	if elsewhere := marked(marks.BackupTaken()); c.Postgres() && elsewhere.After(state.TakenAt) {
		state.TakenAt = elsewhere
	}
	return state, err
}
