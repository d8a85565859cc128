package export

import (
	"fmt"
	"io"
	"strings"

	"tuppence/models"
)

// journal writes hledger's plain text. Accounts and debts stay in their own
// currency, at their frozen cost; spending and income are in the household's.
type journal struct {
	out   io.Writer
	house *models.Household
}

// A semicolon would start a comment, and in a comment a comma or a colon would start a tag.
var (
	cleanDescription = strings.NewReplacer(";", ",")
	cleanTag         = strings.NewReplacer(",", " ", ":", "-")
)

func (j *journal) begin() error {
	_, err := io.WriteString(j.out, "decimal-mark .\n") // Without it, 1.000 KWD could be a thousand.
	return err
}

func (j *journal) add(e *models.Entry) error {
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s (%d) %s", e.Day, e.Number, cleanDescription.Replace(e.Description))
	fmt.Fprintf(&text, "  ; member:%s", cleanTag.Replace(j.house.Member(e.Member).Name))
	for _, tag := range e.Tags {
		fmt.Fprintf(&text, ", tag:%s", cleanTag.Replace(j.house.Tag(tag).Name))
	}
	for _, p := range e.Postings() {
		if account := j.account(e, p); account != "" {
			fmt.Fprintf(&text, "\n    %s  %s", account, j.amount(p))
		}
	}
	_, err := fmt.Fprintln(j.out, text.String())
	return err
}

func (j *journal) amount(p models.Posting) string {
	worth := j.house.Base(p.WorthMinor)
	keepsCurrency := p.Ledger == models.AccountLedger || p.Ledger == models.DebtLedger
	if keepsCurrency && p.Amount.Currency != worth.Currency {
		return p.Amount.String() + " @@ " + worth.Abs().String()
	}
	return worth.String()
}

// account names a posting's target. What members owe each other sums to nothing for the household, and has none.
func (j *journal) account(e *models.Entry, p models.Posting) string {
	switch p.Ledger {
	case models.AccountLedger:
		account := j.house.Account(models.AccountID(p.Target))
		if account.Kind == models.Card || account.Kind == models.LoanAccount {
			return "liabilities:" + account.Name
		}
		return "assets:" + account.Name
	case models.SpendingLedger:
		return "expenses:" + categoryName(j.house, e, models.CategoryID(p.Target))
	case models.IncomeLedger:
		return "income:" + categoryName(j.house, e, models.CategoryID(p.Target))
	case models.DebtLedger:
		debt := j.house.Debt(models.DebtID(p.Target))
		if debt.Retired {
			return "equity:write-offs:" + debt.Person
		}
		if debt.Borrowed {
			return "liabilities:loans:" + debt.Person
		}
		return "assets:loans:" + debt.Person
	case models.EquityLedger:
		return "equity:adjustments"
	}
	return ""
}

func (*journal) finish() error { return nil }
