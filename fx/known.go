package fx

import (
	"context"
	"errors"

	"tuppence/models"
	"tuppence/models/money"
)

// Known gives a day's rates to a report, which leaves out what it cannot convert. With no rate, the function gives the zero Rate.
func (r *Rates) Known(ctx context.Context, day models.Day) func(from, to money.Currency) (models.Rate, error) {
	return func(from, to money.Currency) (models.Rate, error) {
		rate, err := r.On(ctx, day, from, to)
		if errors.Is(err, ErrNoRate) {
			return models.Rate{}, nil
		}
		return rate, err
	}
}
