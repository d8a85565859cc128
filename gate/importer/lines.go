package importer

import (
	"cmp"
	"errors"
	"slices"

	"tuppence/bank"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// importer builds one import's plan.
type importer struct {
	*plan.Planner
	file    *Import
	listing []models.ImportedRow
	// lines are the file's lines, in the same order.
	lines []bankLine
	names
	matcher
	index plan.LineIndex
}

func newImporter(s *plan.Planner, a *Import) *importer {
	return &importer{Planner: s, file: a, names: newNames(), listing: make([]models.ImportedRow, 0, len(a.Lines)+len(a.Rows)+len(a.Skipped))}
}

// bankLine is a line of the file while it is planned. Its status is empty until something is decided about it.
type bankLine struct {
	*ImportLine
	listed  *models.ImportedRow
	account *models.Account
	// day counts days, so that distances are cheap.
	day int
}

func dayNumber(day models.Day) int { return day.Since(models.FirstDay) }

func (l *bankLine) open() bool { return l.listed.Status == "" }

func (l *bankLine) ref() models.BankLine {
	return models.BankLine{Account: l.account.ID, Day: l.Day, Key: l.Key}
}

// charged is what the line took from its account, or zero if the file gives it in another currency.
func (l *bankLine) charged() money.Amount {
	if l.listed.Amount.Currency != l.account.Currency {
		return money.Amount{}
	}
	return l.listed.Amount
}

// paid is the price at the till, as far as the file tells.
func (l *bankLine) paid() money.Amount {
	if l.Original != nil && l.Original.Currency != "" && l.Original.Currency != l.charged().Currency && l.charged().Minor != 0 {
		if original, err := l.Original.Amount.In(l.Original.Currency); err == nil && original.Minor != 0 {
			return original
		}
	}
	return l.listed.Amount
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
	if err := p.match(); err != nil {
		return err
	}
	for i := range p.lines {
		if l := &p.lines[i]; l.open() {
			if err := p.add(l); err != nil {
				return err
			}
		}
	}
	return nil
}

// placeLines gives each line its account and its exact amount.
func (p *importer) placeLines() (err error) {
	p.lines, p.listing = make([]bankLine, len(p.file.Lines)), p.listing[:len(p.file.Lines)]
	lastDay := dayNumber(p.Today) + plan.MaxDaysAhead
	for i := range p.lines {
		l := &p.lines[i]
		l.ImportLine, l.listed = &p.file.Lines[i], &p.listing[i]
		if i > 0 && l.Day == p.lines[i-1].Day {
			l.day = p.lines[i-1].day
		} else {
			l.day = dayNumber(l.Day)
		}
		if l.day > lastDay {
			return refuseLine("file_far_future", l.Number, string(l.Day))
		}
		if l.account, err = p.accountNamed(l.Account, l.Currency, ""); err != nil {
			return err
		}
		*l.listed = models.ImportedRow{Line: l.Number, Day: l.Day, Text: l.Description}
		if l.listed.Amount, err = lineAmount(l.Number, l.Amount, cmp.Or(l.Currency, l.account.Currency)); err != nil {
			return err
		}
	}
	return nil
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

// add plans a line that is in the books nowhere: as the other half of a transfer, or as a new entry.
func (p *importer) add(l *bankLine) (err error) {
	if joined, err := p.join(l); joined || err != nil {
		return err
	}
	e := &models.Entry{
		ID: p.NewEntryID(), Version: 1, Day: l.Day, Member: p.Actor.ID, Account: l.account.ID, Paid: l.listed.Amount,
		Description: models.Shorten(l.Description, plan.MaxDescriptionChars),
	}
	// An app documents its foreign amount. A bank's is inferred, which is enough to match by but not to record.
	if p.file.Format.IsApp() {
		e.Paid = l.paid()
	}
	e.Bank = []models.BankLine{p.mark(l)}
	stated := []money.Amount{l.listed.Amount}
	switch {
	case l.Opening:
		e.Kind, e.AsOf = models.Adjustment, models.StartOfDay
	case l.Transfer != nil && l.Transfer.Account != "":
		stated, err = p.setTransfer(l, e)
	}
	if e.Kind == "" && err == nil {
		e.Kind, e.Category, err = p.categorise(l)
	}
	if err == nil {
		e.Tags, err = p.tagsNamed(l.Tags, false)
	}
	if err == nil {
		err = p.convert(e, l.Number, stated...)
	}
	if err != nil {
		return err
	}
	if l.charged().Minor == 0 && len(p.Notes) < maxImportNotes {
		p.Note("import.converted", models.TextArg(l.Currency), models.TextArg(l.account.Name), models.TextArg(l.account.Currency))
	}
	l.listed.Status, l.listed.Entry = models.Added, e
	if l.listed.Other != 0 {
		l.listed.Status = models.Unclear
	}
	p.Entries = append(p.Entries, models.Change[models.Entry]{After: e})
	p.offerToJoin(l, e)
	return nil
}

// maxImportNotes keeps the search for repeated notes short.
const maxImportNotes = 20

// mark is how an entry remembers a line.
func (p *importer) mark(l *bankLine) models.BankLine {
	ref := l.ref()
	ref.App = p.file.Format.IsApp()
	return ref
}

// setTransfer makes the entry of a line that names the account on its other side, and gives the amounts that it states.
func (p *importer) setTransfer(l *bankLine, e *models.Entry) ([]money.Amount, error) {
	other, err := p.accountNamed(l.Transfer.Account, cmp.Or(l.Transfer.Currency, l.listed.Amount.Currency), "")
	if err != nil || other.ID == l.account.ID {
		return []money.Amount{l.listed.Amount}, err
	}
	there, err := lineAmount(l.Number, l.Transfer.Amount, cmp.Or(l.Transfer.Currency, l.listed.Amount.Currency))
	e.Kind, e.To, e.Paid = models.Transfer, other.ID, l.listed.Amount
	if l.Amount > 0 {
		e.Account, e.To, e.Paid = other.ID, l.account.ID, cmp.Or(there, l.listed.Amount).Abs().Neg()
	}
	return []money.Amount{l.listed.Amount, there}, err
}

// convert fills in an entry's other amounts from what was paid: as stated, or else at the day's rate.
func (p *importer) convert(e *models.Entry, line int, stated ...money.Amount) error {
	charged, base := p.House.Account(e.Account).Currency, p.House.Currency
	if e.To == 0 && e.Paid.Currency == charged && charged == base {
		e.Charged, e.Worth, e.Rates = e.Paid, e.Paid, nil
		return nil
	}
	wanted := []money.Currency{charged, base, p.House.Account(e.To).Currency}
	var charges []models.Stated
	for _, a := range stated {
		if a.Minor != 0 && a.Currency != e.Paid.Currency && slices.Contains(wanted, a.Currency) {
			charges = append(charges, models.Stated{Amount: a.Abs().Figure(), Currency: a.Currency})
		}
	}
	err := p.Convert(e, charges)
	if _, refused := errors.AsType[*models.Refusal](err); refused {
		return refuseLine("file_unconvertible", line, e.Paid.String())
	} else if err == nil && len(p.Held) > 0 {
		return errHeld
	}
	return err
}
