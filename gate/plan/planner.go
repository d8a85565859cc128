// Package plan builds and checks a plan: the typed changes that one Confirm
// writes. It resolves names, converts amounts and keeps the books consistent,
// whichever action asks. It only reads the books.
package plan

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// Planner holds the plan so far, and what an action plans against.
type Planner struct {
	models.Plan
	// House is the household as the plan so far would leave it.
	House *models.Household
	// Reader reads the books as they stand, for the actor in the card's chat.
	Reader report.Reader
	// Actor is who asked. It is the zero Member for someone who has not joined.
	Actor  models.Member
	Origin models.Origin
	Direct bool
	Today  models.Day
	// Part says which of several actions on one card is being planned.
	Part int
	// Partial marks one batch of a longer file, whose loans and repayments add up only with the rest.
	Partial bool
	// FromFile marks a plan that records what a bank or an export says has happened. One refund
	// that does not fit its purchase is no reason to refuse the whole file.
	FromFile bool
	// Restored lists the adjustments that came from the same export as the plan's entries, and so already allow for them.
	Restored []uuid.UUID

	// context is stored with the proposal, and keeps the rates that were fetched.
	context *models.PlanContext
	// source is nil at Confirm, which uses only the frozen rates.
	source RateSource
	rates  map[models.MissingRate]models.Rate
	// changing holds the saved entries that the plan already changes.
	changing map[models.Number]bool
	// preloaded holds the saved entries that Preload has read.
	preloaded map[models.Number]*models.Entry
	// stated holds the adjustments that StateBalance has planned.
	stated []*models.Entry
	// proposals holds the saved proposals that have been read, since a large one is slow to unpack.
	proposals map[models.ProposalID]*models.Proposal
}

// Build runs an action's Plan method for the reader's member, and checks the result. It leaves the plan,
// and any rates that it fetched, in the proposal. It returns the household as the plan would leave it.
func Build(action func(*Planner) error, reader report.Reader, proposal *models.Proposal, source RateSource) (*models.Household, error) {
	house := *reader.House
	p := &Planner{
		House: &house, Reader: reader, Actor: reader.Audience().Member, Origin: proposal.Origin, Direct: reader.Audience().Direct,
		Today: proposal.Today, context: &proposal.PlanContext, source: source,
		rates: map[models.MissingRate]models.Rate{}, changing: map[models.Number]bool{}, proposals: map[models.ProposalID]*models.Proposal{},
	}
	for _, quote := range proposal.Quotes {
		p.knowRate(quote.For, quote.Rate)
	}
	if err := action(p); err != nil {
		return nil, err
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	proposal.Plan = p.Plan
	return p.House, nil
}

// Drawing reports whether a card will be drawn from this plan. At Confirm, notes and menus are not needed.
func (p *Planner) Drawing() bool { return p.source != nil }

// Require refuses an actor who lacks a role.
func (p *Planner) Require(role models.Role) error {
	if p.Actor.Active() && p.Actor.Role.Covers(role) {
		return nil
	}
	return models.Refuse(models.Reason("needs_" + role))
}

// Note adds a sentence to the card, unless the card already has it.
func (p *Planner) Note(key string, args ...models.MessageArg) {
	note := models.NewMessage(key, args...)
	if !slices.ContainsFunc(p.Notes, func(other models.Message) bool { return reflect.DeepEqual(other, note) }) {
		p.Notes = append(p.Notes, note)
	}
}

// Balance gives an account's or a debt's balance in the books as they stand, without the plan.
func (p *Planner) Balance(ledger models.Ledger, id int64, currency money.Currency) (money.Amount, error) {
	balances, err := p.Reader.Balances(ledger)
	if err != nil {
		return money.Amount{}, fmt.Errorf("read the balances: %w", err)
	}
	return money.Amount{Minor: report.MinorOf(balances, id), Currency: currency}, nil
}

// NewEntryID is the same each time that the plan is built.
func (p *Planner) NewEntryID() uuid.UUID {
	return uuid.NewSHA1(p.context.Seed, binary.AppendUvarint(nil, uint64(len(p.Entries))))
}

// savedProposal gives the proposal that wrote a version of an entry, or nil if the actor may not see it here.
func (p *Planner) savedProposal(id models.ProposalID) (*models.Proposal, error) {
	if saved, read := p.proposals[id]; read {
		return saved, nil
	}
	saved, err := p.Reader.Proposal(id)
	if err != nil {
		return nil, fmt.Errorf("read proposal %d: %w", id, err)
	}
	p.proposals[id] = saved
	return saved, nil
}
