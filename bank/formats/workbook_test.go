package formats_test

import (
	"fmt"
	"testing"

	"tuppence/bank"
)

func TestAWebPageSavedAsAWorkbook(t *testing.T) {
	const page = `<html><style>td{color:red}</style><table><tr><td colspan=3>Elm Bank</table>
		<table><tr><th>Date<th>Payee<th>Amount
		<tr><td>2026-03-02<td>Fish &amp; Chips<br>Northtown<td>&nbsp;-12.50
		<tr><td>2026-03-14<td><b>Salary</b><td>1,500.00</table>`
	s, err := read(page, bank.Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(s.Format, " ", len(s.Lines), " ", s.Lines[0].Description, " ", bank.Total(s.Lines))
	if want := "html 2 Fish & Chips Northtown 1487.5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
