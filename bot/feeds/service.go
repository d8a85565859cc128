// Package feeds fetches from the households' banks and offers what they say on cards. It
// changes the books only through the gate, and nothing that it offers is saved without a tap.
//
// Fetching and offering are separate. A fetch stores the lines, so that they outlive
// a restart, a cancelled card and a bank that later refuses to repeat them.
package feeds

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"tuppence/bank/enablebanking"
	"tuppence/bank/feed"
	"tuppence/bank/simplefin"
	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/store"
)

// Service is safe for concurrent use, and several processes may run one on the same database.
type Service struct {
	*session.Services
	Sources
	// Manual leaves all ticking to whoever moves the clock.
	Manual bool
}

// Sources opens the stored connections.
type Sources struct {
	Vault            Vault
	EnableBankingURL string
	Clock            func() time.Time
}

// Open gives a feed's source.
func (s Sources) Open(f Feed) (feed.Source, error) { return s.open(f.Provider, f.sealed) }

func (s Sources) open(provider feed.Provider, sealed string) (feed.Source, error) {
	secret, err := s.Vault.open(sealed)
	if err != nil {
		return nil, &feed.Error{Fault: NoKey, Detail: err.Error()}
	}
	switch provider {
	case feed.SimpleFIN:
		return simplefin.New(string(secret))
	case feed.EnableBanking:
		var consent enablebanking.Consent
		if err := json.Unmarshal(secret, &consent); err != nil {
			return nil, errors.New("the stored consent cannot be read")
		}
		return enablebanking.New(s.EnableBankingURL, consent, s.Clock)
	}
	return nil, fmt.Errorf("unknown provider %q", provider)
}

// NoKey is the fault of a feed whose secret cannot be decrypted.
const NoKey feed.Fault = "no_key"

const (
	// startDelay keeps the first tick from competing with the first answers after a start.
	startDelay = time.Second
	interval   = time.Minute
)

// Run ticks until ctx ends. Each job has its own loop, so that a slow bank holds up no card.
func (s *Service) Run(ctx context.Context) {
	if s.Manual {
		return
	}
	var loops sync.WaitGroup
	loops.Go(func() { s.repeat(ctx, s.FetchDue, s.OfferDue) })
	loops.Go(func() { s.repeat(ctx, s.OfferDue) })
	loops.Go(func() { s.repeat(ctx, s.EndConsents) })
	loops.Wait()
}

func (s *Service) repeat(ctx context.Context, jobs ...func(context.Context) error) {
	for wait := startDelay; ; wait = interval {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		for _, job := range jobs {
			s.Try(ctx, job)
		}
	}
}

// Try runs a job for a caller who carries on whatever happens.
func (s *Service) Try(ctx context.Context, job func(context.Context) error) {
	if err := job(ctx); err != nil && ctx.Err() == nil {
		s.Log.Error("work on the bank feeds failed", "error", err)
	}
}

// Tick does all that is due, one job after another.
func (s *Service) Tick(ctx context.Context) error {
	return errors.Join(s.FetchDue(ctx), s.OfferDue(ctx), s.EndConsents(ctx))
}

// write runs work under a household's lock, which every change to a feed's rows takes.
func (s *Service) write(ctx context.Context, house models.HouseholdID, work func(*store.Tx) error) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := s.Gate.LockHousehold(tx, house); err != nil {
			return err
		}
		return work(tx)
	})
}

// guarded keeps a fault in one feed from ending the process, and names the feed in its error.
func guarded(f Feed, work func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
		if err != nil {
			err = fmt.Errorf("feed %d of household %d: %w", f.ID, f.Household, err)
		}
	}()
	return work()
}
