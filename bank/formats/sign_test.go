package formats_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tuppence/bank"
)

// firstAmount is what a file's first line comes to, or "ask" if its sign is in doubt.
func firstAmount(file string, opts bank.Options) string {
	s, err := read(file, opts)
	if q, ok := errors.AsType[*bank.Question](err); ok && q.Topic == bank.AskSign {
		return "ask"
	} else if err != nil {
		return outcome(s, err)
	}
	return s.Lines[0].Amount.String()
}

func TestTheSignOfSpending(t *testing.T) {
	const header, unnamed = "date,description,amount\n", "Books,25|Shoes,-40|Coat,-90|Hat,-15|Bag,-60|Belt,-20"
	for _, c := range []struct {
		name, head, rows string
		card             bool
		want             string
	}{
		{"a bank's", header, unnamed, false, "25"},
		{"a card's account", header, unnamed, true, "ask"},
		{"a card's title", "Credit card statement\n" + header, unnamed, false, "ask"},
		{"a card's heading", "date,merchant,amount\n", unnamed, false, "ask"},
		{"negative refunds", header, "Books,25|Refund shoes,-40|Coat return,-90", false, "ask"},
		{"mostly negative refunds", header, "Books,25" + strings.Repeat("|Erstattung,-9", 8), false, "ask"},
		{"a bare payment", header, "Books,25|PAYMENT,-400|Shoes,-40", false, "ask"},
		{"a line taken back", header, "Shoes,40|Shoes,-40|Coat,-90", false, "ask"},
		{"credits alone", header, "Payment, thank you,-400|Shoes,-40|Coat,-90", true, "ask"},
		{"a shop that sounds like wages", header, "Lohners,4|Books,25|Bank,-400", false, "ask"},
		{"wages on a card", header, "Payroll software,40|Books,25|Bank,-400", true, "ask"},
		{"a card's purchases alone", header, "Books,-25|Shoes,-40", true, "-25"},
		{"a card's positive refund", header, "Books,-25|Shoes,-40|Refund,10", true, "-25"},
		{"a card's busy month", header, strings.Repeat("Tea,-2|", 13) + "Bank,400", true, "-2"},
		{"a bank's, with wages", header, "Return ticket,-25|Salary,900|Gift,10|Interest,1", false, "-25"},
	} {
		file := c.head
		for i, row := range strings.Split(c.rows, "|") {
			at := strings.LastIndex(row, ",")
			file += fmt.Sprintf("2026-03-%02d,%q%s\n", i+1, row[:at], row[at:])
		}
		if got := firstAmount(file, bank.Options{Card: c.card}); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTheSignOfACardsQIF(t *testing.T) {
	const (
		credits  = "!Type:CCard\nD2026-03-01\nT25\nPBooks\n^\nD2026-03-02\nT-40\nPShoes\n^\nD2026-03-03\nT-90\nPCoat\n^\n"
		standard = "!Type:CCard\nD2026-03-01\nT-25\nPBooks\n^\nD2026-03-02\nT400\nPPayment received\n^\n"
	)
	for _, c := range []struct {
		file   string
		answer bank.Sign
		want   string
	}{{credits, "", "ask"}, {credits, bank.Positive, "-25"}, {credits, bank.Negative, "25"}, {standard, "", "-25"}, {standard, bank.Positive, "-25"}} {
		if got := firstAmount(c.file, bank.Options{Answers: bank.Answers{Sign: c.answer}}); got != c.want {
			t.Errorf("%q with %q: got %s, want %s", c.file, c.answer, got, c.want)
		}
	}
}

// Each file's first line is money out, under the answer given.
func TestMarksThatLeaveTheSignOpen(t *testing.T) {
	const typed, paired = "Date,Description,Type,Amount\n", "Date,Description,Debit,Credit\n"
	for file, answer := range map[string]bank.Sign{
		typed + "2026-03-01,Shop,Card,-20\n2026-03-02,Bus,Card,-2\n2026-03-03,Old bike,Sale,50\n":      bank.Negative,
		typed + "2026-03-01,Shop,Card,-20\n2026-03-02,Bus,Card,-2\n2026-03-03,Loan,Credit,-50\n":       bank.Negative,
		typed + "2026-03-01,Shop,Debit,-20\n2026-03-02,Back,Debit,20\n2026-03-03,Pay,Credit,500\n":     bank.Negative,
		typed + "2026-03-01,Shop,Sale,20\n2026-03-02,Bank,Payment,-200\n2026-03-03,Hat,Return,-5\n":    bank.Positive,
		paired + "2026-03-01,Shop,20,\n2026-03-02,Coat,-90,\n2026-03-03,Hat,-5,\n2026-03-04,Bank,,9\n": bank.Positive,
	} {
		unanswered, answered := firstAmount(file, bank.Options{}), firstAmount(file, bank.Options{Answers: bank.Answers{Sign: answer}})
		if unanswered != "ask" || answered != "-20" {
			t.Errorf("got %s and then %s from\n%s", unanswered, answered, file)
		}
	}
}
