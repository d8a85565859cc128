// Package remote serves programs that act for a member with a key, such as a phone's
// automation or an assistant. Such a caller can read and offer a card. It cannot confirm one.
package remote

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/store"
)

var (
	// ErrBadKey means that a key is unknown, has ended, or is for another door. The caller is not told which.
	ErrBadKey = errors.New("the key is not valid")
	// ErrTooFast means that a key has used up its calls for now.
	ErrTooFast = errors.New("too many calls with this key")
)

// auditsPerMinute bounds the writes that refused calls can cause at one door, for each key and for all unknown keys together.
const auditsPerMinute = 20

// Limits are what one key may do at a door.
type Limits struct {
	CallsPerMinute int
	OpenCards      int
}

// Door admits the keys of one purpose. It counts calls in this process only. It is safe for concurrent use.
type Door struct {
	services *session.Services
	purpose  models.KeyPurpose
	limits   Limits

	mu         sync.Mutex
	allowances map[keyRef]allowance
}

// keyRef names a key on the server. The zero value stands for every unknown key.
type keyRef struct {
	household models.HouseholdID
	id        models.KeyID
}

type allowance struct{ calls, audits *rate.Limiter }

// NewDoor makes the door for keys of one purpose.
func NewDoor(services *session.Services, purpose models.KeyPurpose, limits Limits) *Door {
	return &Door{services: services, purpose: purpose, limits: limits, allowances: map[keyRef]allowance{}}
}

// Admit checks a key's secret and counts the call. It audits what it refuses, with ErrBadKey or ErrTooFast.
func (d *Door) Admit(ctx context.Context, secret string) (*Caller, error) {
	conn := d.services.DB.Read(ctx)
	key, err := d.services.Gate.KeyFor(conn, secret)
	if err != nil {
		return nil, err
	}
	if key == nil {
		d.auditRefusal(ctx, models.Key{}, "bad_key")
		return nil, ErrBadKey
	}
	house, err := d.services.Gate.Households.Get(conn, key.Household)
	if err != nil {
		return nil, fmt.Errorf("find the key's household: %w", err)
	}
	if house == nil || key.Ended || key.Purpose != d.purpose || !house.Member(key.MemberID).Active() {
		d.auditRefusal(ctx, *key, "bad_key")
		return nil, ErrBadKey
	}
	if !d.allowanceOf(*key).calls.AllowN(d.services.Now(), 1) {
		d.auditRefusal(ctx, *key, "too_fast")
		return nil, ErrTooFast
	}
	return &Caller{Key: *key, door: d, house: house}, nil
}

// Operator acts as a household's first owner, for a program that the operator runs. It needs no key, and its cards show name.
func (d *Door) Operator(ctx context.Context, household models.HouseholdID, name string) (*Caller, error) {
	house, err := d.services.Gate.Households.Get(d.services.DB.Read(ctx), household)
	if err != nil {
		return nil, fmt.Errorf("find household %d: %w", household, err)
	}
	if house == nil || !house.FirstOwner().Active() {
		return nil, ErrBadKey
	}
	key := models.Key{Household: house.ID, MemberID: house.FirstOwner().ID, Purpose: d.purpose, Name: name}
	return &Caller{Key: key, door: d, house: house}, nil
}

func (d *Door) allowanceOf(key models.Key) allowance {
	d.mu.Lock()
	defer d.mu.Unlock()
	ref := keyRef{key.Household, key.ID}
	if _, known := d.allowances[ref]; !known {
		d.allowances[ref] = allowance{calls: perMinute(d.limits.CallsPerMinute), audits: perMinute(auditsPerMinute)}
	}
	return d.allowances[ref]
}

func perMinute(n int) *rate.Limiter {
	return rate.NewLimiter(rate.Every(time.Minute/time.Duration(n)), n)
}

// auditRefusal only logs its own failure, since the call is refused either way.
func (d *Door) auditRefusal(ctx context.Context, key models.Key, reason models.Reason) {
	if !d.allowanceOf(key).audits.AllowN(d.services.Now(), 1) {
		return
	}
	d.services.Log.Info("refused a call", "door", d.purpose, "household", key.Household, "key", key.ID, "reason", reason)
	event := models.AuditEvent{
		Household: key.Household, Outcome: models.Refused, Action: "call", Origin: d.purpose.Origin(), Member: key.MemberID, Reason: reason,
	}
	err := d.services.DB.Write(ctx, func(tx *store.Tx) error {
		if err := d.services.Gate.LockHousehold(tx, key.Household); err != nil {
			return err
		}
		return d.services.Gate.Audit(tx, event)
	})
	if err != nil {
		d.services.Log.Warn("cannot audit a refused call", "error", err)
	}
}
