package grid

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// maxContinuations is how many rows may carry on one description.
const maxContinuations = 10

// readTitles lets a summary stand above the header, but not a run of transactions.
func (b *reading) readTitles(titles []Row) error {
	alike := 0
	for _, r := range titles {
		if r.Line > b.header.Line {
			break
		}
		b.skipOther(r)
		if isLabelled(r) || !IsTransaction(r) {
			continue
		}
		alike++
		_, dated := field.ParseDate(b.date.in(r))
		fitsTable := dated && b.size(r) != 0 && len(r.Cells) == b.width
		if alike > 2 || fitsTable {
			return bank.RefuseLine(bank.SeveralTables, b.header.Line)
		}
	}
	return nil
}

// readUndated sorts the rows that are no transaction from those that are a damaged one.
func (b *reading) readUndated(r Row) error {
	if b.carriesOn(r) {
		b.carryOn(r)
		return nil
	}
	cell, hasAmount, among := b.date.in(r), b.size(r) != 0, b.among(r.Line)
	why, _ := b.statusIn(r)
	why = cmp.Or(why, statusOf(cell))
	// Some banks write each day only once. The balance must then bear the row out.
	if cell == "" && hasAmount && why == "" && b.carried >= 0 && b.balance != nil && !isLabelled(r) {
		return b.readLine(r, bank.Line{Number: r.Line, Day: b.Lines[len(b.Lines)-1].Day}, detail{undated: true})
	}
	b.carried = -1
	startsWithDigit := cell != "" && scan.IsDigit(cell[0])
	switch {
	case why != "":
		b.Skip(r.Line, why)
	case r.Line == b.table.Unended && startsWithDigit && len(r.Cells) == b.date.index+1 && len(cell) < len(b.date.in(b.sample[0])):
		return bank.RefuseLine(bank.CutOff, r.Line)
	case !among && cell != "" && onlyNumbers(r) && len(b.keyed.parts) > 0:
		b.noteFigures(r, "")
		b.Skip(r.Line, bank.BalanceRow)
	case hasAmount && startsWithDigit && (among || !strings.Contains(cell, " ")):
		return bank.RefuseValue(bank.BadDate, r.Line, cell)
	case isLabelled(r):
		b.skipOther(r)
	case hasAmount && (among || b.isMisdated(r)):
		return bank.RefuseValue(bank.BadDate, r.Line, cell)
	case IsTransaction(r) && (among || b.foreignHeader != 0):
		return bank.RefuseLine(bank.BadRow, r.Line)
	case hasAmount:
		b.noteFigures(r, "")
		b.Skip(r.Line, bank.Undated)
	default:
		if r.Line > b.first && headsPayments(r) && !sameCells(r, b.header) {
			b.foreignHeader = r.Line
		}
		b.skipOther(r)
	}
	return nil
}

// headsPayments reports whether a row is the header of a table with dates, and not that of a summary.
func headsPayments(r Row) bool {
	_, known := headerScore(r)
	return known > 2 && slices.ContainsFunc(r.Cells, func(cell string) bool { return roleOf(vocab.PhraseOf(cell)) == dateRole })
}

// isMisdated tells a payment whose date cannot be read from a summary, and from a row that is not booked yet.
func (b *reading) isMisdated(r Row) bool {
	isDescribed := len(b.keyed.parts) == 0 || b.keyed.in(r) != ""
	_, hasBalance := field.ParseNumber(b.balance.in(r))
	isBooked := hasBalance && r.filled() >= b.sample[0].filled()-1
	return isDescribed && (isBooked || scan.HasDigit(b.date.in(r)))
}

// onlyNumbers reports whether a row has no words, like the figures under a summary's headings.
func onlyNumbers(r Row) bool {
	for i := range r.Cells {
		if _, ok := field.ParseNumber(r.At(i)); !ok && r.At(i) != "" {
			return false
		}
	}
	return true
}

// carriesOn reports whether a row holds only more of the description above it.
func (b *reading) carriesOn(r Row) bool {
	if b.carried < 0 || b.carried >= maxContinuations {
		return false
	}
	for i := range r.Cells {
		if r.At(i) != "" && !slices.Contains(b.keyed.parts, b.at(i)) {
			return false
		}
	}
	// Text in the first column is as likely to be a footer.
	return r.At(0) == ""
}

func (b *reading) carryOn(r Row) {
	last, more := &b.Lines[len(b.Lines)-1], b.keyed.in(r)
	last.Description = scan.Describe(last.Description, more)
	if last.KeyParts != nil {
		last.KeyParts.Text = scan.Describe(last.KeyParts.Text, more)
	}
	b.carried++
}

// isLabelled reports whether a row with a number calls it a balance or a total.
func isLabelled(r Row) bool {
	label := r.phrase()
	return (label.Has(vocab.BalanceLabels) || label.Has(vocab.TotalWords)) && scan.HasDigit(string(label))
}

// skipOther skips a row that is no transaction, and keeps any figure in it.
func (b *reading) skipOther(r Row) {
	b.noteFigures(r, strings.Join(r.Cells, " "))
	if isLabelled(r) {
		b.Skip(r.Line, bank.BalanceRow)
	} else {
		b.Skip(r.Line, bank.Note)
	}
}

// noteFigures keeps a row's numbers. Its label is taken to speak of the one under the balances or the amounts, or else the last.
func (b *reading) noteFigures(r Row, label string) {
	var day models.Day
	var figures []bank.Figure
	labelled := -1
	for i := range r.Cells {
		c := b.at(i)
		n, isNumber := field.ParseNumber(r.At(i))
		if parsed, err := b.calendar.Day(r.At(i), r.Line); err == nil && (!isNumber || c == b.date) {
			day = parsed
			continue
		}
		if !isNumber {
			continue
		}
		value := n.Balance(b.mark)
		if c != nil && (c == b.out || (c == b.single && !b.unnamed && b.marks.sides[b.marks.words.in(r)] == field.MoneyOut)) {
			value = -value.Abs()
		}
		if c != nil && r.Line > b.header.Line && (c == b.balance || slices.Contains(b.amounts.columns(), c)) && (value != 0 || labelled < 0) {
			labelled = len(figures)
		}
		figures = append(figures, value)
	}
	if labelled < 0 {
		labelled = len(figures) - 1
	}
	for i, value := range figures {
		if i == labelled {
			b.stated = append(b.stated, ledger.Labelled(value, r.Line, day, label))
		} else {
			b.stated = append(b.stated, ledger.Stated{Amount: value, Line: r.Line})
		}
	}
}
