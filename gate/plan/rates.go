package plan

import (
	"errors"
	"fmt"
	"slices"

	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/money"
)

// RateSource looks up a rate. Having none is an *fx.Missing.
type RateSource func(day models.Day, from, to money.Currency) (models.Rate, error)

func (p *Planner) knowRate(day models.Day, rate models.Rate) {
	p.rates[models.MissingRate{From: rate.From, To: rate.To, Day: day}] = rate
}

// rate gives the frozen rate for a day, fetching it if it may. With none, it holds the plan and reports false.
func (p *Planner) rate(from, to money.Currency, day models.Day) (rate models.Rate, ok bool, err error) {
	// A source that recovered on a second asking would leave the plan held for a rate that it has.
	if slices.ContainsFunc(p.Held, func(h models.MissingRate) bool { return h.From == from && h.To == to && h.Day == day }) {
		return rate, false, nil
	}
	why := fx.NotPublished
	rate, known := p.rates[models.MissingRate{From: from, To: to, Day: day}]
	if !known && p.source != nil {
		rate, err = p.source(day, from, to)
		missing, isMissing := errors.AsType[*fx.Missing](err)
		switch {
		case isMissing:
			why = missing.Why
		case err != nil:
			return rate, false, fmt.Errorf("get the rate from %s to %s: %w", from, to, err)
		default:
			p.context.Quotes = append(p.context.Quotes, models.Quote{For: day, Rate: rate})
			p.knowRate(day, rate)
		}
	}
	if rate.Serves(from, to, day) {
		return rate, true, nil
	}
	p.Held = append(p.Held, models.MissingRate{From: from, To: to, Day: day, Why: string(why)})
	return rate, false, nil
}
