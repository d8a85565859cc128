package pdf

import (
	"regexp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
	"tuppence/models/money"
)

// layout is what answers about an account's PDFs are remembered under.
const layout = "pdf"

func (d *document) statement(proofs []*proof) (*bank.Statement, error) {
	d.opts = d.opts.ForLayout(layout)
	s := &bank.Statement{Format: bank.PDF, Layout: layout, Verified: true}
	var rows []*row
	for _, p := range proofs {
		for _, pay := range p.payments {
			rows = append(rows, pay.row)
		}
	}
	days, err := d.days(rows)
	if err != nil {
		return nil, err
	}
	closing := map[ledger.Purse]bank.Balance{}
	for _, p := range proofs {
		own := days[:len(p.payments)]
		days = days[len(own):]
		lines, currency := p.lines(own), p.currency()
		direction, err := p.direction(lines, len(proofs) == 1)
		if err != nil {
			return nil, err
		}
		for _, l := range lines {
			l.Amount, l.Currency = l.Amount*direction, currency
			s.Add(l)
		}
		purse := ledger.Purse{Account: p.account, Currency: currency}
		if last := slices.Max(own); p.labelled && last >= closing[purse].Day {
			closing[purse] = bank.Balance{Account: p.account, Day: last, Sum: bank.Sum{Amount: p.closing * direction, Currency: currency}}
		}
	}
	ledger.SetClosing(s, closing)
	d.skipOthers(s, rows)
	return s, nil
}

// lines gives the payments with the signs that they have for the printed balance.
func (p *proof) lines(days []models.Day) []bank.Line {
	lines := make([]bank.Line, len(p.payments))
	for i, pay := range p.payments {
		lines[i] = bank.Line{Number: pay.line.index + 1, Day: days[i], Amount: pay.move, Description: pay.description(), Account: p.account}
	}
	return lines
}

// skipOthers lists the dated rows that are not payments.
func (d *document) skipOthers(s *bank.Statement, payments []*row) {
	for _, r := range d.rows {
		if len(payments) > 0 && payments[0] == r {
			payments = payments[1:]
			continue
		}
		switch {
		case !r.dated:
		case r.doubted || r.description() == "":
			s.Skip(r.line.index+1, bank.BalanceRow)
		default:
			s.Skip(r.line.index+1, bank.Unmoved)
		}
	}
}

var capitals = regexp.MustCompile(`\b[A-Z]{3}\b|[€£]`)

// currency is the one that is printed with the amounts, with the balances, over the amounts, or after a word for currency.
func (p *proof) currency() money.Currency {
	first := p.payments[0]
	if c := first.items[0].number.Currency; c != "" {
		return c
	}
	for _, f := range p.stated {
		if f.number.Currency != "" {
			return f.number.Currency
		}
	}
	texts := []string{first.line.heading(first.items[0].token)}
	for _, l := range slices.Backward(p.lead) {
		if l.phrase().Has(vocab.CurrencyWords) && len(l.tokens) <= 2 && len(l.text()) < len("Account currency: EUR Euro") {
			texts = append(texts, l.text())
		}
	}
	for _, text := range texts {
		for _, word := range capitals.FindAllString(text, -1) {
			if c, _ := field.ParseUnit(word); c != "" {
				return c
			}
		}
	}
	return ""
}
