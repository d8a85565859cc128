package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/models"
	"tuppence/models/money"
)

// maxPurses bounds the balances that one table may keep.
const maxPurses = 64

// maxOpenings is how many stated figures, from each end of the file, are tried as its opening balance.
const maxOpenings = 12

// trial is one way to read the rows against the running balance, and how it fares.
type trial struct {
	ledger.Running
	ledger.Proof
	// fee is the column that is taken off the amounts, if any.
	fee   *column
	split split
}

// split says which rows share a balance.
type split struct {
	byAccount, byCurrency bool
	// column tells pockets or currencies apart, and cells holds its word for each line.
	column *column
	cells  []string
}

// bestTrial searches for the fees and pockets under which the running balance adds up. It stops as soon as it does.
func (b *reading) bestTrial(unsigned bool) trial {
	best := b.withSplit(trial{Running: b.running(unsigned)}, split{byAccount: true, byCurrency: true})
	consider := func(other trial) {
		if other.Score() > best.Score() {
			best = other
		}
	}
	tryFees := func(columns []*column) {
		for _, c := range columns {
			fees := b.fees(c)
			consider(b.withFees(best, c, fees))
			consider(b.withFees(best, c, negated(fees)))
		}
	}
	trySplits := func() {
		for _, s := range b.splits() {
			if other := b.withSplit(best, s); b.pocketsAreReal(other) {
				consider(other)
			}
		}
	}
	tryHeadedFee := func() {
		if b.fee != nil {
			tryFees([]*column{b.fee})
		}
	}
	tryHeadedFee()
	for _, search := range []func(){trySplits, tryHeadedFee, func() { tryFees(b.spareNumbers()) }, trySplits} {
		if best.Broken > 0 {
			search()
		}
	}
	return best
}

func (b *reading) running(unsigned bool) ledger.Running {
	count := len(b.Lines)
	r := ledger.Running{
		Amounts: make([]bank.Figure, count), Balances: make([]ledger.Balance, count), Doubted: make([]bool, count),
		Day: func(row int) models.Day { return b.Lines[row].Day }, Unsigned: unsigned,
	}
	for i := range b.Lines {
		l, d := &b.Lines[i], &b.details[i]
		r.Amounts[i], r.Balances[i] = l.Amount, d.balance
		r.Doubted[i] = d.why != "" || d.unclear != "" || (d.undated && !b.among(l.Number))
		if unsigned {
			r.Amounts[i] = l.Amount.Abs()
		}
	}
	for i, s := range b.stated {
		if (i < maxOpenings || i >= len(b.stated)-maxOpenings) && !s.Closing {
			r.Stated = append(r.Stated, s.Amount)
		}
	}
	r.Stated = append(r.Stated, 0) // The account may be new.
	return r
}

func (b *reading) fees(c *column) []bank.Figure {
	fees := make([]bank.Figure, len(b.Lines))
	for i, r := range b.eachRow {
		if n, ok := field.ParseNumber(c.in(r)); ok && b.details[i].why != bank.BalanceRow {
			fees[i] = n.Value(b.mark)
		}
	}
	return fees
}

func negated(figures []bank.Figure) []bank.Figure {
	figures = slices.Clone(figures)
	for i := range figures {
		figures[i] = -figures[i]
	}
	return figures
}

func (b *reading) withFees(t trial, c *column, fees []bank.Figure) trial {
	t.fee, t.Fees = c, fees
	t.Proof = t.Prove(b.newestFirst())
	return t
}

// splits lists the other ways in which rows may share balances.
func (b *reading) splits() []split {
	splits, labels := []split{{byAccount: true}, {byCurrency: true}}, b.labels()
	columns := b.where(func(c *column) bool {
		if c.holdsUnits() {
			return len(c.distinct) > 1 && c != b.units
		}
		numbersAccounts := len(c.distinct) > 1 && len(c.distinct) <= maxDistinct && c.codes == c.filled
		hasOtherUse := c == b.account || c == b.marks.words || c.hasRole(statusRole, kindRole)
		return b.full(c) && !hasOtherUse && (numbersAccounts || slices.Contains(labels, c))
	})
	for _, c := range columns[:min(len(columns), maxTriedColumns)] {
		splits = append(splits, split{byAccount: c.holdsUnits(), byCurrency: !c.holdsUnits(), column: c, cells: b.cells(c)})
	}
	return splits
}

func (b *reading) withSplit(t trial, s split) trial {
	type purse struct {
		account, cell string
		currency      money.Currency
	}
	var purses []purse
	t.split, t.Purses = s, make([]uint8, len(b.Lines))
	for i := range b.Lines {
		var p purse
		if s.byAccount {
			p.account = b.Lines[i].Account
		}
		if s.byCurrency {
			p.currency = b.Lines[i].Currency
		}
		if s.cells != nil {
			p.cell = s.cells[i]
		}
		// A row that only states a balance often leaves these cells empty.
		if b.Lines[i].Amount == 0 && b.details[i].fee == 0 && p == (purse{}) {
			t.Purses[i] = t.Purses[max(i-1, 0)]
			continue
		}
		number := slices.Index(purses, p)
		if number < 0 && len(purses) < maxPurses {
			number, purses = len(purses), append(purses, p)
		}
		t.Purses[i] = uint8(max(number, 0))
	}
	t.Proof = t.Prove(b.newestFirst())
	return t
}

// pocketsAreReal keeps a column from passing for pockets only because it hides a gap. Each pocket
// must have a step that adds up, or a row that another pocket has with the opposite sign.
func (b *reading) pocketsAreReal(t trial) bool {
	if t.split.column == nil || t.split.column.holdsUnits() {
		return true
	}
	type move struct {
		day    models.Day
		amount bank.Figure
	}
	moves := map[move]uint8{}
	for i, l := range b.Lines {
		moves[move{l.Day, l.Amount}] = t.Purses[i]
	}
	var exists, isReal [maxPurses]bool
	for i, l := range b.Lines {
		purse := t.Purses[i]
		other, isMove := moves[move{l.Day, -l.Amount}]
		moved := t.Verdicts[i] == ledger.Moved || t.Verdicts[i] == ledger.Reversed
		exists[purse], isReal[purse] = true, isReal[purse] || moved || (isMove && other != purse)
	}
	return exists == isReal
}
