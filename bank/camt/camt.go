// Package camt reads ISO 20022 statements: CAMT.052, 053 and 054.
package camt

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/scan"
	"tuppence/models"
	"tuppence/models/money"
)

type camtAmount struct {
	Value    string `xml:",chardata"`
	Currency string `xml:"Ccy,attr"`
}

type camtDate struct {
	Date string `xml:"Dt"`
	Time string `xml:"DtTm"`
}

// camtParty holds its name directly until version 8, and under Pty since.
type camtParty struct {
	Name      string `xml:"Nm"`
	PartyName string `xml:"Pty>Nm"`
}

type camtMoney struct {
	Amount    camtAmount `xml:"Amt"`
	Direction string     `xml:"CdtDbtInd"`
}

type camtBalance struct {
	camtMoney
	Code string   `xml:"Tp>CdOrPrtry>Cd"`
	Date camtDate `xml:"Dt"`
}

type camtEntry struct {
	camtMoney
	Status struct {
		Text string `xml:",chardata"`
		Code string `xml:"Cd"`
	} `xml:"Sts"`
	Booked     camtDate   `xml:"BookgDt"`
	Valued     camtDate   `xml:"ValDt"`
	Reference  string     `xml:"AcctSvcrRef"`
	Info       string     `xml:"AddtlNtryInf"`
	Instructed camtAmount `xml:"AmtDtls>InstdAmt>Amt"`
	Family     string     `xml:"BkTxCd>Domn>Fmly>SubFmlyCd"`
	OwnCode    string     `xml:"BkTxCd>Prtry>Cd"`
	Details    []struct {
		Instructed camtAmount `xml:"AmtDtls>InstdAmt>Amt"`
		Debtor     camtParty  `xml:"RltdPties>Dbtr"`
		Creditor   camtParty  `xml:"RltdPties>Cdtr"`
		Remittance []string   `xml:"RmtInf>Ustrd"`
		Info       string     `xml:"AddtlTxInf"`
	} `xml:"NtryDtls>TxDtls"`
}

type camtReader struct {
	bank.Statement
	ledger.Checker
	// The statement being read: its account, balances and first line.
	account          string
	opened, closed   *bank.Balance
	start, closeLine int
}

// Read reads CAMT.053 of any version, and the reports and notices that share its entries.
func Read(text string, opts bank.Options) (*bank.Statement, error) {
	const maxDepth = 32
	c := camtReader{Statement: bank.Statement{Format: bank.CAMT}}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for depth := 0; ; {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch t := token.(type) {
		case xml.StartElement:
			var taken bool
			if taken, err = c.element(decoder, t, line); !taken {
				depth++
			}
		case xml.EndElement:
			depth--
			if name := t.Name.Local; name == "Stmt" || name == "Rpt" || name == "Ntfctn" {
				c.Check(&c.Statement, c.Lines[c.start:], c.opened, c.closed, c.closeLine)
				c.opened, c.closed, c.start = nil, nil, len(c.Lines)
			}
		}
		syntax, broken := errors.AsType[*xml.SyntaxError](err)
		_, refused := errors.AsType[*models.Refusal](err)
		switch {
		case errors.Is(err, io.EOF):
			if err := c.AskGap(opts.Answers); err != nil {
				return nil, err
			}
			c.Finish(&c.Statement)
			c.DropRepeatedIDs()
			return &c.Statement, nil
		case refused:
			return nil, err
		case broken && strings.Contains(syntax.Msg, "unexpected EOF"):
			return nil, bank.RefuseLine(bank.CutOff, syntax.Line)
		case broken:
			return nil, bank.RefuseLine(bank.BadRow, syntax.Line)
		case err != nil || depth > maxDepth:
			return nil, bank.RefuseLine(bank.BadRow, line)
		}
		if err := c.CheckRows(opts); err != nil {
			return nil, err
		}
	}
}

// element reads the whole of an element that matters, and reports whether this was one.
func (c *camtReader) element(decoder *xml.Decoder, start xml.StartElement, line int) (bool, error) {
	switch start.Name.Local {
	case "Acct":
		var account struct {
			IBAN  string `xml:"Id>IBAN"`
			Other string `xml:"Id>Othr>Id"`
		}
		err := decoder.DecodeElement(&account, &start)
		c.account = scan.OneLine(cmp.Or(account.IBAN, account.Other))
		return true, err
	case "Bal":
		var balance camtBalance
		if err := decoder.DecodeElement(&balance, &start); err != nil {
			return true, err
		}
		return true, c.balance(balance, line)
	case "Ntry":
		var entry camtEntry
		if err := decoder.DecodeElement(&entry, &start); err != nil {
			return true, err
		}
		return true, c.entry(entry, line)
	}
	return false, nil
}

func (a camtAmount) sum(line int) (bank.Sum, error) {
	amount, err := field.PlainAmount(a.Value, line)
	currency, ok := money.ParseCurrency(a.Currency)
	if err == nil && !ok && a.Currency != "" {
		err = bank.RefuseValue(bank.BadCurrency, line, a.Currency)
	}
	return bank.Sum{Amount: amount, Currency: currency}, err
}

// signed needs no regard for reversals: the indicator is always that of the booking itself.
func (m camtMoney) signed(line int) (bank.Sum, error) {
	sum, err := m.Amount.sum(line)
	switch strings.TrimSpace(m.Direction) {
	case "DBIT":
		sum.Amount = -sum.Amount.Abs()
	case "CRDT":
	default:
		err = cmp.Or(err, bank.RefuseValue(bank.NoDirection, line, m.Amount.Value))
	}
	return sum, err
}

func (d camtDate) day(line int) (models.Day, error) {
	text := strings.TrimSpace(cmp.Or(d.Date, d.Time))
	if day, ok := models.ParseDay(text[:min(len(text), len(models.FirstDay))]); ok {
		return day, nil
	}
	return "", bank.RefuseValue(bank.BadDate, line, text)
}

func (c *camtReader) balance(b camtBalance, line int) error {
	sum, err := b.signed(line)
	day, _ := b.Date.day(line)
	switch strings.TrimSpace(b.Code) {
	case "OPBD", "PRCD":
		c.opened = &bank.Balance{Account: c.account, Day: day, Sum: sum}
	case "CLBD":
		c.closed, c.closeLine = &bank.Balance{Account: c.account, Day: day, Sum: sum}, line
	}
	return err
}

func (c *camtReader) entry(e camtEntry, line int) error {
	switch strings.TrimSpace(cmp.Or(e.Status.Code, e.Status.Text)) {
	case "PDNG", "FUTR":
		c.Skip(line, bank.Pending)
		return nil
	case "INFO":
		c.Skip(line, bank.Note)
		return nil
	}
	sum, err := e.signed(line)
	if err != nil {
		return err
	}
	l := bank.Line{Number: line, Amount: sum.Amount, Currency: sum.Currency, Account: c.account, ID: scan.BankReference(e.Reference), Description: scan.OneLine(e.Info)}
	if l.Day, err = cmp.Or(e.Booked, e.Valued).day(line); err != nil {
		return err
	}
	l.Type = scan.OneLine(cmp.Or(e.Family, e.OwnCode))
	// One of a batch's payments describes it only if nothing else does.
	if len(e.Details) == 1 || len(e.Details) > 1 && l.Description == "" {
		d := e.Details[0]
		party := d.Creditor
		if l.Amount > 0 {
			party = d.Debtor
		}
		l.Payee = scan.OneLine(cmp.Or(party.Name, party.PartyName))
		l.Description = scan.Describe(l.Payee, cmp.Or(strings.Join(d.Remittance, " "), d.Info, e.Info))
	}
	if len(e.Details) == 1 {
		e.Instructed = cmp.Or(e.Instructed, e.Details[0].Instructed)
	}
	if original, err := e.Instructed.sum(line); err == nil {
		l.SetOriginal(original.Amount, original.Currency)
	}
	c.Add(l)
	return nil
}

// Detect reports whether a text is CAMT.
func Detect(content string) bool {
	start := scan.Start(content)
	return strings.HasPrefix(start, "<") && (strings.Contains(start, "BKTOCSTMR") || strings.Contains(start, ":CAMT.05"))
}
