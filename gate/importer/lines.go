package importer

import (
	"cmp"
	"errors"

	"tuppence/bank"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// importer builds one import's plan.
type importer struct {
	*settler
	file    *Import
	listing []models.ImportedRow
	// lines are the file's lines, in the same order.
	lines []bankLine
	// waiting are the lines near the file's days that earlier files left waiting.
	waiting []models.WaitingLine
	names
	index plan.LineIndex
}

func newImporter(s *plan.Planner, a *Import) *importer {
	return &importer{settler: newSettler(s), file: a, names: newNames(), listing: make([]models.ImportedRow, 0, len(a.Lines)+len(a.Rows)+len(a.Skipped))}
}

// errHeld stops planning at the first conversion that has no rate.
var errHeld = errors.New("held for want of a rate")

func (p *importer) planLines() error {
	if err := p.placeLines(); err != nil || len(p.lines) == 0 {
		return err
	}
	if err := p.findKnown(); err != nil {
		return err
	}
	p.markSettled()
	open := p.openLines()
	if len(open) == 0 {
		return nil
	}
	if err := p.readTaught(); err != nil {
		return err
	}
	if err := p.sortLines(open); err != nil {
		return err
	}
	// A new file often settles an old doubt, so the lines that wait are decided again with it.
	if len(open)+len(p.waiting) <= models.MaxBatch {
		open = append(p.waitingLines(p.waiting), open...)
	}
	if err := p.decide(open); err != nil {
		return err
	}
	p.noteOtherAccount(open)
	return p.settle(open)
}

func (p *importer) openLines() (open []*bankLine) {
	for i := range p.lines {
		if p.lines[i].open() {
			open = append(open, &p.lines[i])
		}
	}
	return open
}

// placeLines gives each line its account and its exact amount.
func (p *importer) placeLines() error {
	p.lines, p.listing = make([]bankLine, len(p.file.Lines)), p.listing[:len(p.file.Lines)]
	lastDay := p.Today.Add(plan.MaxDaysAhead)
	for i := range p.lines {
		from := &p.file.Lines[i]
		if from.Day > lastDay {
			return refuseLine("file_far_future", from.Number, string(from.Day))
		}
		account, err := p.accountNamed(from.Account, from.Currency, "")
		if err != nil {
			return err
		}
		amount, err := lineAmount(from.Number, from.Amount, cmp.Or(from.Currency, account.Currency))
		if err != nil {
			return err
		}
		p.listing[i] = models.ImportedRow{Line: from.Number, Day: from.Day, Text: from.Description, Amount: amount}
		p.lines[i] = bankLine{source: from, listed: &p.listing[i], WaitingLine: models.WaitingLine{
			BankLine: models.BankLine{Account: account.ID, Day: from.Day, Key: from.Key, App: p.file.Format.IsApp()},
			Amount:   amount, Text: models.Shorten(from.Description, plan.MaxDescriptionChars), Type: from.Type, Pending: from.Pending,
		}}
		if amount.Currency == account.Currency {
			p.lines[i].Price = priceOf(from.Original, account.Currency)
		}
	}
	return nil
}

// priceOf is what was paid at the till, if the file gives that in another currency than the account's.
func priceOf(original *bank.Sum, charged money.Currency) money.Amount {
	if original == nil || original.Currency == "" || original.Currency == charged {
		return money.Amount{}
	}
	price, err := original.Amount.In(original.Currency)
	if err != nil || price.Minor == 0 {
		return money.Amount{}
	}
	return price
}

func refuseLine(reason models.Reason, line int, value string) error {
	return models.Refuse(reason, models.NumberArg(line), models.TextArg(value))
}

func lineAmount(line int, figure bank.Figure, currency money.Currency) (money.Amount, error) {
	a, err := figure.In(currency)
	if err != nil {
		return a, refuseLine("file_unfit_amount", line, figure.String()+" "+string(currency))
	}
	return a, nil
}

// convert fills in an entry's other amounts from what was paid: as stated, or else at the day's rate.
func (s *settler) convert(e *models.Entry, line int, stated ...money.Amount) error {
	return s.converted(e, line, s.ConvertStated(e, stated...))
}

// converted words the failure of an entry's conversion as that of its line.
func (s *settler) converted(e *models.Entry, line int, err error) error {
	if _, refused := errors.AsType[*models.Refusal](err); refused && line != 0 {
		return refuseLine("file_unconvertible", line, e.Paid.String())
	}
	if err == nil && len(s.Held) > 0 {
		return errHeld
	}
	return err
}
