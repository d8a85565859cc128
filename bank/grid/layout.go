package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/models/money"
)

// maxTriedColumns bounds the columns that are tried for one use, since each try goes through the whole table.
const maxTriedColumns = 8

// layout is what each column of a bank's table is for. A column that the table lacks is nil.
type layout struct {
	*profile
	amounts
	currencies
	texts
	marks                            marks
	fee, id, account, category, tags *column
	statuses                         []status
	mark                             bank.Decimal
	calendar                         *field.Calendar
	width                            int
}

func newLayout(p *profile, titles []Row, opts bank.Options) (*layout, error) {
	found, err := p.findAmounts(opts.Column)
	if err != nil {
		return nil, err
	}
	l := &layout{profile: p, amounts: found}
	l.width = max(len(p.header.Cells), slices.Index(p.widths[:], slices.Max(p.widths[:])))
	l.account, l.tags = firstOf(p.headed(accountRole)), firstOf(p.headed(tagsRole))
	l.category = firstOf(prefer(p.headed(categoryRole), func(c *column) bool { return c.keyRole == categoryRole }))
	// Short numbers only count the rows, and start again in the next file.
	l.id = firstOf(only(p.headed(idRole), func(c *column) bool { return len(c.distinct) > 0 && len(c.distinct[0]) >= 6 }))
	l.findFee()
	l.findCurrencies(titles)
	l.findMarks()
	l.findTexts()
	l.findUnknownMarks(opts.Answers)
	l.findStatuses()
	if l.calendar, err = p.orders.Calendar(opts.DateOrder); err != nil {
		return nil, err
	}
	l.mark, err = l.decimalMark(opts)
	return l, err
}

func (l *layout) findFee() {
	switch {
	case l.legs != nil:
		l.fee = l.legs.fee
	case l.single == nil || !l.single.phrase.Has(vocab.ChargedWords):
		l.fee = firstOf(only(l.headed(feeRole), func(c *column) bool {
			isTaken := slices.ContainsFunc(l.moneyColumns(), func(gross *column) bool { return l.isNet(l.single, gross, c) })
			return c.numeric() && c.nonZero > 0 && !isTaken && !slices.Contains(l.amounts.columns(), c)
		}))
	}
}

func (l *layout) decimalMark(opts bank.Options) (bank.Decimal, error) {
	var seen field.Decimals
	for _, c := range append(l.amounts.columns(), l.balance, l.fee) {
		if c != nil {
			seen.Merge(c.decimals)
		}
	}
	var currency money.Currency
	switch {
	case l.units != nil && len(l.units.distinct) == 1:
		currency, _ = field.ParseUnit(l.units.distinct[0])
	case l.currency == "" && l.units == nil && opts.Currency != "" && opts.Currency.Digits() == 0:
		currency = opts.Currency
	default:
		currency = l.currency
	}
	return seen.Mark(currency, opts.Decimal)
}

// spareNumbers lists the columns of money that have no other use, and so may be fees.
func (l *layout) spareNumbers() []*column {
	return only(l.moneyColumns(), func(c *column) bool {
		return c.nonZero > 0 && c != l.balance && c != l.fee && c.role != balanceRole && !slices.Contains(l.amounts.columns(), c)
	})
}

// labels lists the columns that sort the rows under a few words, such as a status, a type or a pocket.
func (l *layout) labels() []*column {
	labels := l.where(func(c *column) bool {
		return c.isLabel() && c != l.payee && !c.hasRole(payeeRole, descriptionRole, memoRole, categoryRole, tagsRole, idRole)
	})
	return labels[:min(len(labels), maxTriedColumns)]
}
