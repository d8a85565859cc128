package ops_test

import (
	"encoding/csv"
	"fmt"
	"maps"
	osexec "os/exec"
	"slices"
	"strings"
	"testing"

	"tuppence/models/export/schema"

	"github.com/xuri/excelize/v2"

	"tuppence/internal/ops"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/money"
	"tuppence/models/report"
)

// awkward are descriptions that a spreadsheet, a journal or a workbook might take for something else.
var awkward = []string{`=SUM(A1:A9)`, `+49 30 1234`, `-minus`, `@home`, `'=quoted`, `'tis`, `a; date:2020-01-01 | "b", <c> & _x0041_`, `* (7) 日本`}

// fullBooks holds every kind of entry.
func fullBooks(t *testing.T) *desk {
	d := newDesk(t, "/account add Visa card", "/account add Dollars USD 100", "/account add Dinar KWD", "/account default Main",
		"gone 1", "/delete 2", "coffee 3.50 #rome #work 2026-02-27", "taxi 25 usd Visa 2026-03-02", "+2500 salary 2026-03-01",
		"hotel 9000 jpy Dollars 2026-03-03", "souk 1.250 kwd Dinar = 3.40 eur", "move 200 from Main to Dollars 2026-03-04",
		"target 80: groceries 50, shopping 30", "refund 2 coffee", "lent Alex 50", "Alex paid back 20", "borrowed 70 from Sam",
		"/account add Mortgage loan 240000 at 6% on 2026-01-01", "mortgage 2000", "concert 90 split with Alex and Zoe",
		"gift 80 private #secret", "/edit 3 amount 3.60")
	var file strings.Builder
	rows := csv.NewWriter(&file)
	for i, text := range awkward {
		must(t, rows.Write([]string{"2026-01-15", text, fmt.Sprintf("-%d.00", i+1)}))
	}
	rows.Flush()
	d.bring("Main", bankHeader+file.String())
	// The terminal has one member, so the shared cost comes from another household's export.
	d.bring("", schema.Header+"\n"+`7f1f9d0e-0000-4000-8000-000000000001,1,1,2026-03-05,expense,dinner,=Out,Main,Ben,,false,-90.00,EUR,-90.00,EUR,,,-90.00,EUR,bank,,,,,`+
		`"{""payer"":""Ben"",""shares"":[{""name"":""Ben"",""minor"":6000},{""name"":""Cleo"",""minor"":3000}]}"`+"\n"+
		`7f1f9d0e-0000-4000-8000-000000000002,2,1,2026-03-06,refund,dinner,=Out,Main,Ben,,false,9.00,EUR,9.00,EUR,,,9.00,EUR,bank,,,,,"{""refund_of"":1}"`+"\n",
		"New member: Ben")
	return d
}

func TestAnExportImportsBack(t *testing.T) {
	fields := strings.Split(strings.Replace(schema.Header, "number,version,", "", 1), ",")
	d := fullBooks(t)
	want := d.books(fields...)
	// A deleted entry leaves a gap in the numbers, which the new household does not have.
	last := len(want) - 1
	want[last] = strings.Replace(want[last], fmt.Sprintf(`"refund_of":%d`, last+1), fmt.Sprintf(`"refund_of":%d`, last), 1)
	for _, format := range []export.Format{export.CSV, export.XLSX} {
		t.Run(string(format), func(t *testing.T) {
			file, other := d.export(format), newDesk(t)
			other.ecb.Down()
			other.bring("Main", file)
			wantBooks(t, other.books(fields...), want...)
			other.bring("Main", file, "Nothing new")
			d.bring("Main", file, "Nothing new")
			d.bring("Main", other.export(format), "Nothing new")
			other.bring("Main", bankHeader+"2026-01-15,=SUM(A1:A9),-1.00\n", "Nothing new")
		})
	}
}

func TestADamagedExportIsRefused(t *testing.T) {
	file := newDesk(t, "taxi 25 usd 2026-03-02").export(export.CSV)
	d := newDesk(t)
	for _, change := range [][2]string{{"-25.00", "-26.00"}, {"expense", "income"}, {"expense", "transfer"}, {"expense", "gift"}, {`""to_units"":""1""`, `""to_units"":""1e999999999""`}} {
		says(t, file, change[0])
		_, err := d.try(strings.Replace(file, change[0], change[1], 1), ops.ImportJob{Yes: true})
		says(t, fmt.Sprint(err), "Line 2")
	}
	wantBooks(t, d.books())
}

func TestTextStaysTextAndAmountsNumbers(t *testing.T) {
	d := fullBooks(t)
	records, err := csv.NewReader(strings.NewReader(d.export(export.CSV))).ReadAll()
	must(t, err)
	workbook, err := excelize.OpenReader(strings.NewReader(d.export(export.XLSX)))
	must(t, err)
	if len(records) <= len(awkward) {
		t.Fatalf("the export has only %d rows", len(records))
	}
	for i, record := range records[1:] {
		for _, text := range record[5:10] {
			if text != "" && strings.ContainsAny(text[:1], "=+-@") {
				t.Errorf("a spreadsheet would run %q", text)
			}
		}
		cell := func(column string) (string, excelize.CellType) {
			name := fmt.Sprint(column, i+2)
			value, err := workbook.GetCellValue("Entries", name)
			must(t, err)
			kind, err := workbook.GetCellType("Entries", name)
			must(t, err)
			return value, kind
		}
		day, _ := cell("D")
		_, textKind := cell("F")
		_, amountKind := cell("L")
		if day != record[3] || record[5] != "" && textKind != excelize.CellTypeInlineString || amountKind != excelize.CellTypeUnset || record[11][0] == '\'' {
			t.Errorf("row %d: date %q, description of type %d, amount %s of type %d", i+2, day, textKind, record[11], amountKind)
		}
	}
}

func needHledger(t testing.TB) {
	if _, err := osexec.LookPath("hledger"); err != nil {
		t.Skip("skipped: hledger is not installed")
	}
}

func hledger(t testing.TB, args ...string) string {
	t.Helper()
	command := osexec.Command("hledger", args...)
	command.Env = append(command.Environ(), "LC_ALL=C.UTF-8")
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("hledger %v: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestHledgerAgrees(t *testing.T) {
	needHledger(t)
	d := fullBooks(t)
	journal := write(t, "books.journal", []byte(d.export(export.Hledger)))
	agrees := func(want map[string]string, query ...string) {
		t.Helper()
		rows, err := csv.NewReader(strings.NewReader(hledger(t, append([]string{"-f", journal, "balance", "-N", "-O", "csv"}, query...)...))).ReadAll()
		must(t, err)
		got := map[string]string{}
		for _, row := range rows[1:] {
			got[row[0]] = row[1]
		}
		if !maps.Equal(got, want) || len(want) == 0 {
			t.Errorf("hledger %v gives %v, want %v", query, got, want)
		}
	}
	must(t, ops.ReadUnmasked(t.Context(), d.App, 0, func(r report.Reader) error {
		accounts, err := r.Accounts()
		must(t, err)
		want := map[string]string{"assets:loans:Alex": "60.00 EUR", "assets:loans:Zoe": "30.00 EUR", "liabilities:loans:Sam": "-70.00 EUR"}
		for _, account := range accounts {
			root := map[bool]string{true: "liabilities:", false: "assets:"}[account.Kind == models.Card || account.Kind == models.LoanAccount]
			want[root+account.Name] = account.Balance.String()
		}
		agrees(want, "^assets", "^liabilities")

		for _, month := range []models.Month{"2026-01", "2026-02", "2026-03", "2026-04"} {
			days := r.House.Payday.Days(month)
			spent, err := r.Sum(report.Query{Days: days, By: report.ByCategory})
			must(t, err)
			earned, err := r.Sum(report.Query{Kinds: []models.Kind{models.Income}, Days: days, By: report.ByCategory})
			must(t, err)
			want := map[string]string{"expenses": money.Amount{Minor: spent.TotalMinor, Currency: "EUR"}.String()}
			if earned.TotalMinor != 0 {
				want["income"] = money.Amount{Minor: -earned.TotalMinor, Currency: "EUR"}.String()
			}
			agrees(want, "^expenses", "^income", "--depth", "1", "-p", string(month))
		}
		return nil
	}))
}

func TestAnExportSavedAgainByASpreadsheet(t *testing.T) {
	d := newDesk(t, "taxi 25 usd 2026-03-17")
	records, err := csv.NewReader(strings.NewReader(d.export(export.CSV))).ReadAll()
	must(t, err)
	var saved strings.Builder
	again := csv.NewWriter(&saved)
	again.Comma, again.UseCRLF = ';', true
	for _, record := range records {
		for i, cell := range record[:len(record)-1] {
			record[i] = strings.NewReplacer("2026-03-17", "17/03/2026", ".", ",", "false", "FALSE", "_", " ").Replace(cell)
		}
		slices.Reverse(record)
		must(t, again.Write(record))
	}
	again.Flush()
	other := newDesk(t)
	other.bring("", saved.String())
	wantBooks(t, other.books("id", "date", "amount", "base_amount", "rate"), d.books("id", "date", "amount", "base_amount", "rate")...)
}

// Whatever a row holds, it is refused with its cause or leaves books that add up.
func FuzzImportAnExport(f *testing.F) {
	d := newDesk(f, "taxi 25 usd #rome", "lent Alex 50", "target 80: groceries 50, shopping 30", "/account add Pot USD", "move 5 from Main to Pot")
	_, rows, _ := strings.Cut(d.export(export.CSV), "\n")
	for row := range strings.Lines(rows) {
		f.Add(row)
	}
	f.Fuzz(func(t *testing.T, row string) {
		other := newDesk(t)
		if _, err := other.try(schema.Header+"\n"+row, ops.ImportJob{Yes: true}); err != nil {
			if text := err.Error(); strings.Contains(text, "apply import") || strings.Contains(text, "panic") || strings.Contains(text, "⟦") {
				t.Fatal(err)
			}
		}
		other.books()
	})
}

// debts gives each debt's open amount, and whether it is written off.
func (d *desk) debts() (debts []string) {
	must(d.t, ops.Read(d.t.Context(), d.App, 0, func(r report.Reader) error {
		all, err := r.AllDebts()
		for _, debt := range all {
			debts = append(debts, fmt.Sprintf("%s %s, written off: %t", debt.Person, debt.Open, debt.Retired))
		}
		return err
	}))
	slices.Sort(debts)
	return debts
}

func TestAWriteOffSurvivesARoundTrip(t *testing.T) {
	d := newDesk(t, "lent Alex 50", "Alex paid back 20", "/debt Alex write off", "lent Alex 7", "borrowed 70 from Sam", "/debt Sam write off")
	want := []string{"Alex 30.00 EUR, written off: true", "Alex 7.00 EUR, written off: false", "Sam 70.00 EUR, written off: true"}
	wantBooks(t, d.debts(), want...)
	for _, format := range []export.Format{export.CSV, export.XLSX} {
		t.Run(string(format), func(t *testing.T) {
			other := newDesk(t)
			other.bring("", d.export(format))
			wantBooks(t, other.debts(), want...)
			wantBooks(t, other.books("id", "details"), d.books("id", "details")...)

			// What the same person owes in the receiving books is not written off with it.
			lender := newDesk(t, "lent Alex 100")
			lender.bring("", d.export(format))
			wantBooks(t, lender.debts(), "Alex 107.00 EUR, written off: false", want[0], want[2])
		})
	}
}
