package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"tuppence/bank"
	"tuppence/internal/app"
	"tuppence/internal/ops"
)

type importCommand struct {
	File    *os.File `arg:"" help:"CSV, TSV, xlsx, OFX, QIF, CAMT.053 or MT940; - is standard input."`
	Account string   `help:"The account that the statement is for." placeholder:"NAME"`
	Yes     bool     `help:"Save it. Without this, only the summary is shown." short:"y"`
	List    bool     `help:"Print what becomes of every line."`

	DateOrder    bank.DateOrder `help:"How to read 01/02/2026." enum:",dmy,mdy,ymd" default:"" placeholder:"dmy|mdy" group:"answers"`
	SpendingSign bank.Sign      `help:"The sign that spending has." enum:",negative,positive" default:"" placeholder:"negative|positive" group:"answers"`
	Decimal      bank.Decimal   `help:"The mark before the decimals." enum:",point,comma" default:"" placeholder:"point|comma" group:"answers"`
	Fee          bank.Fee       `help:"Whether the amount includes the fee column." enum:",included,on_top" default:"" placeholder:"included|on_top" group:"answers"`
	SpendingMark string         `help:"The word or column that marks money out." placeholder:"WORD" group:"answers"`
	AmountColumn string         `help:"The column of amounts." placeholder:"NAME" group:"answers"`
}

func (c importCommand) Run(s *session) (err error) {
	defer c.File.Close()
	job := ops.ImportJob{
		Household: s.line.Household, Account: c.Account, Yes: c.Yes, List: c.List, Out: os.Stdout,
		Answers: bank.Answers{
			DateOrder: c.DateOrder, Sign: c.SpendingSign, Decimal: c.Decimal, Fee: c.Fee, Spending: c.SpendingMark, Column: c.AmountColumn,
		},
	}
	if job.File, job.Size, err = seekable(c.File); err != nil {
		return err
	}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		job.Progress = showProgress
		if term.IsTerminal(int(os.Stdin.Fd())) {
			job.Confirm = askToSave
		}
	}
	return s.with(func(a *app.App) error { return ops.Import(s.ctx, a, job) })
}

// seekable takes in what comes down a pipe, up to just past the largest size that is read.
func seekable(file *os.File) (io.ReaderAt, int64, error) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return file, info.Size(), nil
	}
	data, err := io.ReadAll(io.LimitReader(file, bank.DefaultMaxBytes+1))
	return bytes.NewReader(data), int64(len(data)), err
}

func showProgress(stage string, done, total int) {
	if fmt.Fprintf(os.Stderr, "\r%s %d of %d lines", stage, done, total); done == total {
		fmt.Fprintln(os.Stderr)
	}
}

func askToSave() bool {
	fmt.Fprint(os.Stderr, "Save this? [y/N] ")
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}
