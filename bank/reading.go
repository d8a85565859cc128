package bank

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// maxContinuations is how many rows may carry on one description.
const maxContinuations = 10

// reading is a bank's table on its way to becoming a statement.
type reading struct {
	*layout
	Statement
	table   table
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
	fee, balance Figure
	hasBalance   bool
	side         side
	plus         bool
}

func readTable(t table, opts Options) (*Statement, error) {
	sample := t.sample()
	for _, r := range sample[:min(len(sample), spareRows)] {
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
	if err := opts.checkRows(p.dated); err != nil {
		return nil, err
	}
	titles := slices.DeleteFunc(sample, func(r row) bool { return r.line >= p.first || r.line == header.line })
	l, err := newLayout(p, titles, opts.Answers)
	if err != nil {
		return nil, err
	}
	b := &reading{layout: l, table: t, details: make([]detail, 0, p.dated), carried: -1}
	b.Format, b.Lines = t.format, make([]Line, 0, p.dated)
	b.card = opts.Card || p.namesCard(titles)
	if err := b.readTitles(titles); err != nil {
		return nil, err
	}
	for r := range t.rows {
		if r.line > header.line {
			if err := b.readRow(r); err != nil {
				return nil, err
			}
		}
	}
	if err := b.settle(opts.Answers); err != nil {
		return nil, err
	}
	s := b.Statement
	s.dropRepeatedIDs()
	return &s, nil
}

// refuseTable names what is wrong with a table in which no row has both a date and an amount.
func refuseTable(t table, sample []row) error {
	for i, header := range sample {
		heads := func(roles ...role) int {
			return slices.IndexFunc(header.cells, func(cell string) bool { return slices.Contains(roles, roleOf(phraseOf(cell))) })
		}
		date, amount := heads(dateRole), heads(amountRole, outRole, inRole)
		if date < 0 || amount < 0 {
			continue
		}
		if i == len(sample)-1 {
			return models.Refuse(Empty)
		}
		r := sample[i+1]
		if _, ok := parseDate(r.at(date)); !ok {
			return refuseValue(BadDate, r.line, r.at(date))
		}
		return refuseValue(BadAmount, r.line, r.at(amount))
	}
	if t.format == CSV && !slices.ContainsFunc(sample, func(r row) bool { return len(r.cells) > 1 }) {
		return models.Refuse(Unknown)
	}
	return models.Refuse(NoTable)
}

// readTitles lets a summary stand above the header, but not a run of transactions.
func (b *reading) readTitles(titles []row) error {
	alike := 0
	for _, r := range titles {
		if r.line > b.header.line {
			break
		}
		if !b.readLabelled(r) && isTransaction(r) {
			_, dated := parseDate(b.date.in(r))
			if alike++; alike > 2 || dated && b.size(r) != 0 && len(r.cells) == b.width {
				return refuseLine(SeveralTables, b.header.line)
			}
		}
	}
	return nil
}

func (b *reading) readRow(r row) error {
	if _, dated := parseDate(b.date.in(r)); !dated {
		return b.readUndated(r)
	}
	b.carried = -1
	if err := b.checkShape(r); err != nil {
		return err
	}
	if why := b.status(r); why != "" {
		b.skip(r.line, why)
		return nil
	}
	day, err := b.calendar.day(b.date.in(r), r.line)
	if err != nil {
		return err
	}
	line := Line{Number: r.line, Day: day, Description: b.description(r)}
	if namesBalance(line.Description) {
		b.readLabelled(r)
		return nil
	}
	var d detail
	if n, ok := parseNumber(b.balance.in(r)); ok {
		d.balance, d.hasBalance = n.balance(b.mark), true
	}
	if err := b.readMoney(r, &line, &d); err != nil {
		return err
	}
	if line.Amount == 0 && d.fee == 0 {
		b.skip(r.line, NoAmount)
		return nil
	}
	line.ID, line.Account, line.Category = oneLine(b.id.in(r)), oneLine(b.account.in(r)), oneLine(b.category.in(r))
	if b.tags != nil {
		line.Tags = splitTags(b.tags.in(r), ",;")
	}
	b.Lines, b.details, b.carried = append(b.Lines, line), append(b.details, d), 0
	return nil
}

// checkShape catches the faults that would move or shorten an amount and still leave a number.
func (b *reading) checkShape(r row) error {
	if b.foreignHeader != 0 {
		return refuseLine(SeveralTables, b.foreignHeader)
	}
	if b.table.format != CSV {
		return nil
	}
	if len(r.cells) > b.width || b.header.line != 0 && hasDigit(r.at(len(b.header.cells))) && b.column(len(b.header.cells)).numeric() {
		return refuseLine(BadRow, r.line)
	}
	if r.line != b.table.unended {
		return nil
	}
	last := b.column(len(r.cells) - 1)
	fewerCells := len(r.cells) < b.width && b.widths[len(r.cells)] == 1 && b.widths[b.width] == b.dated-1 && b.dated > 1
	fewerPlaces := slices.Contains(b.amounts.columns(), last) && last.numbers > 3 && last.lastPlaces < last.usualPlaces && last.in(r) != ""
	if fewerCells || fewerPlaces {
		return refuseLine(CutOff, r.line)
	}
	return nil
}

func (b *reading) readMoney(r row, line *Line, d *detail) error {
	blank := true
	for i, c := range [...]*column{noSide: b.single, moneyOut: b.out, moneyIn: b.in, b.fee} {
		cell := c.in(r)
		if isBlank(cell) {
			continue
		}
		n, ok := parseNumber(cell)
		if !ok {
			return refuseValue(BadAmount, r.line, cell)
		}
		blank = false
		switch value := n.value(b.mark); {
		case c == b.fee:
			d.fee = value
		case value == 0:
		case line.Amount != 0: // Both directions at once: the row moves the difference.
			line.Amount = line.Amount.abs() - value.abs()
			if b.out.negative*2 > b.out.nonZero {
				line.Amount = -line.Amount
			}
		default:
			line.Amount, line.Currency = value, n.currency
			d.side, d.plus = cmp.Or(side(i), n.side, b.sides[b.marks.in(r)]), n.plus
		}
	}
	// A notice may stand among the payments, but only a balance shows that nothing is missing.
	if blank && !d.hasBalance {
		return refuseValue(BadAmount, r.line, "")
	}
	if blank && (b.among(r.line) || !isLabelled(r)) {
		b.notices = append(b.notices, notice{r.line, len(b.Lines), line.Day, d.balance})
	}
	if cell := b.currencies.in(r); cell != "" && line.Currency == "" {
		var ok bool
		if line.Currency, ok = parseUnit(cell); !ok {
			return refuseValue(BadCurrency, r.line, cell)
		}
	}
	line.Currency = cmp.Or(line.Currency, b.currency)
	if n, ok := parseNumber(b.original.in(r)); ok {
		unit, _ := parseUnit(b.originalCurrencies.in(r))
		line.setOriginal(n.value(b.mark), cmp.Or(n.currency, unit))
	}
	return nil
}
