// Package qif reads Quicken's interchange format.
package qif

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/sign"
)

// qifRecord is the fields between two "^". Split and address lines add nothing to the total, and are left out.
type qifRecord struct {
	line                                int
	date, amount, payee, memo, category string
	// number is that of a cheque, or else a word such as ATM.
	number, account string
	card            bool
}

// qifRecords calls visit for each transaction.
func qifRecords(text string, visit func(qifRecord) error) error {
	var r qifRecord
	var last byte
	section, account := "", ""
	for number, line := range scan.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		code, value := line[0], strings.TrimSpace(line[1:])
		if code == '!' {
			if r.line != 0 {
				return bank.RefuseLine(bank.BadRow, r.line)
			}
			if value = strings.ToLower(strings.ReplaceAll(value, " ", "")); !scan.StartsWithAny(value, "option", "clear") {
				section = strings.TrimPrefix(value, "type:")
			}
			continue
		}
		switch section {
		case "account":
			if code == 'N' {
				account = scan.OneLine(value)
			}
			continue
		case "", "cat", "class", "tag", "memorized", "security", "prices", "budget":
			continue
		case "invst":
			return bank.RefuseLine(bank.Investments, number)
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
		r.line, last = cmp.Or(r.line, number), code
		switch code {
		case 'D':
			if r.date != "" { // The "^" before it is missing.
				return bank.RefuseLine(bank.BadRow, number)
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
		case 'N':
			r.number = value
		case 'L':
			r.category = value
		}
	}
	if r.line == 0 {
		return nil
	}
	// Some banks leave out the last "^". The record is whole if its amount is: it has its cents, or something follows it.
	n, _ := field.ParseNumber(r.amount)
	amountEnded := n.Places == 2 || (last != 'T' && last != 'U') || strings.HasSuffix(text, "\n") || strings.HasSuffix(text, "\r")
	if r.date == "" || r.amount == "" || !amountEnded {
		return bank.RefuseLine(bank.CutOff, r.line)
	}
	r.account, r.card = account, section == "ccard"
	return visit(r)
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

// Read reads a whole file.
func Read(text string, opts bank.Options) (*bank.Statement, error) {
	opts = opts.ForLayout(string(bank.QIF))
	var orders field.DateOrders
	var seen field.Decimals
	count := 0
	err := qifRecords(text, func(r qifRecord) error {
		d, ok := field.ParseDate(r.date)
		if !ok {
			return bank.RefuseValue(bank.BadDate, r.line, r.date)
		}
		n, ok := field.ParseNumber(r.amount)
		if !ok || n.Side != field.NoSide {
			return bank.RefuseValue(bank.BadAmount, r.line, r.amount)
		}
		orders.See(d, r.line, r.date)
		seen.See(n, r.line, r.amount)
		count++
		return opts.CheckRows(count)
	})
	if err != nil {
		return nil, err
	}
	days, err := orders.Calendar(opts.DateOrder)
	if err != nil {
		return nil, err
	}
	mark, err := seen.Mark("", opts.Decimal)
	if err != nil {
		return nil, err
	}
	s := &bank.Statement{Format: bank.QIF, Layout: string(bank.QIF), Lines: make([]bank.Line, 0, count)}
	onCard := map[int]bool{}
	err = qifRecords(text, func(r qifRecord) (err error) {
		n, _ := field.ParseNumber(r.amount)
		l := bank.Line{Number: r.line, Amount: n.Value(mark), Currency: n.Currency, Account: r.account, Description: scan.Describe(r.payee, r.memo)}
		l.Day, err = days.Day(r.date, r.line)
		l.Payee = scan.OneLine(r.payee)
		if !scan.HasDigit(r.number) {
			l.Type = scan.OneLine(r.number)
		}
		r.classify(&l)
		s.Add(l)
		if r.card || opts.Card && r.account == "" {
			onCard[r.line] = true
		}
		return err
	})
	if err = cmp.Or(err, orientCards(s, onCard, opts.Sign)); err != nil {
		return nil, err
	}
	s.JoinTransfers()
	return s, ledger.SkipBalances(s, opts.Answers)
}

// orientCards allows for the cards that write purchases as positive here too. An answer
// may have been given about another format, so it counts only where there is doubt.
func orientCards(s *bank.Statement, onCard map[int]bool, answer bank.Sign) error {
	if len(onCard) == 0 || answer == bank.Negative {
		return nil
	}
	lines := slices.DeleteFunc(slices.Clone(s.Lines), func(l bank.Line) bool { return !onCard[l.Number] })
	switch cmp.Or(sign.Weigh(lines).Alone(true), answer) {
	case bank.Negative:
		return nil
	case "":
		return sign.Ask(lines)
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
func (r qifRecord) classify(l *bank.Line) {
	category := scan.OneLine(r.category)
	other, classes, closed := strings.Cut(strings.TrimPrefix(category, "["), "]")
	switch {
	case !closed || category[0] != '[':
		l.Category, classes, _ = strings.Cut(category, "/")
	case other == l.Account || strings.EqualFold(r.payee, "opening balance"):
		l.Opening = true
	case other != "":
		l.Transfer = &bank.Transfer{Account: other, Sum: bank.Sum{Amount: -l.Amount, Currency: l.Currency}}
	}
	l.Tags = scan.SplitTags(classes, "/:")
}

// Detect reports whether a text is QIF.
func Detect(content string) bool {
	return scan.HasLineStarting(scan.Start(content), "!TYPE:", "!ACCOUNT", "!OPTION:")
}
