package grid

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"tuppence/bank"
	"tuppence/bank/internal/field"
)

// parties are two columns that name who paid and who was paid. One of them is always the account's owner.
type parties struct {
	first, second *column
	owner         string
}

// partiesIn finds the name that every row of the sample has in one of two columns. It is nil if there is none.
func (p *profile) partiesIn(first, second *column) *parties {
	for _, owner := range []string{first.in(p.sample[0]), second.in(p.sample[0])} {
		isElsewhere := func(r Row) bool { return first.in(r) != owner && second.in(r) != owner }
		if owner != "" && !slices.ContainsFunc(p.sample, isElsewhere) {
			return &parties{first, second, owner}
		}
	}
	return nil
}

// findParties finds two columns between which the owner's name goes back and forth.
func (p *profile) findParties() *parties {
	names := p.where(func(c *column) bool { return len(c.distinct) > 1 && p.wordy(c) })
	for i, first := range names {
		for _, second := range names[i+1:] {
			if found := p.partiesIn(first, second); found != nil && slices.ContainsFunc(p.sample, func(r Row) bool { return found.side(r) == field.MoneyOut }) &&
				slices.ContainsFunc(p.sample, func(r Row) bool { return found.side(r) == field.MoneyIn }) {
				return found
			}
		}
	}
	return nil
}

// other is the party that is not the owner.
func (p *parties) other(r Row) string {
	if name := p.first.in(r); name != p.owner {
		return name
	}
	return p.second.in(r)
}

// side is money out if the owner is only the first party, and money in if only the second.
func (p *parties) side(r Row) field.Side {
	switch pays, receives := p.first.in(r) == p.owner, p.second.in(r) == p.owner; {
	case pays == receives:
		return field.NoSide
	case pays:
		return field.MoneyOut
	}
	return field.MoneyIn
}

// leg is three columns in a row: a party, an amount and its currency.
type leg struct{ party, amount, unit *column }

// legs is a table that gives, for each payment, what was sent and what arrived.
type legs struct {
	sent, arrived leg
	*parties
	// fee is what the sender paid, and rate is the rate of exchange. Either may be nil.
	fee, rate *column
}

func (p *profile) findLegs() *legs {
	var found []leg
	var fees []*column
	for _, c := range p.columns {
		party, unit := p.at(c.index-1), p.at(c.index+1)
		switch {
		case !c.numeric() || c.negative > 0 || unit == nil || !unit.holdsUnits():
		case party != nil && party.text() && p.full(c) && p.full(unit) && c.role != feeRole:
			found = append(found, leg{party, c, unit})
		case c.nonZero > 0:
			fees = append(fees, c)
		}
	}
	if len(found) != 2 {
		return nil
	}
	l := &legs{sent: found[0], arrived: found[1], parties: p.partiesIn(found[0].party, found[1].party), fee: firstOf(fees)}
	if l.parties == nil {
		return nil
	}
	l.rate = p.at(l.arrived.unit.index + 1)
	return l
}

// feeIsOnTop reports whether some row shows that all of the amount sent arrived, so that its fee was paid besides.
func (l *legs) feeIsOnTop(p *profile) bool {
	for i, r := range p.sample {
		sent, arrived, fee := p.figures(l.sent.amount)[i].value, p.figures(l.arrived.amount)[i].value, p.figures(l.fee)[i].value
		rate, err := decimal.NewFromString(l.rate.in(r))
		if l.sent.unit.in(r) == l.arrived.unit.in(r) {
			rate, err = decimal.NewFromInt(1), nil
		}
		if fee == 0 || err != nil || rate.Exponent() > 0 || rate.Exponent() < -maxRatePlaces {
			continue
		}
		miss := func(exchanged bank.Figure) decimal.Decimal {
			return exchanged.Decimal().Mul(rate).Sub(arrived.Decimal()).Abs()
		}
		return miss(sent).LessThan(miss(sent - fee))
	}
	return false
}

// maxRatePlaces keeps arithmetic on a rate cheap.
const maxRatePlaces = 20

// readLegs takes the owner's leg of a row as its amount. The line holds the leg that was sent.
func (b *reading) readLegs(r Row, line *bank.Line, d *detail) error {
	n, ok := field.ParseNumber(b.legs.arrived.amount.in(r))
	if !ok {
		return bank.RefuseValue(bank.BadAmount, r.Line, b.legs.arrived.amount.in(r))
	}
	currency, err := currencyAt(b.legs.arrived.unit, r)
	sent, arrived := bank.Sum{Amount: line.Amount, Currency: line.Currency}, bank.Sum{Amount: n.Value(b.mark), Currency: currency}
	d.side = cmp.Or(d.side, b.legs.side(r))
	switch {
	case d.side == field.MoneyIn:
		line.Amount, line.Currency, d.fee = arrived.Amount, arrived.Currency, 0
		line.SetOriginal(sent.Amount, sent.Currency)
	case d.side == field.NoSide && sent.Currency != arrived.Currency:
		d.side, line.Transfer = field.MoneyOut, &bank.Transfer{Sum: arrived}
	default:
		line.SetOriginal(arrived.Amount, arrived.Currency)
	}
	return err
}
