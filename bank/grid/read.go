package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// Read works out what a table says. Its error is a *bank.Question or a *models.Refusal.
func Read(t Table, opts bank.Options) (*bank.Statement, error) {
	sample := t.Sample()
	for _, r := range sample[:min(len(sample), SpareRows)] {
		if isOwnHeader(r) {
			return readOwn(t, r, opts.ForLayout(""))
		}
		if app, ok := appFor(r); ok {
			return readApp(t, app, r, opts.ForLayout(string(app.format)))
		}
	}
	return readBankTable(t, sample, opts)
}

// readBankTable finds what the columns are for, reads the rows, and then settles what the rows mean.
func readBankTable(t Table, sample []Row, opts bank.Options) (*bank.Statement, error) {
	header := findHeader(sample)
	p := newProfile(t, header, sample)
	if p == nil {
		return nil, refuseTable(t, sample)
	}
	if err := opts.CheckRows(p.dated); err != nil {
		return nil, err
	}
	opts = opts.ForLayout(p.fingerprint())
	titles := slices.DeleteFunc(sample, func(r Row) bool { return r.Line >= p.first || r.Line == header.Line })
	l, err := newLayout(p, titles, opts)
	if err != nil {
		return nil, err
	}
	b := &reading{layout: l, table: t, answers: opts.Answers, card: opts.Card || p.namesCard(titles)}
	b.Statement = bank.Statement{Format: t.Format, Layout: p.fingerprint()}
	if err := b.readRows(titles); err != nil {
		return nil, err
	}
	if err := b.settle(); err != nil {
		return nil, err
	}
	return new(b.Statement), nil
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
