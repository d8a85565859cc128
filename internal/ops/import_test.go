package ops_test

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"tuppence/bank"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
)

func wantBooks(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("the books hold:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestAnImportNeedsAYesAndItsAnswers(t *testing.T) {
	d := newDesk(t, "/account add Visa card")
	const file = bankHeader + "02/03/2026,Lidl,-12.00\n"
	_, err := d.try(file, ops.ImportJob{Account: "Visa", Yes: true})
	says(t, fmt.Sprint(err), "Line 2", "02/03/2026", "--date-order dmy", "--date-order mdy")
	dmy := bank.Answers{DateOrder: bank.DMY}
	_, err = d.try(file, ops.ImportJob{Answers: dmy, Yes: true})
	says(t, fmt.Sprint(err), "--account", "Main, Visa")
	out, err := d.try(file, ops.ImportJob{Account: "Visa", Answers: dmy})
	must(t, err)
	says(t, out, "1 new", "--yes")
	wantBooks(t, d.books())

	_, err = d.try(file, ops.ImportJob{Account: "Visa", Answers: dmy, Confirm: func() bool { return true }})
	must(t, err)
	d.bring("Visa", bankHeader+"01/04/2026,Lidl,-9.00\n")
	wantBooks(t, d.books("date"), "2026-03-02", "2026-04-01")
	if _, err = d.try(file, ops.ImportJob{Account: "Main", Yes: true}); err == nil {
		t.Fatal("one account's answer served another")
	}
}

func TestLinesMatchEntriesOneToOne(t *testing.T) {
	for _, c := range []struct {
		name  string
		typed []string
		file  string
		want  string
	}{
		{"two coffees, one typed", []string{"coffee 3.50 2026-03-02"}, "2026-03-03,JOES,-3.50\n2026-03-03,JOES,-3.50\n", "1 new · 1 matched"},
		{"a coffee a day, booked late", []string{"coffee 3.20 2026-03-01", "coffee 3.20 2026-03-05", "coffee 3.20 2026-03-09"},
			"2026-03-05,X,-3.20\n2026-03-09,X,-3.20\n2026-03-13,X,-3.20\n", "0 new · 3 matched"},
		{"words decide", []string{"netflix 9.99 2026-03-02"}, "2026-03-02,SPOTIFY,-9.99\n2026-03-04,NETFLIX.COM,-9.99\n", "Line 3: matched"},
		{"too late", []string{"coffee 3.50 2026-03-02"}, "2026-03-13,COFFEE,-3.50\n", "1 new · 0 matched"},
		{"a cent apart", []string{"coffee 3.50 2026-03-02"}, "2026-03-02,COFFEE,-3.51\n", "#1: €3.50 → €3.51"},
		{"money in", []string{"coffee 3.50 2026-03-02"}, "2026-03-02,COFFEE,3.50\n2026-03-02,X,-1.00\n", "2 new · 0 matched"},
		{"another account", []string{"/account add Visa", "coffee 3.50 Visa 2026-03-02"}, "2026-03-02,COFFEE,-3.50\n", "0 matched · 0 already imported · 1 unclear"},
		{"a transfer's far side", []string{"/account add Pot", "move 50 from Pot to Main 2026-03-02"}, "2026-03-03,IN,50.00\n2026-03-03,X,-1.00\n", "1 new · 1 matched"},
		{"a rule's entries", []string{"/recurring add rent 900 monthly from 2026-02-28"}, "2026-03-02,SMITH,-900.00\n2026-03-27,SMITH,-900.00\n", "0 new · 2 matched"},
		{"the bank's rate", []string{"thing 25 usd = 21.00 2026-03-02"}, "2026-03-03,ACME,-21.60\n", "#1: €21.00 → €21.60"},
		{"beyond the band", []string{"thing 25 usd = 21.00 2026-03-02"}, "2026-03-03,LIDL,-23.00\n", "1 new · 0 matched"},
		{"two in the band", []string{"thing 25 usd = 21.00 2026-03-02"}, "2026-03-03,ACME,-21.60\n2026-03-03,ZED,-21.40\n", "0 matched · 0 already imported · 2 unclear"},
		{"in the band, but groceries", []string{"taxi 25 usd = 21.00 2026-03-02"}, "2026-03-03,LIDL,-21.60\n", "0 matched · 0 already imported · 1 unclear"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesk(t, c.typed...)
			d.bring("Main", bankHeader+c.file, c.want)
			before := d.books("id", "version")
			d.bring("Main", bankHeader+c.file, "Nothing new")
			wantBooks(t, d.books("id", "version"), before...)
		})
	}
}

func TestEqualAmountsAreNotAlwaysATransfer(t *testing.T) {
	d := newDesk(t, "/account add Visa card")
	d.bring("Visa", bankHeader+"2026-03-02,LIDL,-50.00\n2026-03-04,PAYMENT THANK YOU,300.00\n")
	d.bring("Main", bankHeader+"2026-03-02,FROM GRANNY,50.00\n2026-03-03,VISA BILL,-300.00\n", "1 new · 1 matched", "0 unclear")
	wantBooks(t, d.books("date", "kind", "account", "amount", "to_account"),
		"2026-03-02 expense Visa -50.00", "2026-03-03 transfer Main -300.00 Visa", "2026-03-02 income Main 50.00")
	d.bring("Visa", bankHeader+"2026-03-02,LIDL,-50.00\n2026-03-04,PAYMENT THANK YOU,300.00\n", "Nothing new")
}

func TestCategoriesComeFromWhatWasConfirmed(t *testing.T) {
	d := newDesk(t, "zorblax 5 2026-01-05", "/edit 1 category Pets", "lidl 7 2026-01-05", "/edit 2 category Fun")
	d.bring("Main", bankHeader+"2026-03-02,POS ZORBLAX 991,-1.00\n2026-03-03,LIDL 12,-2.00\n2026-03-04,Pharmacy,-3.00\n2026-03-05,Qwerty,-4.00\n2026-03-06,ZORBLAX,5.00\n")
	wantBooks(t, d.books("kind", "category")[2:], "expense Pets", "expense Fun", "expense Health", "expense Other", "refund Pets")
}

func ofx(lines ...string) string {
	var body strings.Builder
	for _, line := range lines {
		f := strings.Split(line, ",")
		fmt.Fprintf(&body, "<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>%s<TRNAMT>%s<FITID>%s<NAME>%s</STMTTRN>\n", f[0], f[1], f[2], f[3])
	}
	return "OFXHEADER:100\n\n<OFX><BANKMSGSRSV1><STMTTRNRS><STMTRS><CURDEF>EUR<BANKTRANLIST>\n" + body.String() +
		"</BANKTRANLIST></STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>\n"
}

func TestTheSameLinesInAnotherForm(t *testing.T) {
	d := newDesk(t)
	d.bring("Main", ofx("20260301,-1.00,a,Bakery", "20260302,-2.00,b,Coffee House", "20260303,-3.00,c,Bus"))
	d.bring("Main", bankHeader+"2026-03-02,CARD COFFEE HOUSE BERLIN,-2.00\n2026-03-03,BUS,-3.00\n", "2 already imported")
	d.bring("Main", ofx("20260301,-1.00,x,Bakery", "20260302,-2.00,y,Coffee House", "20260303,-3.00,z,Bus"), "3 already imported")
	// A later download that starts in the middle of a day, with a second ticket.
	d.bring("Main", ofx("20260303,-3.00,d,Bus"), "Saved: 1 added")
	d.bring("Main", bankHeader+"2026-03-01,Butcher,-1.00\n", "1 unclear")
}

// However a run of days is cut into overlapping files, the books end up holding each payment once.
func TestOverlappingFilesAddUp(t *testing.T) {
	for seed := range uint64(5) {
		random, d := rand.New(rand.NewPCG(seed, 0)), newDesk(t)
		days := make([]string, 20)
		var want []string
		for i := range days {
			for range 1 + random.IntN(4) {
				row := []string{string(models.Day("2026-03-01").Add(i)), []string{"Bus", "Bus fare", "Tea"}[random.IntN(3)], fmt.Sprintf("-%d.00", 1+random.IntN(2))}
				days[i], want = days[i]+strings.Join(row, ",")+"\n", append(want, strings.Join(row, " "))
			}
		}
		for range 6 {
			from := random.IntN(len(days))
			part := slices.Clone(days[from : from+1+random.IntN(len(days)-from)])
			if random.IntN(2) == 0 {
				slices.Reverse(part)
			}
			d.bring("Main", bankHeader+strings.Join(part, ""))
		}
		d.bring("Main", bankHeader+strings.Join(days, ""))
		t.Log("seed", seed)
		wantBooks(t, slices.Sorted(slices.Values(d.books("date", "description", "amount"))), slices.Sorted(slices.Values(want))...)
	}
}

func TestALargeFileIsCheckedWholeAndCanBeFinished(t *testing.T) {
	d := newDesk(t, "bus 1.10 2016-01-01")
	// Identical lines of one day lie on both sides of the batches' border.
	const rows = models.MaxBatch + 50
	file := bankHeader + strings.Repeat("2016-01-01,Bus,-1.10\n", rows)
	count := func() (n int) {
		must(t, ops.Read(t.Context(), d.App, 0, func(r report.Reader) error {
			return r.EachEntry(func(*models.Entry) error { n++; return nil })
		}))
		return n
	}
	_, err := d.try(file+"2030-01-01,Bus,-1.10\n", ops.ImportJob{Yes: true})
	if says(t, fmt.Sprint(err), "Line "+strconv.Itoa(rows+2), "Nothing was saved"); count() != 1 {
		t.Fatal("part of a bad file was saved")
	}

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	err = ops.Import(ctx, d.App, ops.ImportJob{File: strings.NewReader(file), Size: int64(len(file)), Yes: true, Out: io.Discard, Progress: func(stage string, _, _ int) {
		if stage == "saving" {
			d.enter("tea 2") // The bot answers between batches.
			interrupt()
		}
	}})
	says(t, fmt.Sprint(err), "again to finish")
	d.bring("Main", file, "50 new", "10000 already imported")
	if must(t, ops.Check(t.Context(), d.App, 0, io.Discard)); count() != rows+1 {
		t.Fatalf("there are %d entries, want %d", count(), rows+1)
	}
}

func TestAForeignAccountFailsClosed(t *testing.T) {
	d := newDesk(t, "/account add Dollars USD")
	const file = bankHeader + "2026-03-02,Diner,-11.00\n2026-03-03,Diner,-12.50\n"
	d.ecb.Down()
	_, err := d.try(file, ops.ImportJob{Account: "Dollars", Yes: true})
	says(t, fmt.Sprint(err), "no USD → EUR rate for 2026-03-02")
	wantBooks(t, d.books())

	d = newDesk(t, "/account add Dollars USD")
	d.ecb.Set("2026-03-02", "USD", "1.10")
	d.ecb.Set("2026-03-03", "USD", "1.25")
	d.bring("Dollars", file)
	wantBooks(t, d.books("amount", "currency", "base_amount", "rate_date"), "-11.00 USD -10.00 2026-03-02", "-12.50 USD -10.00 2026-03-03")
}

func TestMovingIn(t *testing.T) {
	for name, file := range map[string]string{
		"firefly": "journal_id,type,amount,foreign_amount,currency_code,foreign_currency_code,description,date,source_name,source_type,destination_name,destination_type,category,tags\n" +
			"1,Opening balance,-50,,EUR,,Start,2024-01-13T00:00:00+01:00,X,Initial balance account,Giro,Asset account,,\n" +
			"2,Withdrawal,-9,,EUR,,Vet,2024-01-14T00:00:00+01:00,Giro,Asset account,Vet,Expense account,Pets,\n" +
			"3,Transfer,5,,EUR,,Move,2024-01-15T00:00:00+01:00,Giro,Asset account,Pot,Asset account,,\n",
		"actual": "Account,Date,Payee,Notes,Category_Group,Category,Amount,Split_Amount,Cleared\nGiro,2024-01-13,Starting Balance,,Income,Starting Balances,50,0,Cleared\n" +
			"Giro,2024-01-14,Vet,,G,Pets,-9,0,Cleared\nPot,2024-01-15,Giro,,,,5,0,Cleared\nGiro,2024-01-15,Pot,,,,-5,0,Cleared\n",
		"ynab": "Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,Memo,Outflow,Inflow,Cleared\n" +
			"Giro,,13/01/2024,Starting Balance,,Inflow,Ready to Assign,,€0.00,€50.00,Cleared\nGiro,,14/01/2024,Vet,G: Pets,G,Pets,,€9.00,€0.00,Cleared\n" +
			"Giro,,15/01/2024,Transfer : Pot,,,,,€5.00,€0.00,Cleared\nPot,,15/01/2024,Transfer : Giro,,,,,€0.00,€5.00,Cleared\n",
		"ezbookkeeping": "Time,Timezone,Type,Category,Sub Category,Account,Account Currency,Amount,Account2,Account2 Currency,Account2 Amount,Geographic Location,Tags,Description\n" +
			"2024-01-13 10:00:00,+01:00,Balance Modification,,,Giro,EUR,50.00,,,,,,\n2024-01-14 10:00:00,+01:00,Expense,G,Pets,Giro,EUR,9.00,,,,,,Vet\n" +
			"2024-01-15 10:00:00,+01:00,Transfer,T,T,Giro,EUR,5.00,Pot,EUR,5.00,,,\n",
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.bring("", file, "New account: Giro", "New account: Pot", "New category: Pets")
			wantBooks(t, d.books("kind", "account", "category", "amount", "to_account"), "adjustment Giro 50.00", "expense Giro Pets -9.00", "transfer Giro -5.00 Pot")
			d.enter("/account rename Giro to Everyday")
			d.bring("", file, "Nothing new")
			d.bring("Everyday", bankHeader+"2024-01-15,ANIMAL CLINIC,-9.00\n", "0 new · 1 matched")
		})
	}
}

func TestPublicStatementsImportOnce(t *testing.T) {
	folder := shareddata.Path(t, "statements")
	expected, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	must(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		want := strings.Split(row, "\t")
		if want[6] != "" || strings.Contains(want[5], ",") {
			continue // It has a question, or needs rates.
		}
		t.Run(want[0], func(t *testing.T) {
			d := newDesk(t)
			if want[5] != "" && want[5] != "EUR" {
				d.enter("/settings currency "+want[5], "/account add Bank "+want[5])
			} else {
				d.enter("/account add Bank")
			}
			d.Now = func() time.Time { return models.Day("2027-01-01").Time() }
			file := string(read(t, filepath.Join(folder, want[0])))
			d.bring("Bank", file)
			d.bring("Bank", file, want[1]+" already imported", "Nothing new")
			var sum decimal.Decimal
			for _, amounts := range d.books("account_amount", "to_amount") {
				for amount := range strings.FieldsSeq(amounts) {
					sum = sum.Add(decimal.RequireFromString(amount))
				}
			}
			if !sum.Equal(decimal.RequireFromString(want[2])) {
				t.Errorf("the accounts hold %s, want %s", sum, want[2])
			}
		})
	}
}

func TestALargeCardIsUndoneWhole(t *testing.T) {
	d := newDesk(t, "tea 2")
	out, err := d.try(bankHeader+strings.Join(bankRows(600, 30), ""), ops.ImportJob{Yes: true})
	must(t, err)
	d.enter(strings.TrimSpace(out[strings.Index(out, "/undo"):]))
	wantBooks(t, d.books("description"), "tea")
}

// A card that the bot saves while the operator reads the summary is seen before the file is saved.
func TestAnEntryTypedDuringAnImportIsMatched(t *testing.T) {
	d := newDesk(t)
	typeCoffee := func() bool {
		d.enter("coffee 3.50 2026-03-02")
		return true
	}
	out, err := d.try(bankHeader+"2026-03-02,CAFE,-3.50\n2026-03-02,BUS,-2.00\n", ops.ImportJob{Confirm: typeCoffee})
	must(t, err)
	says(t, out, "2 new", "1 added, 1 matched")
	wantBooks(t, d.books("description"), "coffee", "BUS")
}

func TestAStatedBalanceHoldsThroughAnImportAndAnExport(t *testing.T) {
	d := newDesk(t, "/account set Main 1000")
	// With more rows than one batch holds, the export's adjustment is saved before some of the entries that it allows for.
	d.bring("Main", bankHeader+strings.Join(bankRows(models.MaxBatch+50, 300), ""), "balance given for Main", "stays the same")
	var exported strings.Builder
	must(t, ops.Read(background, d.App, 0, func(r report.Reader) error { return export.CSV.All(&exported, r) }))
	other := newDesk(t)
	other.bring("", exported.String())
	for _, desk := range []*desk{d, other} {
		must(t, ops.Read(background, desk.App, 0, func(r report.Reader) error {
			accounts, err := r.Accounts()
			if err == nil && accounts[0].Balance.Minor != 100_000 {
				t.Errorf("Main holds %v", accounts[0].Balance)
			}
			return err
		}))
	}
}
