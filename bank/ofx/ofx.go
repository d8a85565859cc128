// Package ofx reads OFX and QFX files, in SGML or XML.
package ofx

import (
	"cmp"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/sign"
	"tuppence/models"
	"tuppence/models/money"
)

// ofxRecord is a transaction's or a balance's tags.
type ofxRecord struct {
	tag
	fields map[string]string
}

type ofxReader struct {
	bank.Statement
	ledger.Checker
	days     field.Calendar
	account  string
	currency money.Currency
	// debits counts by sign the lines that are called debits.
	debits      sign.Tally
	lastDebit   bank.Line
	credits     []int
	corrections []correction
}

// Read reads a whole file.
func Read(text string, opts bank.Options) (*bank.Statement, error) {
	opts = opts.ForLayout(string(bank.OFX))
	o := ofxReader{Statement: bank.Statement{Format: bank.OFX, Layout: string(bank.OFX)}}
	record := ofxRecord{fields: map[string]string{}}
	ended, last := false, 1
	for t := range ofxTags(text) {
		last = max(last, t.line)
		switch t.name {
		case "STMTTRN", "STMTTRNP", "LEDGERBAL", "/STMTTRN", "/STMTTRNP", "/LEDGERBAL", "/BANKTRANLIST", "AVAILBAL", "/STMTRS", "/CCSTMTRS", "/OFX":
			if err := cmp.Or(o.read(record), o.CheckRows(opts)); err != nil {
				return nil, err
			}
			clear(record.fields)
			record.tag, ended = t, t.name == "/OFX"
		case "INVTRAN":
			return nil, bank.RefuseLine(bank.Investments, t.line)
		case "CURDEF":
			var ok bool
			if o.currency, ok = money.ParseCurrency(t.text); !ok && t.text != "" {
				return nil, bank.RefuseValue(bank.BadCurrency, t.line, t.text)
			}
		case "ACCTID":
			if !strings.HasPrefix(record.name, "STMTTRN") { // There it is the other party's.
				o.account = scan.OneLine(t.text)
			}
		case "TRNAMT":
			if _, twice := record.fields[t.name]; twice || !strings.HasPrefix(record.name, "STMTTRN") {
				return nil, bank.RefuseLine(bank.BadRow, t.line)
			}
			fallthrough
		case "TRNTYPE", "DTPOSTED", "FITID", "NAME", "MEMO", "CURSYM", "CURRENCY", "BALAMT", "DTASOF", "CORRECTFITID", "CORRECTACTION":
			record.fields[t.name] = t.text
		}
	}
	if !ended {
		return nil, bank.RefuseLine(bank.CutOff, last)
	}
	o.Finish(&o.Statement)
	if err := o.orient(opts); err != nil {
		return nil, err
	}
	if err := o.correct(opts.Answers); err != nil {
		return nil, err
	}
	return &o.Statement, ledger.SkipBalances(&o.Statement, opts.Answers)
}

func (o *ofxReader) day(text string, line int) (models.Day, error) {
	if scan.LeadingDigits(text) >= 8 {
		text = text[:8]
	}
	if d, _ := field.ParseDate(text); d.Order == "" {
		return "", bank.RefuseValue(bank.BadDate, line, text)
	}
	return o.days.Day(text, line)
}

func (o *ofxReader) read(r ofxRecord) (err error) {
	switch r.name {
	case "STMTTRNP":
		o.Skip(r.line, bank.Pending)
	case "LEDGERBAL":
		if amount, err := field.PlainAmount(r.fields["BALAMT"], r.line); err == nil {
			day, _ := o.day(r.fields["DTASOF"], r.line)
			o.Close(bank.Balance{Account: o.account, Day: day, Sum: bank.Sum{Amount: amount, Currency: o.currency}})
		}
	case "STMTTRN":
		l := bank.Line{Number: r.line, Account: o.account, Currency: o.currency, ID: scan.OneLine(r.fields["FITID"])}
		l.Description = scan.Describe(r.fields["NAME"], r.fields["MEMO"])
		l.Payee, l.Type = scan.OneLine(r.fields["NAME"]), scan.OneLine(r.fields["TRNTYPE"])
		if l.Day, err = o.day(r.fields["DTPOSTED"], r.line); err != nil {
			return err
		}
		if l.Amount, err = field.PlainAmount(r.fields["TRNAMT"], r.line); err != nil {
			return err
		}
		// Under CURRENCY the amount is in CURSYM; under ORIGCURRENCY it has been converted.
		if _, own := r.fields["CURRENCY"]; own && r.fields["CURSYM"] != "" {
			if l.Currency, own = money.ParseCurrency(r.fields["CURSYM"]); !own {
				return bank.RefuseValue(bank.BadCurrency, r.line, r.fields["CURSYM"])
			}
		}
		switch kind := strings.ToUpper(r.fields["TRNTYPE"]); {
		case l.Amount == 0:
		case kind == "CREDIT" || kind == "DEP" || kind == "DIRECTDEP":
			o.credits = append(o.credits, len(o.Lines))
		case kind == "DEBIT":
			o.debits.See(l.Amount)
			o.lastDebit = l
		}
		if id := scan.OneLine(r.fields["CORRECTFITID"]); id != "" {
			c := correction{line: l, index: len(o.Lines), earlier: id, deletes: strings.EqualFold(r.fields["CORRECTACTION"], "DELETE")}
			if l.Amount == 0 {
				c.index = -1
			}
			o.corrections = append(o.corrections, c)
		}
		o.Add(l)
	}
	return nil
}

// orient asks about a file whose debits are all positive, against the standard.
func (o *ofxReader) orient(opts bank.Options) error {
	answer := opts.Sign
	if o.debits.Positive == 0 || o.debits.Negative > 0 || answer == bank.Negative {
		return nil
	}
	if answer != bank.Positive && sign.Weigh(o.Lines).ByWords(opts.Card) != bank.Positive {
		return sign.Ask([]bank.Line{o.lastDebit})
	}
	for i := range o.Lines {
		o.Lines[i].Amount = -o.Lines[i].Amount
	}
	for _, i := range o.credits {
		o.Lines[i].Amount = o.Lines[i].Amount.Abs()
	}
	return nil
}

// Detect reports whether a text is OFX.
func Detect(content string) bool {
	start := scan.Start(content)
	isMarkup := strings.HasPrefix(start, "<")
	return scan.HasLineStarting(start, "OFXHEADER", "<OFX>") || (isMarkup && strings.Contains(start, "<OFX"))
}
