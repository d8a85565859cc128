package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// maxContinuations is how many rows may carry on one description.
const maxContinuations = 10

// reading is a bank's table on its way to becoming a statement.
type reading struct {
	*layout
	bank.Statement
	table   Table
	details []detail // One for each line.
	stated  []stated
	notices []notice
	card    bool // The file is, or may well be, a card's.
	// carried counts the rows that have carried on the last line, and is negative once something else came between.
	carried int
	// foreignHeader is the line of a second, different header.
	foreignHeader int
}

// detail is what a row says that is needed only until its amount is settled.
type detail struct {
	fee, balance bank.Figure
	hasBalance   bool
	side         field.Side
	plus         bool
}

// Read works out what a table says. Its error is a *bank.Question or a *models.Refusal.
func Read(t Table, opts bank.Options) (*bank.Statement, error) {
	opts = opts.ForLayout("")
	sample := t.Sample()
	for _, r := range sample[:min(len(sample), SpareRows)] {
		if isOwnHeader(r) {
			return readOwn(t, r, opts)
		}
		if app, ok := appFor(r); ok {
			return readApp(t, app, r, opts)
		}
	}
	header := findHeader(sample)
	p := newProfile(t, header, sample)
	if p == nil {
		return nil, refuseTable(t, sample)
	}
	if err := opts.CheckRows(p.dated); err != nil {
		return nil, err
	}
	titles := slices.DeleteFunc(sample, func(r Row) bool { return r.Line >= p.first || r.Line == header.Line })
	l, err := newLayout(p, titles, opts.Answers)
	if err != nil {
		return nil, err
	}
	b := &reading{layout: l, table: t, details: make([]detail, 0, p.dated), carried: -1}
	b.Format, b.Lines = t.Format, make([]bank.Line, 0, p.dated)
	b.card = opts.Card || p.namesCard(titles)
	if err := b.readTitles(titles); err != nil {
		return nil, err
	}
	for r := range t.Rows {
		if r.Line > header.Line {
			if err := b.readRow(r); err != nil {
				return nil, err
			}
		}
	}
	if err := b.settle(opts.Answers); err != nil {
		return nil, err
	}
	s := b.Statement
	s.DropRepeatedIDs()
	return &s, nil
}

// refuseTable names what is wrong with a table in which no row has both a date and an amount.
func refuseTable(t Table, sample []Row) error {
	for i, header := range sample {
		heads := func(roles ...role) int {
			return slices.IndexFunc(header.Cells, func(cell string) bool { return slices.Contains(roles, roleOf(vocab.PhraseOf(cell))) })
		}
		date, amount := heads(dateRole), heads(amountRole, outRole, inRole)
		if date < 0 || amount < 0 {
			continue
		}
		if i == len(sample)-1 {
			return models.Refuse(bank.Empty)
		}
		r := sample[i+1]
		if _, ok := field.ParseDate(r.At(date)); !ok {
			return bank.RefuseValue(bank.BadDate, r.Line, r.At(date))
		}
		return bank.RefuseValue(bank.BadAmount, r.Line, r.At(amount))
	}
	if t.Format == bank.CSV && !slices.ContainsFunc(sample, func(r Row) bool { return len(r.Cells) > 1 }) {
		return models.Refuse(bank.Unknown)
	}
	return models.Refuse(bank.NoTable)
}

// readTitles lets a summary stand above the header, but not a run of transactions.
func (b *reading) readTitles(titles []Row) error {
	alike := 0
	for _, r := range titles {
		if r.Line > b.header.Line {
			break
		}
		if !b.readLabelled(r) && IsTransaction(r) {
			_, dated := field.ParseDate(b.date.in(r))
			if alike++; alike > 2 || dated && b.size(r) != 0 && len(r.Cells) == b.width {
				return bank.RefuseLine(bank.SeveralTables, b.header.Line)
			}
		}
	}
	return nil
}

func (b *reading) readRow(r Row) error {
	if _, dated := field.ParseDate(b.date.in(r)); !dated {
		return b.readUndated(r)
	}
	b.carried = -1
	if err := b.checkShape(r); err != nil {
		return err
	}
	if why := b.status(r); why != "" {
		b.Skip(r.Line, why)
		return nil
	}
	day, err := b.calendar.Day(b.date.in(r), r.Line)
	if err != nil {
		return err
	}
	line := bank.Line{Number: r.Line, Day: day, Description: b.description(r)}
	if namesBalance(line.Description) {
		b.readLabelled(r)
		return nil
	}
	var d detail
	if n, ok := field.ParseNumber(b.balance.in(r)); ok {
		d.balance, d.hasBalance = n.Balance(b.mark), true
	}
	if err := b.readMoney(r, &line, &d); err != nil {
		return err
	}
	if line.Amount == 0 && d.fee == 0 {
		b.Skip(r.Line, bank.NoAmount)
		return nil
	}
	line.ID, line.Account, line.Category = scan.OneLine(b.id.in(r)), scan.OneLine(b.account.in(r)), scan.OneLine(b.category.in(r))
	if b.tags != nil {
		line.Tags = scan.SplitTags(b.tags.in(r), ",;")
	}
	b.Lines, b.details, b.carried = append(b.Lines, line), append(b.details, d), 0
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
	blank := true
	for i, c := range [...]*column{field.NoSide: b.single, field.MoneyOut: b.out, field.MoneyIn: b.in, b.fee} {
		cell := c.in(r)
		if isBlank(cell) {
			continue
		}
		n, ok := field.ParseNumber(cell)
		if !ok {
			return bank.RefuseValue(bank.BadAmount, r.Line, cell)
		}
		blank = false
		switch value := n.Value(b.mark); {
		case c == b.fee:
			d.fee = value
		case value == 0:
		case line.Amount != 0: // Both directions at once: the row moves the difference.
			line.Amount = line.Amount.Abs() - value.Abs()
			if b.out.negative*2 > b.out.nonZero {
				line.Amount = -line.Amount
			}
		default:
			line.Amount, line.Currency = value, n.Currency
			d.side, d.plus = cmp.Or(field.Side(i), n.Side, b.sides[b.marks.in(r)]), n.Plus
		}
	}
	// A notice may stand among the payments, but only a balance shows that nothing is missing.
	if blank && !d.hasBalance {
		return bank.RefuseValue(bank.BadAmount, r.Line, "")
	}
	if blank && (b.among(r.Line) || !isLabelled(r)) {
		b.notices = append(b.notices, notice{r.Line, len(b.Lines), line.Day, d.balance})
	}
	if cell := b.currencies.in(r); cell != "" && line.Currency == "" {
		var ok bool
		if line.Currency, ok = field.ParseUnit(cell); !ok {
			return bank.RefuseValue(bank.BadCurrency, r.Line, cell)
		}
	}
	line.Currency = cmp.Or(line.Currency, b.currency)
	if n, ok := field.ParseNumber(b.original.in(r)); ok {
		unit, _ := field.ParseUnit(b.originalCurrencies.in(r))
		line.SetOriginal(n.Value(b.mark), cmp.Or(n.Currency, unit))
	}
	return nil
}
