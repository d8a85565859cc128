// Package gate alone changes the books. It holds a proposal until a person
// confirms its card, then commits it once, however often the tap arrives. It
// never calls a model or a chat service.
package gate

import (
	"context"
	"errors"
	"time"

	"tuppence/fx"
	"tuppence/gate/importer"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/money"
	"tuppence/models/store"
)

// Options are the gate's settings.
type Options struct {
	Now func() time.Time
	// TTL is how long Confirm lives, from its card's delivery.
	TTL time.Duration
	// Owners may found a household, as may anyone who has claimed the server.
	Owners []models.Identity
	// Vocabulary gives the built-in guess at a category, for the lines of a file.
	Vocabulary func(*models.Household) importer.Vocabulary
}

// Gate is safe for concurrent use. Its methods that take a transaction make no
// network call; the others may fetch a rate, and must not be called inside one.
type Gate struct {
	Households household.Cache
	db         *store.DB
	rates      *fx.Rates
	options    Options
}

// New makes a gate.
func New(db *store.DB, rates *fx.Rates, options Options) *Gate {
	return &Gate{db: db, rates: rates, options: options}
}

func (g *Gate) rateSource(ctx context.Context, house *models.Household) plan.RateSource {
	return func(day models.Day, from, to money.Currency) (models.Rate, error) {
		if day > house.DayAt(g.options.Now()) {
			return models.Rate{}, &fx.Missing{Why: fx.NotPublished}
		}
		return g.rates.On(ctx, day, from, to)
	}
}

// household is Households.Get, with an empty household for one not yet founded, or erased.
func (g *Gate) household(c store.Conn, id models.HouseholdID) (*models.Household, error) {
	house, err := g.Households.Get(c, id)
	if house == nil {
		house = models.NoHousehold()
	}
	return house, err
}

// ErrErased means that a household was erased after it was read.
var ErrErased = errors.New("the household has been erased")

// LockHousehold takes a household's lock, and fails the transaction with ErrErased if it is gone, so that work begun before an erasure cannot write after it.
// Household 0, the server's own, is always there.
func (g *Gate) LockHousehold(tx *store.Tx, id models.HouseholdID) error {
	if err := tx.Lock(id); err != nil || id == 0 {
		return err
	}
	found, err := tx.One(`SELECT 1 FROM households WHERE household_id = ?`, store.Args{id}, new(int))
	if err == nil && !found {
		return ErrErased
	}
	return err
}
