package simulation

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"tuppence/bot"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/schedule"
	"tuppence/fx"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/store"
)

var errNoCommit = fmt.Errorf("no commit: %w", driver.ErrBadConn)

// process is one life of the server. Once killed, it can commit, send and acknowledge nothing.
type process struct {
	*world
	db       *store.DB
	gate     *gate.Gate
	bot      *bot.Bot
	schedule *schedule.Schedule

	stop    context.CancelFunc
	running sync.WaitGroup
	// gone is set under the world's lock, when it takes no more calls.
	gone                      bool
	leading, stopping, killed atomic.Bool
	// fuse counts down the commits, sends and acknowledgements until it is killed or, if gently, told to stop.
	fuse   atomic.Int64
	gently atomic.Bool
}

func (w *world) start() {
	p := &process{world: w}
	db, err := store.Open(context.Background(), w.database, store.Options{BeforeCommit: p.beforeCommit})
	if err != nil {
		w.t.Fatal(err)
	}
	log := slog.New(slog.DiscardHandler)
	rates := fx.New(db, w.now, bank{w})
	p.db = db
	p.gate = gate.New(db, rates, gate.Options{
		Now: w.now, TTL: confirmLives,
		Owners: []models.Identity{homes[0].adults[0].identity(), homes[1].adults[0].identity(), bankHome.adults[0].identity()},
	})
	p.bot = bot.New(bot.Options{
		DB: db, Gate: p.gate, Rates: rates, Adapters: []chat.Adapter{adapter{p}}, Now: w.now, Log: log,
		Queue: queue.Options{Now: w.now, Log: log}, Agent: w.agent(), DailyCalls: 1000,
	})
	p.schedule = &schedule.Schedule{Services: p.bot.Services}
	var ctx context.Context
	ctx, p.stop = context.WithCancel(context.Background())
	p.running.Go(func() {
		if err := p.bot.Queue.Serve(ctx, platform, p.listen); err != nil {
			w.fault("serve: %v", err)
		}
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	w.process = p
}

func (p *process) listen(context.Context, chat.Sink) error {
	p.leading.Store(true)
	return nil
}

// survives marks a moment at which the process may die.
func (p *process) survives() bool {
	if p.fuse.Add(-1) == 0 {
		if p.gently.Load() {
			p.befalls("orderly restarts", 1)
		} else {
			p.killed.Store(p.befalls("kills", 1))
		}
		p.stopping.Store(true)
		p.stop()
	}
	return !p.killed.Load()
}

func (p *process) beforeCommit() error {
	if !p.survives() || p.befalls("failed commits", p.odds.commit) {
		return errNoCommit
	}
	return nil
}

// call runs something in the process, unless it has gone.
func (p *process) call(work func(context.Context) error) error {
	p.mu.Lock()
	if p.gone {
		p.mu.Unlock()
		return errDown
	}
	p.running.Add(1)
	p.mu.Unlock()
	defer p.running.Done()
	return work(context.Background())
}

// tick runs the schedule until it has done all that is due, in whichever process is running.
func (w *world) tick() {
	var err error
	for range 1000 {
		w.lag()
		w.mu.Lock()
		p := w.process
		w.mu.Unlock()
		if err = p.call(p.schedule.Tick); err == nil {
			return
		}
	}
	w.fault("the schedule keeps failing: %v", err)
}

// receive is a webhook: it takes events whether or not the process leads yet.
func (p *process) receive(event chat.Event) error {
	store := func() error {
		return p.call(func(ctx context.Context) error { return p.bot.Queue.Receive(ctx, event) })
	}
	if p.plant.aroundReceive != nil {
		return p.plant.aroundReceive(store)
	}
	if err := store(); err != nil || !p.survives() {
		return errors.Join(err, errDown)
	}
	return nil
}

func (p *process) end() {
	p.stop()
	p.mu.Lock()
	p.gone = true
	p.mu.Unlock()
	p.running.Wait()
	if err := p.db.Close(); err != nil {
		p.fault("close the database: %v", err)
	}
}
