package plan

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// sizes is an entry's size in each currency for which it is known.
type sizes []money.Amount

func (s sizes) in(currency money.Currency) (money.Amount, bool) {
	for _, a := range s {
		if a.Currency == currency {
			return a, true
		}
	}
	return money.Amount{}, false
}

// convert finds what the account was charged, what arrived, and the worth. Each
// is the amount paid, a figure that somebody stated, or a conversion at a frozen
// rate. There is no other way: failing those, the plan is held.
func (b *builder) convert() error {
	e := b.entry
	e.Charged, e.Worth, e.Received, e.Rates = money.Amount{}, money.Amount{}, money.Amount{}, nil
	if e.Paid.Minor == 0 || e.Account == 0 || e.Day == "" || e.Kind == models.Transfer && e.To == 0 {
		return nil
	}
	charged := b.House.Account(e.Account).Currency
	wanted := []money.Currency{charged, cmp.Or(b.House.Account(e.To).Currency, charged), b.House.Currency}
	known, err := b.stated(wanted)
	if err != nil {
		return err
	}
	// The account's real charge is nearer the truth than the price at the till.
	source, ok := known.in(charged)
	if !ok {
		source = e.Paid.Abs()
	}
	for _, currency := range wanted {
		if _, ok := known.in(currency); ok {
			continue
		}
		rate, ok, err := b.rate(source.Currency, currency, e.Day)
		if err != nil {
			return err
		} else if !ok {
			continue
		}
		converted, err := rate.Convert(source)
		if err != nil {
			return models.Refuse("too_large", models.AmountArg(source))
		} else if converted.Minor == 0 {
			return models.Refuse("rounds_to_nothing", models.AmountArg(source), models.TextArg(currency))
		}
		known, e.Rates = append(known, converted), append(e.Rates, rate)
	}
	e.Charged, _ = known.in(charged)
	e.Worth, _ = known.in(b.House.Currency)
	if e.To != 0 {
		e.Received, _ = known.in(wanted[1])
	}
	if !b.incoming {
		e.Charged, e.Worth = e.Charged.Neg(), e.Worth.Neg()
	}
	return nil
}

// stated gathers the sizes that need no rate: the amount paid, then what was
// typed after "=", the latest first, then what an edit leaves as it was.
func (b *builder) stated(wanted []money.Currency) (sizes, error) {
	e := b.entry
	known := sizes{e.Paid.Abs()}
	open := slices.DeleteFunc(slices.Clone(wanted), func(c money.Currency) bool { return c == e.Paid.Currency })
	if len(open) == 0 {
		open = append(open, e.Paid.Currency)
	}
	b.item.holdBareCharge(open[0])
	for _, said := range slices.Backward(b.item.Charged) {
		currency := cmp.Or(said.Currency, open[0])
		if !slices.Contains(open, currency) {
			return nil, models.Refuse("charged_currency", models.TextArg(currency), models.TextArg(open[0]))
		}
		size, err := PositiveAmount(said.Amount, currency)
		if err != nil {
			return nil, err
		}
		if currency == e.Paid.Currency {
			return b.repriced(size)
		}
		known = append(known, size)
	}
	if b.old == nil {
		return known, nil
	}
	for _, rate := range b.old.Rates {
		if b.old.Day == e.Day {
			b.knowRate(e.Day, rate)
		}
	}
	if b.old.Paid.Abs() == e.Paid.Abs() && b.old.Charged.Currency == wanted[0] {
		for _, size := range []money.Amount{b.old.Charged, b.old.Received, b.old.Worth} {
			if size.Minor != 0 && !slices.ContainsFunc(b.old.Rates, func(r models.Rate) bool { return r.To == size.Currency }) {
				known = append(known, size.Abs())
			}
		}
	}
	return known, nil
}

// repriced makes "= 23.10" on an entry with nothing to convert its new amount.
func (b *builder) repriced(size money.Amount) (sizes, error) {
	b.item.Amount, b.item.Currency, b.item.Charged, b.item.Unverified = size.Figure(), size.Currency, nil, false
	for _, step := range []func() error{b.setPaid, b.checkSettling, b.setCategory, b.setShares} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return sizes{size}, nil
}
