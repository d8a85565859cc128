package main

import (
	"os"

	"tuppence/bank"
	"tuppence/internal/app"
	"tuppence/internal/ops"
)

type importCommand struct {
	File    *os.File `arg:"" help:"CSV, TSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 or MT940; - is standard input."`
	Account string   `help:"The account that the statement is for." placeholder:"NAME"`
	Yes     bool     `help:"Save it. Without this, only the summary is shown." short:"y"`
	List    bool     `help:"Print what becomes of every line."`

	PasswordFile *os.File `help:"A file whose first line is a locked PDF's password; - is standard input. A terminal asks for it." placeholder:"FILE"`
	Large        bool     `help:"Lift the caps on memory and time, for a large file that you trust."`

	DateOrder    bank.DateOrder `help:"How to read 01/02/2026." enum:",dmy,mdy,ymd" default:"" placeholder:"dmy|mdy" group:"answers"`
	SpendingSign bank.Sign      `help:"The sign that spending has." enum:",negative,positive" default:"" placeholder:"negative|positive" group:"answers"`
	Decimal      bank.Decimal   `help:"The mark before the decimals." enum:",point,comma" default:"" placeholder:"point|comma" group:"answers"`
	Fee          bank.Fee       `help:"Whether the amount includes the fee column." enum:",included,on_top" default:"" placeholder:"included|on_top" group:"answers"`
	SpendingMark string         `help:"The word or column that marks money out." placeholder:"WORD" group:"answers"`
	AmountColumn string         `help:"The column of amounts." placeholder:"NAME" group:"answers"`

	CurrencyColumn bank.CurrencyColumn     `help:"Whether a column of currencies says what the amounts are in." enum:",use,ignore" default:"" placeholder:"use|ignore" group:"answers"`
	Rows           map[string]bank.RowRule `help:"What to do with the rows that carry a word: count, skip, out or in." mapsep:"none" placeholder:"WORD=RULE" group:"answers"`
	Gap            bank.GapRule            `help:"Import a file whose balances do not add up." enum:",accept" default:"" placeholder:"accept" group:"answers"`
}

func (c importCommand) Run(s *session) error {
	defer c.File.Close()
	job := ops.ImportJob{
		Household: s.line.Household, Account: c.Account, Yes: c.Yes, List: c.List, Large: c.Large, Out: os.Stdout,
		Answers: bank.Answers{
			DateOrder: c.DateOrder, Sign: c.SpendingSign, Decimal: c.Decimal, Fee: c.Fee, Spending: c.SpendingMark, Column: c.AmountColumn,
			Currency: c.CurrencyColumn, Rows: c.Rows, Gap: c.Gap,
		},
	}
	if err := job.Open(c.File); err != nil {
		return err
	}
	if c.PasswordFile != nil {
		defer c.PasswordFile.Close()
		job.UsePasswordFrom(c.PasswordFile)
	}
	job.UseTerminal(os.Stdin, os.Stderr)
	return s.with(func(a *app.App) error { return ops.Import(s.ctx, a, job) })
}
