package bank

import (
	"cmp"
	"strings"
)

// qifRecord is the fields between two "^". Split and address lines add nothing to the total, and are left out.
type qifRecord struct {
	line                                int
	date, amount, payee, memo, category string
	account                             string
	card                                bool
}

// qifRecords calls visit for each transaction.
func qifRecords(text string, visit func(qifRecord) error) error {
	var r qifRecord
	section, account := "", ""
	for number, line := range numbered(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		code, value := line[0], strings.TrimSpace(line[1:])
		if code == '!' {
			if r.line != 0 {
				return refuseLine(BadRow, r.line)
			}
			if value = strings.ToLower(strings.ReplaceAll(value, " ", "")); !startsWithAny(value, "option", "clear") {
				section = strings.TrimPrefix(value, "type:")
			}
			continue
		}
		switch section {
		case "account":
			if code == 'N' {
				account = oneLine(value)
			}
			continue
		case "", "cat", "class", "tag", "memorized", "security", "prices", "budget":
			continue
		case "invst":
			return refuseLine(Investments, number)
		}
		if code == '^' {
			if r.account, r.card = account, section == "ccard"; r.line != 0 {
				if err := visit(r); err != nil {
					return err
				}
			}
			r = qifRecord{}
			continue
		}
		r.line = cmp.Or(r.line, number)
		switch code {
		case 'D':
			if r.date != "" { // The "^" before it is missing.
				return refuseLine(BadRow, number)
			}
			r.date = qifDate(value)
		case 'T':
			r.amount = value
		case 'U':
			r.amount = cmp.Or(r.amount, value)
		case 'P':
			r.payee = value
		case 'M':
			r.memo = value
		case 'L':
			r.category = value
		}
	}
	if r.line != 0 {
		return refuseLine(CutOff, r.line)
	}
	return nil
}

// qifDate spells out the year in 1/ 5' 4, where the apostrophe means this century.
func qifDate(text string) string {
	if start, year, ok := strings.Cut(text, "'"); ok {
		if year = strings.TrimSpace(year); len(year) == 1 || len(year) == 2 {
			return start + "/" + "200"[:4-len(year)] + year
		}
	}
	return text
}

func readQIF(text string, opts Options) (*Statement, error) {
	var orders dateOrders
	var seen decimals
	count := 0
	err := qifRecords(text, func(r qifRecord) error {
		d, ok := parseDate(r.date)
		if !ok {
			return refuseValue(BadDate, r.line, r.date)
		}
		n, ok := parseNumber(r.amount)
		if !ok || n.side != noSide {
			return refuseValue(BadAmount, r.line, r.amount)
		}
		orders.see(d, r.line, r.date)
		seen.see(n, r.line, r.amount)
		count++
		return opts.checkRows(count)
	})
	if err != nil {
		return nil, err
	}
	days, err := orders.calendar(opts.DateOrder)
	if err != nil {
		return nil, err
	}
	mark, err := seen.mark("", opts.Decimal)
	if err != nil {
		return nil, err
	}
	s := &Statement{Format: QIF, Lines: make([]Line, 0, count)}
	onCard := map[int]bool{}
	err = qifRecords(text, func(r qifRecord) (err error) {
		n, _ := parseNumber(r.amount)
		l := Line{Number: r.line, Amount: n.value(mark), Currency: n.currency, Account: r.account, Description: describe(r.payee, r.memo)}
		l.Day, err = days.day(r.date, r.line)
		r.classify(&l)
		s.add(l)
		if r.card || opts.Card && r.account == "" {
			onCard[r.line] = true
		}
		return err
	})
	if err = cmp.Or(err, s.orientCards(onCard, opts.Sign)); err != nil {
		return nil, err
	}
	s.joinTransfers()
	return s, nil
}

// orientCards allows for the cards that write purchases as positive here too. An answer
// may have been given about another format, so it counts only where there is doubt.
func (s *Statement) orientCards(onCard map[int]bool, answer Sign) error {
	if len(onCard) == 0 || answer == Negative {
		return nil
	}
	lines := only(s.Lines, func(l Line) bool { return onCard[l.Number] })
	if !weighSigns(lines).inDoubt(true) {
		return nil
	} else if answer != Positive {
		return askSign(lines)
	}
	for i := range s.Lines {
		if l := &s.Lines[i]; onCard[l.Number] {
			if l.Amount = -l.Amount; l.Transfer != nil {
				l.Transfer.Amount = -l.Amount
			}
		}
	}
	return nil
}

// classify reads "Category/Class" or "[Account]". An opening balance names its own account.
func (r qifRecord) classify(l *Line) {
	category := oneLine(r.category)
	other, classes, closed := strings.Cut(strings.TrimPrefix(category, "["), "]")
	switch {
	case !closed || category[0] != '[':
		l.Category, classes, _ = strings.Cut(category, "/")
	case other == l.Account || strings.EqualFold(r.payee, "opening balance"):
		l.Opening = true
	case other != "":
		l.Transfer = &Transfer{other, Sum{-l.Amount, l.Currency}}
	}
	l.Tags = splitTags(classes, "/:")
}
