package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
)

// reading is a bank's table on its way to becoming a statement. Until it is
// settled, Lines holds every row that may be a payment or has a running balance.
type reading struct {
	*layout
	bank.Statement
	table   Table
	answers bank.Answers
	details []detail // One for each line.
	// stated are the figures on the other rows, any of which may be a balance or a total.
	stated []ledger.Stated
	card   bool // The file is, or may well be, a card's.
	// carried counts the rows that have carried on the last line, and is negative once something else came between.
	carried int
	// foreignHeader is the line of a second, different header.
	foreignHeader int
}

// detail is what a row says that is needed only until the table is settled.
type detail struct {
	fee bank.Figure
	// unkeyed is the part of the amount that the line's key leaves out.
	unkeyed bank.Figure
	balance ledger.Balance
	// why is set for a row that is no payment, and unclear is its status if that is in unknown words.
	why     bank.Why
	unclear string
	side    field.Side
	plus    bool
	// blank means that the row has no amount, and undated that it takes the day of the row above.
	blank, undated bool
	// undirected means that nothing has shown yet whether it is money in or out.
	undirected bool
	// proved means that the balance shows it to be a payment.
	proved bool
}

func (b *reading) readRows(titles []Row) error {
	b.Lines, b.details, b.carried = make([]bank.Line, 0, b.dated), make([]detail, 0, b.dated), -1
	if err := b.readTitles(titles); err != nil {
		return err
	}
	for r := range b.table.Rows {
		if r.Line <= b.header.Line {
			continue
		}
		read := b.readUndated
		if _, dated := field.ParseDate(b.date.in(r)); dated {
			read = b.readDated
		}
		if err := read(r); err != nil {
			return err
		}
	}
	return nil
}

func (b *reading) readDated(r Row) error {
	if err := b.checkShape(r); err != nil {
		return err
	}
	day, err := b.calendar.Day(b.date.in(r), r.Line)
	if err != nil {
		return err
	}
	return b.readLine(r, bank.Line{Number: r.Line, Day: day}, detail{})
}

func (b *reading) readLine(r Row, line bank.Line, d detail) error {
	isApart := b.carried < 0 && r.Line >= b.last && len(b.Lines) > 0
	b.carried = -1
	b.readTexts(r, &line)
	d.why, d.unclear = b.statusIn(r)
	if n, ok := field.ParseNumber(b.balance.in(r)); ok {
		d.balance = ledger.Balance{Amount: n.Balance(b.mark), Known: true}
	}
	err := b.readMoney(r, &line, &d)
	switch {
	case vocab.NamesBalance(line.Keyed().Text):
		b.noteFigures(r, line.Keyed().Text)
		if !d.balance.Known {
			b.Skip(r.Line, bank.BalanceRow)
			return nil
		}
		line.Amount, d = 0, detail{balance: d.balance, why: bank.BalanceRow}
	case err != nil && d.why != "":
		b.Skip(r.Line, d.why)
		return nil
	case err != nil:
		return err
	case d.blank && !d.balance.Known && isApart: // A footer, with the day on which the file was made.
		b.skipOther(r)
		return nil
	default:
		b.carried = 0
	}
	b.Lines, b.details = append(b.Lines, line), append(b.details, d)
	return nil
}

// checkShape catches the faults that would move or shorten an amount and still leave a number.
func (b *reading) checkShape(r Row) error {
	if b.foreignHeader != 0 {
		return bank.RefuseLine(bank.SeveralTables, b.foreignHeader)
	}
	if b.table.Format != bank.CSV {
		return nil
	}
	if len(r.Cells) > b.width || b.header.Line != 0 && scan.HasDigit(r.At(len(b.header.Cells))) && b.column(len(b.header.Cells)).numeric() {
		return bank.RefuseLine(bank.BadRow, r.Line)
	}
	if r.Line != b.table.Unended {
		return nil
	}
	last := b.column(len(r.Cells) - 1)
	fewerCells := len(r.Cells) < b.width && b.widths[len(r.Cells)] == 1 && b.widths[b.width] == b.dated-1 && b.dated > 1
	fewerPlaces := slices.Contains(b.amounts.columns(), last) && last.numbers > 3 && last.lastPlaces < last.usualPlaces && last.in(r) != ""
	if fewerCells || fewerPlaces {
		return bank.RefuseLine(bank.CutOff, r.Line)
	}
	return nil
}

func (b *reading) readMoney(r Row, line *bank.Line, d *detail) error {
	d.blank = true
	for side, c := range [...]*column{field.NoSide: b.single, field.MoneyOut: b.out, field.MoneyIn: b.in, b.fee} {
		cell := c.in(r)
		if isBlank(cell) {
			continue
		}
		n, ok := field.ParseNumber(cell)
		if !ok {
			return bank.RefuseValue(bank.BadAmount, r.Line, cell)
		}
		d.blank = false
		switch value := n.Value(b.mark); {
		case c == b.fee:
			d.fee = value
		case value == 0:
		case b.byCurrency:
			line.Amount, line.Currency = value, c.currency()
		case line.Amount != 0: // Both directions at once: the row moves the difference.
			line.Amount = line.Amount.Abs() - value.Abs()
			if b.out.negative*2 > b.out.nonZero {
				line.Amount = -line.Amount
			}
		default:
			line.Amount, line.Currency = value, n.Currency
			d.side, d.plus = cmp.Or(field.Side(side), n.Side, b.marks.sides[b.marks.words.in(r)]), n.Plus
		}
	}
	// Some tables give an amount of zero only in a third column, and leave both in and out empty.
	if d.blank && b.single == nil {
		n, ok := field.ParseNumber(firstOf(b.headed(amountRole)).in(r))
		d.blank = !ok || n.Size != 0
	}
	if line.Currency == "" {
		currency, err := currencyAt(b.units, r)
		if err != nil {
			return err
		}
		line.Currency = cmp.Or(currency, b.currency)
	}
	if b.legs != nil {
		return b.readLegs(r, line, d)
	}
	if n, ok := field.ParseNumber(b.original.in(r)); ok {
		unit, _ := field.ParseUnit(b.originalUnits.in(r))
		line.SetOriginal(n.Value(b.mark), cmp.Or(n.Currency, unit))
	}
	return nil
}

// eachRow goes through the table again, and yields the row of each line with that line's index.
func (b *reading) eachRow(yield func(int, Row) bool) {
	next := 0
	for r := range b.table.Rows {
		if next < len(b.Lines) && r.Line == b.Lines[next].Number {
			if !yield(next, r) {
				return
			}
			next++
		}
	}
}

// cells gives what each line has in a column.
func (b *reading) cells(c *column) []string {
	cells := make([]string, len(b.Lines))
	for i, r := range b.eachRow {
		cells[i] = c.in(r)
	}
	return cells
}

func (b *reading) newestFirst() bool {
	return len(b.Lines) > 0 && b.Lines[0].Day > b.Lines[len(b.Lines)-1].Day
}
