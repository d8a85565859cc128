package export

import (
	"bufio"
	"strconv"
	"strings"

	"tuppence/models"
)

// journal writes hledger's plain text. Accounts and debts stay in their own
// currency, at their frozen cost; spending and income are in the household's.
type journal struct {
	out   *bufio.Writer
	house *models.Household
	// A semicolon would start a comment, and in a comment a comma or a colon would start a tag.
	description, tag *strings.Replacer
}

func newJournal(out *bufio.Writer, house *models.Household) (*journal, error) {
	_, err := out.WriteString("decimal-mark .\n") // Or 1.000 KWD could be a thousand.
	return &journal{out, house, strings.NewReplacer(";", ","), strings.NewReplacer(",", " ", ":", "-")}, err
}

func (j *journal) add(e *models.Entry) error {
	line := j.out.AvailableBuffer()
	write := func(parts ...string) {
		for _, part := range parts {
			line = append(line, part...)
		}
	}
	write("\n", string(e.Day), " (", strconv.FormatInt(int64(e.Number), 10), ") ", j.description.Replace(e.Description),
		"  ; member:", j.tag.Replace(j.house.Member(e.Member).Name))
	for _, tag := range e.Tags {
		write(", tag:", j.tag.Replace(j.house.Tag(tag).Name))
	}
	for _, p := range e.Postings() {
		root, name := j.account(e, p)
		if root == "" {
			continue
		}
		worth := j.house.Base(p.WorthMinor)
		if ownCurrency := p.Ledger == models.AccountLedger || p.Ledger == models.DebtLedger; ownCurrency && p.Amount.Currency != worth.Currency {
			write("\n    ", root, name, "  ", p.Amount.Figure(), " ", string(p.Amount.Currency), " @@ ", worth.Abs().Figure())
		} else {
			write("\n    ", root, name, "  ", worth.Figure())
		}
		write(" ", string(worth.Currency))
	}
	_, err := j.out.Write(append(line, '\n'))
	return err
}

// account names a posting's target. What members owe each other sums to nothing for the household, and has none.
func (j *journal) account(e *models.Entry, p models.Posting) (root, name string) {
	switch p.Ledger {
	case models.AccountLedger:
		account := j.house.Account(models.AccountID(p.Target))
		if account.Kind == models.Card {
			return "liabilities:", account.Name
		}
		return "assets:", account.Name
	case models.SpendingLedger:
		return "expenses:", categoryName(j.house, e, models.CategoryID(p.Target))
	case models.IncomeLedger:
		return "income:", categoryName(j.house, e, models.CategoryID(p.Target))
	case models.DebtLedger:
		debt := j.house.Debt(models.DebtID(p.Target))
		if debt.Borrowed {
			return "liabilities:loans:", debt.Person
		}
		return "assets:loans:", debt.Person
	case models.EquityLedger:
		return "equity:", "adjustments"
	}
	return "", ""
}

func (*journal) finish() error { return nil }
