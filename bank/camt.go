package bank

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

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
	Details    []struct {
		Instructed camtAmount `xml:"AmtDtls>InstdAmt>Amt"`
		Debtor     camtParty  `xml:"RltdPties>Dbtr"`
		Creditor   camtParty  `xml:"RltdPties>Cdtr"`
		Remittance []string   `xml:"RmtInf>Ustrd"`
		Info       string     `xml:"AddtlTxInf"`
	} `xml:"NtryDtls>TxDtls"`
}

type camtReader struct {
	Statement
	ledger
	// The statement being read: its account, balances and first line.
	account          string
	opened, closed   *Balance
	start, closeLine int
}

// readCAMT reads CAMT.053 of any version, and the reports and notices that share its entries.
func readCAMT(text string, opts Options) (*Statement, error) {
	const maxDepth = 32
	c := camtReader{Statement: Statement{Format: CAMT}}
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
				c.check(&c.Statement, c.Lines[c.start:], c.opened, c.closed, c.closeLine)
				c.opened, c.closed, c.start = nil, nil, len(c.Lines)
			}
		}
		syntax, broken := errors.AsType[*xml.SyntaxError](err)
		_, refused := errors.AsType[*models.Refusal](err)
		switch {
		case errors.Is(err, io.EOF):
			c.finish(&c.Statement)
			c.dropRepeatedIDs()
			return &c.Statement, nil
		case refused:
			return nil, err
		case broken && strings.Contains(syntax.Msg, "unexpected EOF"):
			return nil, refuseLine(CutOff, syntax.Line)
		case broken:
			return nil, refuseLine(BadRow, syntax.Line)
		case err != nil || depth > maxDepth:
			return nil, refuseLine(BadRow, line)
		}
		if err := c.checkRows(opts); err != nil {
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
		c.account = oneLine(cmp.Or(account.IBAN, account.Other))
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

func (a camtAmount) sum(line int) (Sum, error) {
	amount, err := plainAmount(a.Value, line)
	currency, ok := money.ParseCurrency(a.Currency)
	if err == nil && !ok && a.Currency != "" {
		err = refuseValue(BadCurrency, line, a.Currency)
	}
	return Sum{amount, currency}, err
}

// signed needs no regard for reversals: the indicator is always that of the booking itself.
func (m camtMoney) signed(line int) (Sum, error) {
	sum, err := m.Amount.sum(line)
	switch strings.TrimSpace(m.Direction) {
	case "DBIT":
		sum.Amount = -sum.Amount.abs()
	case "CRDT":
	default:
		err = cmp.Or(err, refuseValue(NoDirection, line, m.Amount.Value))
	}
	return sum, err
}

func (d camtDate) day(line int) (models.Day, error) {
	text := strings.TrimSpace(cmp.Or(d.Date, d.Time))
	if day, ok := models.ParseDay(text[:min(len(text), len(models.FirstDay))]); ok {
		return day, nil
	}
	return "", refuseValue(BadDate, line, text)
}

func (c *camtReader) balance(b camtBalance, line int) error {
	sum, err := b.signed(line)
	day, _ := b.Date.day(line)
	switch strings.TrimSpace(b.Code) {
	case "OPBD", "PRCD":
		c.opened = &Balance{c.account, day, sum}
	case "CLBD":
		c.closed, c.closeLine = &Balance{c.account, day, sum}, line
	}
	return err
}

func (c *camtReader) entry(e camtEntry, line int) error {
	switch strings.TrimSpace(cmp.Or(e.Status.Code, e.Status.Text)) {
	case "PDNG", "FUTR":
		c.skip(line, Pending)
		return nil
	case "INFO":
		c.skip(line, Note)
		return nil
	}
	sum, err := e.signed(line)
	if err != nil {
		return err
	}
	l := Line{Number: line, Amount: sum.Amount, Currency: sum.Currency, Account: c.account, ID: bankReference(e.Reference), Description: oneLine(e.Info)}
	if l.Day, err = cmp.Or(e.Booked, e.Valued).day(line); err != nil {
		return err
	}
	// One of a batch's payments describes it only if nothing else does.
	if len(e.Details) == 1 || len(e.Details) > 1 && l.Description == "" {
		d := e.Details[0]
		party := d.Creditor
		if l.Amount > 0 {
			party = d.Debtor
		}
		l.Description = describe(cmp.Or(party.Name, party.PartyName), cmp.Or(strings.Join(d.Remittance, " "), d.Info, e.Info))
	}
	if len(e.Details) == 1 {
		e.Instructed = cmp.Or(e.Instructed, e.Details[0].Instructed)
	}
	if original, err := e.Instructed.sum(line); err == nil {
		l.setOriginal(original.Amount, original.Currency)
	}
	c.add(l)
	return nil
}

// bankReference drops the words that stand for no reference.
func bankReference(text string) string {
	if text = oneLine(text); text == "NONREF" || text == "NOTPROVIDED" {
		return ""
	}
	return text
}
