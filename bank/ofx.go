package bank

import (
	"cmp"
	"html"
	"iter"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// tag is an OFX tag, in upper case and with its "/" if it closes, and the text after it.
type tag struct {
	name, text string
	line       int
}

// ofxTags reads SGML and XML alike, because banks mix them whatever their header says.
func ofxTags(text string) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		var t tag
		var value strings.Builder
		for line, rest := 1, text; ; {
			before, after, found := strings.Cut(rest, "<")
			if strings.TrimSpace(before) != "" {
				value.WriteString(html.UnescapeString(before))
			}
			line += countBreaks(before)
			var inside string
			switch end := strings.IndexAny(after, "<>"); {
			case strings.HasPrefix(after, "![CDATA["):
				inside, rest, _ = strings.Cut(after[len("![CDATA["):], "]]>")
				value.WriteString(inside)
			case strings.HasPrefix(after, "!--"):
				inside, rest, _ = strings.Cut(after, "-->")
			case found && (end < 0 || after[end] == '<'): // A bare "<" in a name.
				value.WriteByte('<')
				rest = after
			default:
				t.text = strings.TrimSpace(value.String())
				if !yield(t) || !found {
					return
				}
				value.Reset()
				inside, rest = after[:end], after[end+1:]
				t = tag{name: strings.ToUpper(strings.TrimSpace(inside)), line: line}
			}
			line += countBreaks(inside)
		}
	}
}

// ofxRecord is a transaction's or a balance's tags.
type ofxRecord struct {
	tag
	fields map[string]string
}

type ofxReader struct {
	Statement
	ledger
	days     calendar
	account  string
	currency money.Currency
	// debits counts by sign the lines that are called debits.
	debits    tally
	lastDebit Line
	credits   []int
}

func readOFX(text string, opts Options) (*Statement, error) {
	o := ofxReader{Statement: Statement{Format: OFX}}
	record := ofxRecord{fields: map[string]string{}}
	ended, last := false, 1
	for t := range ofxTags(text) {
		last = max(last, t.line)
		switch t.name {
		case "STMTTRN", "STMTTRNP", "LEDGERBAL", "/STMTTRN", "/STMTTRNP", "/LEDGERBAL", "/BANKTRANLIST", "AVAILBAL", "/STMTRS", "/CCSTMTRS", "/OFX":
			if err := cmp.Or(o.read(record), o.checkRows(opts)); err != nil {
				return nil, err
			}
			clear(record.fields)
			record.tag, ended = t, t.name == "/OFX"
		case "INVTRAN":
			return nil, refuseLine(Investments, t.line)
		case "CURDEF":
			var ok bool
			if o.currency, ok = money.ParseCurrency(t.text); !ok && t.text != "" {
				return nil, refuseValue(BadCurrency, t.line, t.text)
			}
		case "ACCTID":
			if !strings.HasPrefix(record.name, "STMTTRN") { // There it is the other party's.
				o.account = oneLine(t.text)
			}
		case "TRNAMT":
			if _, twice := record.fields[t.name]; twice || !strings.HasPrefix(record.name, "STMTTRN") {
				return nil, refuseLine(BadRow, t.line)
			}
			fallthrough
		case "TRNTYPE", "DTPOSTED", "FITID", "NAME", "MEMO", "CURSYM", "CURRENCY", "BALAMT", "DTASOF":
			record.fields[t.name] = t.text
		}
	}
	if !ended {
		return nil, refuseLine(CutOff, last)
	}
	o.finish(&o.Statement)
	return &o.Statement, o.orient(opts.Sign)
}

func (o *ofxReader) day(text string, line int) (models.Day, error) {
	if leadingDigits(text) >= 8 {
		text = text[:8]
	}
	if d, _ := parseDate(text); d.order == "" {
		return "", refuseValue(BadDate, line, text)
	}
	return o.days.day(text, line)
}

// plainAmount reads the amount of a format that has no thousands marks, so that a lone mark is decimal.
func plainAmount(text string, line int) (Figure, error) {
	n, ok := parseNumber(strings.TrimSpace(text))
	if !ok || n.side != noSide {
		return 0, refuseValue(BadAmount, line, text)
	}
	return n.value(n.doubt), nil
}

func (o *ofxReader) read(r ofxRecord) (err error) {
	switch r.name {
	case "STMTTRNP":
		o.skip(r.line, Pending)
	case "LEDGERBAL":
		if amount, err := plainAmount(r.fields["BALAMT"], r.line); err == nil {
			day, _ := o.day(r.fields["DTASOF"], r.line)
			o.close(Balance{o.account, day, Sum{amount, o.currency}})
		}
	case "STMTTRN":
		l := Line{Number: r.line, Account: o.account, Currency: o.currency, ID: oneLine(r.fields["FITID"])}
		l.Description = describe(r.fields["NAME"], r.fields["MEMO"])
		if l.Day, err = o.day(r.fields["DTPOSTED"], r.line); err != nil {
			return err
		}
		if l.Amount, err = plainAmount(r.fields["TRNAMT"], r.line); err != nil {
			return err
		}
		// Under CURRENCY the amount is in CURSYM; under ORIGCURRENCY it has been converted.
		if _, own := r.fields["CURRENCY"]; own && r.fields["CURSYM"] != "" {
			if l.Currency, own = money.ParseCurrency(r.fields["CURSYM"]); !own {
				return refuseValue(BadCurrency, r.line, r.fields["CURSYM"])
			}
		}
		switch kind := strings.ToUpper(r.fields["TRNTYPE"]); {
		case l.Amount == 0:
		case kind == "CREDIT" || kind == "DEP" || kind == "DIRECTDEP":
			o.credits = append(o.credits, len(o.Lines))
		case kind == "DEBIT":
			o.debits.see(l.Amount)
			o.lastDebit = l
		}
		o.add(l)
	}
	return nil
}

// orient asks about a file whose debits are all positive, against the standard.
func (o *ofxReader) orient(answer Sign) error {
	if o.debits.positive == 0 || o.debits.negative > 0 || answer == Negative {
		return nil
	}
	if answer != Positive {
		return askSign([]Line{o.lastDebit})
	}
	for i := range o.Lines {
		o.Lines[i].Amount = -o.Lines[i].Amount
	}
	for _, i := range o.credits {
		o.Lines[i].Amount = o.Lines[i].Amount.abs()
	}
	return nil
}
