package formats_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tuppence/bank"
	"tuppence/models"
)

// outcome writes all that a reading says, or its question or refusal, on one line.
func outcome(s *bank.Statement, err error) string {
	if q, ok := errors.AsType[*bank.Question](err); ok {
		return fmt.Sprint("ask ", q.Topic, " ", q.Line, " ", q.Choices)
	}
	if r, ok := errors.AsType[*models.Refusal](err); ok {
		text := string(r.Reason)
		for _, f := range r.Args {
			text += " " + f.Text
		}
		return strings.TrimSpace(text)
	}
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, l := range s.Lines {
		text := fmt.Sprintln(l.Day, l.Amount, l.Currency, l.Description, l.Account, l.Category, strings.Join(l.Tags, " "))
		if l.Original != nil {
			text += fmt.Sprint("paid ", *l.Original)
		}
		if l.Transfer != nil {
			text += fmt.Sprint("to ", l.Transfer.Account, " ", l.Transfer.Sum)
		}
		if l.Opening {
			text += "opening"
		}
		parts = append(parts, strings.Join(strings.Fields(text), " "))
	}
	for _, k := range s.Skipped {
		parts = append(parts, fmt.Sprint(k.Number, " ", k.Why))
	}
	if s.Verified && len(s.Closing) == 0 {
		parts = append(parts, "verified")
	} else if s.Verified {
		parts = append(parts, fmt.Sprint("verified ", s.Closing[0].Amount))
	}
	return strings.Join(parts, "|")
}

const (
	plain = "date,description,amount\n2024-01-15,Tea,-3.50\n"
	mt940 = ":20:1\n:25:NL01\n:28C:1\n:60F:C231229EUR100,\n:61:2312310102D12,5NTRFNONREF//B1\n:86:105?00LASTSCHRIFT?20SVWZ+Str\nom?32Werke\n" +
		":61:240103RD2,NMSCNONREF\n:86:/NAME/Jan/REMI/terug/OCMT/USD2,2/\n:62F:C240103EUR89,50\n-"
	ofx  = "OFXHEADER:100\n<OFX><CURDEF>EUR\n<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20240115<TRNAMT>-3,5<NAME>A &amp; B</STMTTRN></OFX>"
	qif  = "!Account\nNMain\n^\n!Type:Bank\nD1/15' 4\nT-5.00\nL[Pot]\n^\n!Account\nNPot\n^\n!Type:Bank\nD1/15' 4\nT5.00\nL[Main]\n^\n"
	camt = `<Document><BkToCstmrStmt><Stmt><Ntry><Amt Ccy="KWD">1.250</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2024-01-15</Dt></BookgDt></Ntry>` +
		"\n<Ntry><Sts>PDNG</Sts></Ntry></Stmt></BkToCstmrStmt></Document>"
)

var stories = []struct{ name, file, want string }{
	{"mt940", mt940, "2024-01-02 -12.5 EUR Werke · Strom NL01|2024-01-03 2 EUR Jan · terug NL01 paid {2.2 USD}|verified 89.5"},
	{"ofx", ofx, "2024-01-15 -3.5 EUR A & B"},
	{"qif transfer", qif, "2004-01-15 -5 Main to Pot {5 }|13 other_side"},
	{"camt", camt, "2024-01-15 -1.25 KWD|2 pending"},
	{"firefly", "journal_id,type,amount,foreign_amount,currency_code,foreign_currency_code,description,date,source_name,source_type,destination_name,destination_type,category,tags\n" +
		"1,Opening balance,-50,,EUR,,Start,2024-01-01T00:00:00+01:00,X,Initial balance account,Main,Asset account,,\n" +
		"2,Withdrawal,-9,-10,EUR,USD,Taxi,2024-01-02T00:00:00+01:00,Main,Asset account,Cab,Expense account,Travel,\"a,b\"\n" +
		"3,Transfer,9,10,EUR,USD,Move,2024-01-03T00:00:00+01:00,Main,Asset account,Pot,Asset account,,\n",
		"2024-01-01 50 EUR Start Main opening|2024-01-02 -9 EUR Taxi Main Travel a b paid {-10 USD}|2024-01-03 -9 EUR Move Main to Pot {10 USD}"},
	{"actual", "Account,Date,Payee,Notes,Category_Group,Category,Amount,Split_Amount,Cleared\nMain,2024-01-01,Starting Balance,,Income,Starting Balances,50,0,Cleared\n" +
		"Main,2024-01-02,Shop,(SPLIT INTO 1) ,,,0,-4,Cleared\nMain,2024-01-02,Shop,(SPLIT 1 OF 1) #fun,G,Food,-4,0,Cleared\nPot,2024-01-04,Main,,,,5,0,Cleared\nMain,2024-01-03,Pot,,,,-5,0,Cleared\n",
		"2024-01-01 50 Starting Balance Main opening|2024-01-02 -4 Shop · #fun Main Food fun|2024-01-03 -5 Pot Main to Pot {5 }|3 split_parent|5 other_side"},
	{"ynab", "Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,Memo,Outflow,Inflow,Cleared\nMain,,13/01/2024,Starting Balance,,Inflow,Ready to Assign,,€0.00,€50.00,Cleared\n" +
		"Main,,14/01/2024,Transfer : Pot,,,,,€5.00,€0.00,Cleared\nPot,,14/01/2024,Transfer : Main,,,,,€0.00,€5.00,Cleared\n",
		"2024-01-13 50 EUR Starting Balance Main opening|2024-01-14 -5 EUR Main to Pot {5 EUR}|4 other_side"},
	{"ezbookkeeping", "Time,Timezone,Type,Category,Sub Category,Account,Account Currency,Amount,Account2,Account2 Currency,Account2 Amount,Geographic Location,Tags,Description\n" +
		"2024-01-02 10:00:00,+08:00,Expense,Food,Tea,Main,CNY,8.00,,,,,a;b,Cup\n2024-01-03 10:00:00,+08:00,Transfer,T,T,Main,CNY,70.00,Pot,USD,10.00,,,\n",
		"2024-01-02 -8 CNY Cup Main Tea a b|2024-01-03 -70 CNY Main to Pot {10 USD}"},
	{"japanese", "日付,摘要,出金,入金,残高\n2024年1月5日,店,350,,\"9,650\"\n2024年1月6日,給与,,\"1,200\",\"10,850\"\n", "2024-01-05 -350 店|2024-01-06 1200 給与|verified 10850"},
	{"swahili", "Tarehe;Salio;Maelezo;Ingia;Toka\n13.01.2024;90,00;Duka;;10,00\n14.01.2024;140,00;Kazi;50,00;\n15.01.2024;135,00;Basi;;5,00\n",
		"2024-01-13 -10 Duka|2024-01-14 50 Kazi|2024-01-15 -5 Basi|verified 135"},
	{"unknown marks", "Siku,Maelezo,Aina,Kiasi\n2024-01-13,Duka kubwa,Toka,10.00\n2024-01-14,Mshahara,Ingia,50.00\n", "ask spending 2 [Toka Ingia none]"},
	{"stated balances", "Date,Details,Amount\n13 Jan 2024,Opening balance,10.00\n14 Jan 2024,Balance transfer,(4.00)\n,Closing balance,6.00\n", "2024-01-14 -4 Balance transfer|2 balance|4 balance|verified 6"},
	{"declined", "Date,Payee,Amount,State\n2024-01-13,A,-1,DONE\n2024-01-14,B,-2,REVERTED\n", "2024-01-13 -1 A|3 declined"},
	{"decimal mark", "date,description,amount\n2024-01-15,Tea,-1.234\n", "ask decimal 2 [point comma]"},
	{"year first", "24/01/05,Tea,-1.00\n24/01/28,Bun,-2.00\n", "ask date_order 1 [dmy ymd]"},
	{"bad amount", plain + "2024-01-16,Bun,n/a\n", "file_bad_amount 3 n/a"},
	{"lost amount", "Date,Amount,Balance\n2024-01-13,-1,9\n2024-01-14,,7\n2024-01-15,-1,6\n", "file_bad_amount 3"},
	{"lost last amount", "Date,Amount,Balance\n2024-01-13,-1,9\n2024-01-14,-1,8\n2024-01-15,,6\n", "file_bad_amount 4"},
	{"unnamed opening balance", "Date,Amount,Balance\n2024-01-15,-1,8\n2024-01-14,-1,9\n2024-01-13,,10\n", "2024-01-15 -1|2024-01-14 -1|4 no_amount|verified 8"},
	{"notice", "Date,Amount,Balance\n2024-01-13,-1,9\n2024-01-14,,9\n2024-01-15,-1,8\n", "2024-01-13 -1|2024-01-15 -1|3 no_amount|verified 8"},
	{"bad date at a shop called Total", plain + "2024-01-16 x,Total,-40\n2024-01-17,Bun,-1\n", "file_bad_date 3 2024-01-16 x"},
	{"booked row with no date", "Date,Text,Amount,Balance\nn/a,Tea,-1,7\n2024-01-14,Bun,-1,8\n2024-01-13,Jam,-1,9\n", "file_bad_date 2 n/a"},
	{"marks under Details", "Details,Date,Description,Amount\nDEBIT,2024-01-15,Tea,-3\n", "2024-01-15 -3 Tea"},
	{"marks that sign the amounts", "Details,Date,Description,Amount\nDEBIT,2024-01-15,Tea,3\nCREDIT,2024-01-16,Pay,9\n", "2024-01-15 -3 Tea|2024-01-16 9 Pay"},
	{"windows-1252", "date,description,amount\n2024-01-15,Caf\xe9,-\x803.50\n", "2024-01-15 -3.5 EUR Café"},
	{"bad date", plain + "2024-02-30,Bun,-1\n", "file_bad_date 3 2024-02-30"},
	{"unquoted comma", plain + "2024-01-16,Bun,-1,200.00\n", "file_bad_row 3"},
	{"too many rows", plain + strings.Repeat("2024-01-16,Bun,-1\n", 9), "file_too_many_rows 9"},
	{"too big", strings.Repeat("x", 1<<20+1), "file_too_big 1"},
	{"cut quote", plain + `2024-01-16,"Bu`, "file_cut_off 3"},
	{"cut ofx", ofx[:80], "file_cut_off 3"},
	{"cut qif", qif[:40], "file_cut_off 5"},
	{"cut camt", camt[:80], "file_cut_off 1"},
	{"cut mt940", mt940[:80], "file_cut_off 6"},
	{"cut xlsx", "PK\x03\x04abc", "file_damaged"},
	{"empty", " \n", "file_empty"},
	{"pdf", "%PDF-1.7", "pdf_damaged"},
	{"xls", "\xd0\xcf\x11\xe0", "file_damaged"},
	{"encrypted", "age-encryption.org/v1\n", "file_encrypted"},
	{"prose", "Dear customer\n", "file_unknown"},
}

func TestStories(t *testing.T) {
	for _, story := range stories {
		if got := outcome(read(story.file, bank.Options{MaxRows: 9, MaxBytes: 1 << 20})); got != story.want {
			t.Errorf("%s:\n got %s\nwant %s", story.name, got, story.want)
		}
	}
}

func workbook(t testing.TB) []byte {
	book := excelize.NewFile()
	err := book.SetSheetRow("Sheet1", "B3", &[]any{models.Day("2024-01-15").Time(), "Duka", -12.340000000000002})
	file, writeErr := book.WriteToBuffer()
	if err != nil || writeErr != nil {
		t.Fatal(err, writeErr)
	}
	return file.Bytes()
}

func TestWorkbook(t *testing.T) {
	for limit, want := range map[int64]string{0: "2024-01-15 -12.34 Duka", 100: "file_unzipped_too_big 0"} {
		if got := outcome(read(workbook(t), bank.Options{MaxUnzipped: limit})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// fuzz requires sound lines, or else a question or a refusal.
func fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		checkSound(t, file, func(choices int) int { return len(file) % choices })
	})
}

func FuzzTable(f *testing.F) {
	var seeds []string
	for _, story := range stories {
		if len(story.file) < 1000 {
			seeds = append(seeds, story.file)
		}
	}
	for _, c := range samples(f) {
		seeds = append(seeds, c.file)
	}
	fuzz(f, seeds...)
}
func FuzzOFX(f *testing.F)   { fuzz(f, ofx) }
func FuzzQIF(f *testing.F)   { fuzz(f, qif) }
func FuzzCAMT(f *testing.F)  { fuzz(f, camt) }
func FuzzMT940(f *testing.F) { fuzz(f, mt940) }
func FuzzXLSX(f *testing.F)  { fuzz(f, string(workbook(f))) }

func BenchmarkRead(b *testing.B) {
	for _, rows := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			file := []byte("Date,Description,Amount,Currency,Balance\n")
			for i := range rows {
				file = fmt.Appendf(file, "%02d/%02d/2024,Corner shop %d,-2.50,EUR,%.2f\n", i%28+1, i*12/rows+1, i, -2.5*float64(i))
			}
			b.ReportAllocs()
			for b.Loop() {
				if s, err := read(file, bank.Options{}); err != nil || !s.Verified {
					b.Fatal(err)
				}
			}
		})
	}
}
