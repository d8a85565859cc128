package pdf

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// invoice gives nil unless the document calls itself an invoice or a receipt, and has a total.
func (d *document) invoice() *bank.Invoice {
	const titleLines, maxTitleWords = 25, 6
	head := d.lines[:min(len(d.lines), titleLines)]
	titled := func(has func(vocab.Phrase) bool) bool {
		return slices.ContainsFunc(head, func(l *line) bool {
			return l.date == nil && slices.ContainsFunc(l.tokens, func(t *token) bool {
				return len(strings.Fields(t.text)) <= maxTitleWords && has(vocab.PhraseOf(t.text))
			})
		})
	}
	isRefund := titled(func(p vocab.Phrase) bool { return p.Is(vocab.CreditNoteWords) })
	isInvoice := titled(func(p vocab.Phrase) bool { return p.Has(vocab.InvoiceWords) })
	// A till's receipt has no title, but it states its tax.
	isInvoice = isInvoice || len(d.likelyPayments()) == 0 && d.says(func(p vocab.Phrase) bool { return p.Has(vocab.TaxWords) })
	// A statement that does not add up must never pass for one purchase.
	isStatement := titled(func(p vocab.Phrase) bool { return p.Has(vocab.StatementWords) }) || d.looksLikeCard() ||
		len(d.likelyPayments()) > 2 && slices.ContainsFunc(d.figures, func(f *figure) bool { return f.role == openingRole })
	total := d.invoiceTotal()
	if !isInvoice && !isRefund || isStatement || total == nil {
		return nil
	}
	currency := total.number.Currency
	for _, f := range d.figures {
		currency = cmp.Or(currency, f.number.Currency)
	}
	for _, word := range capitals.FindAllString(total.label, -1) {
		if named, _ := field.ParseUnit(word); named != "" && total.number.Currency == "" {
			currency = named
		}
	}
	return &bank.Invoice{
		Seller: seller(head), Day: d.invoiceDay(), Total: bank.Sum{Amount: total.size, Currency: currency}, Refund: isRefund || total.mark == minusMark,
	}
}

// invoiceTotal is the largest figure that is called payable or, failing that, the last that is called a total.
func (d *document) invoiceTotal() *figure {
	var payable, total *figure
	for _, f := range d.figures {
		p := vocab.PhraseOf(f.label)
		isPart := p.Has(vocab.PartialSumWords) || p.Has(vocab.TaxWords)
		// An item's price is labelled by the heading of its column, which may be "Total" too.
		isItem := total != nil && !strings.Contains(f.line.text(), f.label)
		switch {
		case f.size == 0:
		case p.Has(vocab.PayableWords) && (!isPart || p.Has(vocab.TotalWords) || !p.Has(vocab.TaxWords)):
			if payable == nil || f.size > payable.size {
				payable = f
			}
		case p.Has(vocab.TotalWords) && !isPart && !isItem:
			total = f
		}
	}
	return cmp.Or(payable, total)
}

// invoiceDay is the first whole date that is not a deadline. It is empty if that can be read in two ways.
func (d *document) invoiceDay() models.Day {
	var orders field.DateOrders
	var first *token
	for _, l := range d.lines {
		for i, t := range l.tokens {
			if t.kind != dateToken || !withYear.MatchString(t.text) {
				continue
			}
			date, _ := field.ParseDate(completed(t.text))
			isDeadline := i > 0 && vocab.PhraseOf(l.tokens[i-1].text).Has(vocab.DeadlineWords)
			if first == nil && !isDeadline {
				first = t
				orders.See(date, l.index+1, t.text)
			}
			orders.SeeOther(date)
		}
	}
	calendar, err := orders.Calendar(d.opts.DateOrder)
	if first == nil || err != nil {
		return ""
	}
	day, _ := calendar.Day(completed(first.text), 0) // A date that does not fit stays empty.
	return day
}

// seller is the first cell that is neither the title nor a label, since the letterhead comes first.
func seller(head []*line) string {
	for _, l := range head {
		for _, t := range l.tokens {
			p := vocab.PhraseOf(t.text)
			isLabel := p.Has(vocab.InvoiceWords) || p.Has(vocab.CreditNoteWords) || p.Has(vocab.AddresseeWords) || strings.Contains(t.text, ":")
			if t.kind == textToken && t.startsCell && !isLabel && unicode.IsLetter([]rune(t.text)[0]) {
				name, _, _ := strings.Cut(strings.NewReplacer(" · ", "\n", " • ", "\n", ", ", "\n").Replace(t.text), "\n")
				return bank.Quote(name)
			}
		}
	}
	return ""
}
