// Package mt940 reads SWIFT MT940 statements.
package mt940

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/scan"
	"tuppence/models"
	"tuppence/models/money"
)

// mtField is a field such as :61: with the lines that carry it on.
type mtField struct {
	tag   string
	lines []string
	line  int
}

func mtFields(text string) iter.Seq[mtField] {
	return func(yield func(mtField) bool) {
		var f mtField
		for number, line := range scan.Lines(text) {
			rest, colon := strings.CutPrefix(strings.TrimLeft(line, " \t\x01"), ":")
			tag, value, closed := strings.Cut(rest, ":")
			if colon && closed && len(tag) <= 3 && (scan.LeadingDigits(tag) == 2 || tag == "NS") {
				if !yield(f) {
					return
				}
				f = mtField{tag, append(f.lines[:0], strings.TrimLeft(value, " ")), number}
			} else if strings.TrimSpace(line) != "" {
				f.lines = append(f.lines, line)
			}
		}
		yield(f)
	}
}

var (
	// The value date, booking month and day, direction, amount and references.
	mtEntry = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\d{6})(\d{4}| {4})?([RE]?[CD])[A-Z]? ?(\d+(?:[,.]\d*)?)(?:([A-Z].{0,3})(.*))?$`)
	})
	mtBalance = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([CD])(\d{6})([A-Z]{3})(\d+(?:[,.]\d*)?)$`) })
	mtCode    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`/([A-Z]{3,4})/`) })
	mtPaid    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`/OCMT/([A-Z]{3})(\d+,\d*)`) })
)

// Read reads a whole file.
func Read(text string, opts bank.Options) (*bank.Statement, error) {
	s := &bank.Statement{Format: bank.MT940}
	var books ledger.Checker
	var account, previous string
	var opening *bank.Balance
	start, last, lastAdded := 0, 1, false
	for f := range mtFields(text) {
		last = max(last, f.line)
		switch f.tag {
		case "25", "25P":
			account = scan.OneLine(f.lines[0])
		case "60F", "60M", "62F", "62M":
			balance, err := f.balance(account)
			if err != nil {
				return nil, err
			}
			if f.tag[1] == '2' {
				books.Check(s, s.Lines[start:], opening, balance, f.line)
				balance = nil
			} else if opening != nil {
				return nil, bank.RefuseLine(bank.CutOff, f.line)
			}
			opening, start = balance, len(s.Lines)
		case "61":
			if opening == nil {
				return nil, bank.RefuseLine(bank.BadRow, f.line)
			}
			l, err := f.entry()
			if err = cmp.Or(err, opts.CheckRows(len(s.Lines)+len(s.Skipped)+1)); err != nil {
				return nil, err
			}
			l.Account, l.Currency, lastAdded = account, opening.Currency, l.Amount != 0
			s.Add(l)
			readPaid(s, f, lastAdded)
		case "86":
			if previous == "61" && lastAdded {
				l := &s.Lines[len(s.Lines)-1]
				description, payee, kind := f.details()
				l.Description, l.Payee, l.Type = cmp.Or(description, l.Description), payee, cmp.Or(kind, l.Type)
				readPaid(s, f, true)
			}
		}
		previous = f.tag
	}
	if opening != nil || books.Closing == nil {
		return nil, bank.RefuseLine(bank.CutOff, last)
	}
	if err := books.AskGap(opts.Answers); err != nil {
		return nil, err
	}
	books.Finish(s)
	s.DropRepeatedIDs()
	return s, nil
}

// readPaid takes the original amount of the last line, if the field states it.
func readPaid(s *bank.Statement, f mtField, added bool) {
	if text := strings.Join(f.lines, ""); added && strings.Contains(text, "/OCMT/") {
		if m := mtPaid().FindStringSubmatch(text); m != nil {
			currency, _ := money.ParseCurrency(m[1])
			amount, _ := field.PlainAmount(m[2], f.line)
			s.Lines[len(s.Lines)-1].SetOriginal(amount, currency)
		}
	}
}

// mtDay reads YYMMDD, or the nearest day to it with the month and day booked, where those are given.
func mtDay(valued, booked string, line int) (models.Day, error) {
	year, _ := strconv.Atoi(valued[:2])
	if year += 2000; year >= 2070 {
		year -= 100
	}
	switch {
	case !scan.AllDigits(booked) || booked == "0000":
		booked = valued[2:]
	case valued[2:4] >= "10" && booked[:2] <= "03":
		year++
	case valued[2:4] <= "03" && booked[:2] >= "10":
		year--
	}
	if day, ok := models.ParseDay(strconv.Itoa(year) + "-" + booked[:2] + "-" + booked[2:]); ok {
		return day, nil
	}
	// Banks that count thirty days to every month write 30 February for its last day.
	if march, ok := models.ParseDay(strconv.Itoa(year) + "-03-01"); ok && (booked == "0229" || booked == "0230") {
		return march.Add(-1), nil
	}
	return "", bank.RefuseValue(bank.BadDate, line, valued[:2]+booked)
}

func (f mtField) balance(account string) (*bank.Balance, error) {
	m := mtBalance().FindStringSubmatch(strings.TrimSpace(f.lines[0]))
	if m == nil {
		return nil, bank.RefuseValue(bank.BadAmount, f.line, f.lines[0])
	}
	currency, ok := money.ParseCurrency(m[3])
	if !ok {
		return nil, bank.RefuseValue(bank.BadCurrency, f.line, m[3])
	}
	day, _ := mtDay(m[2], "", f.line) // A first statement opens on 000000.
	amount, err := field.PlainAmount(m[4], f.line)
	if m[1] == "D" {
		amount = -amount
	}
	return &bank.Balance{Account: account, Day: day, Sum: bank.Sum{Amount: amount, Currency: currency}}, err
}

func (f mtField) entry() (l bank.Line, err error) {
	m := mtEntry().FindStringSubmatch(strings.TrimSpace(f.lines[0]))
	if m == nil {
		return l, bank.RefuseLine(bank.BadRow, f.line)
	}
	if l.Day, err = mtDay(m[1], m[2], f.line); err != nil {
		return l, err
	}
	l.Amount, err = field.PlainAmount(m[4], f.line)
	if m[3] == "D" || m[3] == "ED" || m[3] == "RC" { // RC takes a credit back.
		l.Amount = -l.Amount
	}
	own, banks, _ := strings.Cut(m[6], "//")
	l.Number, l.ID, l.Type = f.line, scan.BankReference(banks), scan.OneLine(m[5])
	l.Description = cmp.Or(scan.OneLine(strings.Join(f.lines[1:], " ")), scan.BankReference(own))
	return l, err
}

// details reads :86: as free text, as numbered ?subfields, or as /CODE/ pairs.
func (f mtField) details() (description, payee, postingText string) {
	whole := strings.Join(f.lines, "")
	var name, purpose, kind strings.Builder
	switch {
	case scan.LeadingDigits(whole) == 3 && strings.HasPrefix(whole[3:], "?"):
		for part := range strings.SplitSeq(whole[4:], "?") {
			switch {
			case scan.LeadingDigits(part) < 2:
			case part[:2] == "00":
				kind.WriteString(part[2:])
			case part[:2] == "32" || part[:2] == "33":
				name.WriteString(part[2:])
			case part[0] == '2' || part[0] == '6':
				purpose.WriteString(part[2:])
			}
		}
		text := purpose.String()
		if _, after, found := strings.Cut(text, "SVWZ+"); found { // SEPA's own references come first.
			text = after
		}
		return scan.Describe(name.String(), cmp.Or(text, kind.String())), scan.OneLine(name.String()), scan.OneLine(kind.String())
	case strings.HasPrefix(whole, "/"):
		codes := mtCode().FindAllStringSubmatchIndex(whole, 40)
		codes = slices.DeleteFunc(codes, func(at []int) bool { return whole[at[2]:at[3]] == "USTD" })
		for i, at := range codes {
			end := len(whole)
			if i+1 < len(codes) {
				end = codes[i+1][0]
			}
			switch value := strings.Trim(whole[at[1]:end], "/"); whole[at[2]:at[3]] {
			case "NAME":
				name.WriteString(value)
			case "CNTP": // The account, its bank, the name and the town.
				if parts := strings.Split(whole[at[1]:end], "/"); len(parts) > 2 {
					name.WriteString(parts[2])
				}
			case "REMI":
				purpose.WriteString(strings.TrimPrefix(value, "USTD//"))
			}
		}
	}
	return cmp.Or(scan.Describe(name.String(), purpose.String()), scan.OneLine(strings.Join(f.lines, " "))), scan.OneLine(name.String()), ""
}

// Detect reports whether a text is MT940.
func Detect(content string) bool {
	start := scan.Start(content)
	return scan.HasLineStarting(start, ":25:", ":25P:") && scan.HasLineStarting(start, ":28", ":60")
}
