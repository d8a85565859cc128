package action

import (
	"encoding/binary"
	"errors"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// RateSource looks up a rate. Having none is an *fx.Missing.
type RateSource func(day models.Day, from, to money.Currency) (models.Rate, error)

// Planner is what an action plans against, and the plan so far.
type Planner struct {
	models.Plan
	// House is the household as the plan so far would leave it.
	House *models.Household
	// Reader reads the books as they stand, for the actor in the card's chat.
	Reader report.Reader
	// Actor is who asked. It is the zero Member for someone who has not joined.
	Actor  models.Member
	Direct bool
	Today  models.Day

	frame *models.PlanContext
	// source is nil at Confirm, which uses only the frozen rates.
	source RateSource
	rates  map[models.MissingRate]models.Rate
	// changing holds the saved entries that the plan already changes.
	changing map[models.Number]bool
	part     int
	// partial marks one batch of a longer file, whose loans and repayments add up only with the rest.
	partial bool
}

// Build plans an action for the reader's member. It leaves the plan, and any
// rates that it fetched, in the frame, and returns the household as the plan would leave it.
func Build(a Action, reader report.Reader, frame *models.PlanContext, source RateSource) (*models.Household, error) {
	house := *reader.House
	s := &Planner{
		House: &house, Reader: reader, Actor: reader.Audience.Member, Direct: reader.Audience.Direct, Today: frame.Today,
		frame: frame, source: source, rates: map[models.MissingRate]models.Rate{}, changing: map[models.Number]bool{},
	}
	for _, quote := range frame.Quotes {
		s.knowRate(quote.For, quote.Rate)
	}
	if err := a.Plan(s); err != nil {
		return nil, err
	}
	if err := s.checkWhole(); err != nil {
		return nil, err
	}
	frame.Plan = s.Plan
	return s.House, nil
}

// drawing reports whether a card will be drawn from this plan. At Confirm, notes and menus are not needed.
func (s *Planner) drawing() bool { return s.source != nil }

// require refuses an actor who lacks a role.
func (s *Planner) require(role models.Role) error {
	if s.Actor.Active() && s.Actor.Role.Covers(role) {
		return nil
	}
	return models.Refuse(models.Reason("needs_" + role))
}

func (s *Planner) note(key string, facts ...models.MessageArg) {
	if note := models.NewMessage(key, facts...); !slices.ContainsFunc(s.Notes, func(n models.Message) bool { return reflect.DeepEqual(n, note) }) {
		s.Notes = append(s.Notes, note)
	}
}

// maxOptions keeps a question within what every platform can show. A reply can name any other answer.
const maxOptions = 48

// ask puts a question, unless an earlier one waits.
func (s *Planner) ask(note models.Message, options ...models.Option) {
	if s.Ask == nil {
		s.Ask = &models.Question{Message: note, Options: options[:min(len(options), maxOptions)]}
	}
}

// offerMenus adds the Category and Account buttons.
func (s *Planner) offerMenus(field string, categorised bool) {
	if len(s.Menus) > 0 {
		return
	}
	if categorised {
		s.Menus = append(s.Menus, s.option(models.TermArg("button.category"), field, fieldCategory, 0))
	}
	if len(s.usableAccounts()) > 1 {
		s.Menus = append(s.Menus, s.option(models.TermArg("button.account"), field, fieldAccount, 0))
	}
}

// menu shows options that the person asked to see, with a way back.
func (s *Planner) menu(key string, line int, options []models.Option) {
	if s.Ask == nil {
		s.ask(models.NewMessage(key), options...)
		s.Ask.Options, s.Ask.Optional = append(s.Ask.Options, s.option(models.TermArg("button.back"), fieldMenu, "", line)), true
	}
}

func (s *Planner) option(label models.MessageArg, field, value string, line int) models.Option {
	return models.Option{Label: label, Choice: models.Choice{Field: field, Value: value, Line: line, Part: s.part}}
}

// balance is an account's or a debt's in the books as they stand, without the plan.
func (s *Planner) balance(ledger models.Ledger, id int64, currency money.Currency) (money.Amount, error) {
	balances, err := s.Reader.Balances(ledger)
	return money.Amount{Minor: report.MinorOf(balances, id), Currency: currency}, err
}

// newEntryID is the same each time that the plan is built.
func (s *Planner) newEntryID() uuid.UUID {
	return uuid.NewSHA1(s.frame.Seed, binary.AppendUvarint(nil, uint64(len(s.Entries))))
}

func (s *Planner) knowRate(day models.Day, rate models.Rate) {
	s.rates[models.MissingRate{From: rate.From, To: rate.To, Day: day}] = rate
}

// rate gives the frozen rate for a day, fetching it if it may. With none, it holds the plan.
func (s *Planner) rate(from, to money.Currency, day models.Day) (rate models.Rate, ok bool, err error) {
	hold := models.MissingRate{From: from, To: to, Day: day, Why: string(fx.NotPublished)}
	// A source that recovered on a second asking would leave the plan held for a rate that it has.
	if slices.ContainsFunc(s.Held, func(h models.MissingRate) bool { return h.From == from && h.To == to && h.Day == day }) {
		return rate, false, nil
	}
	rate, known := s.rates[models.MissingRate{From: from, To: to, Day: day}]
	if !known && s.source != nil {
		var missing *fx.Missing
		if rate, err = s.source(day, from, to); errors.As(err, &missing) {
			hold.Why = string(missing.Why)
		} else if err != nil {
			return rate, false, err
		} else {
			s.frame.Quotes = append(s.frame.Quotes, models.Quote{For: day, Rate: rate})
			s.knowRate(day, rate)
		}
	}
	if rate.Serves(from, to, day) {
		return rate, true, nil
	}
	s.Held = append(s.Held, hold)
	return rate, false, nil
}

// put plans a record's next version, or its first. Changes and records are the
// plan's and the household's lists of that type. It does nothing if nothing differs.
func put[T comparable, P models.Row[T]](changes *[]models.Change[T], records *[]T, after T) {
	_, id, version, _ := P(&after).Head()
	before := models.Find[T, P](*records, id)
	if before != nil && *before == after {
		return
	}
	earlier := slices.IndexFunc(*changes, func(c models.Change[T]) bool {
		_, other, _, _ := P(c.After).Head()
		return other == id
	})
	if earlier >= 0 {
		(*changes)[earlier].After = &after
	} else {
		if before != nil {
			*version++
		}
		*changes = append(*changes, models.Change[T]{Before: before, After: &after})
	}
	// The old list belongs to a shared snapshot.
	if *records = slices.Clone(*records); before == nil {
		*records = append(*records, after)
	} else {
		*models.Find[T, P](*records, id) = after
	}
}
