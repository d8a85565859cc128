package formats_test

import (
	"errors"
	"testing"

	"tuppence/models/export/schema"

	"tuppence/bank"
	"tuppence/models"
)

func TestAnExportSavedAgainByASpreadsheet(t *testing.T) {
	for amounts, want := range map[string]string{
		"-3,5;EUR;-3,5;EUR":     "-3.50 EUR -3.50 EUR",
		"-4;EUR;-1,253;KWD":     "-4.00 EUR -1.253 KWD",
		"-1,200.00;EUR;-9;JPY":  "-1200.00 EUR -9 JPY",
		"-1,000;JPY;-1,000;JPY": "file_bad_amount 2 -1,000",
		"-1,200;EUR;-1,200;EUR": "file_bad_amount 2 -1,200",
	} {
		s, err := read("id;version;date;kind;account;rate_date;amount;currency;Base Amount;Base Currency\n"+
			"7f1f9d0e-0000-4000-8000-000000000001;1;15.01.2026;expense;Main;;"+amounts+"\n", bank.Options{})
		if err != nil || s.Export.Count != 1 {
			t.Fatal(s, err)
		}
		for row, err := range s.Export.Rows {
			got := row.Paid.String() + " " + row.Worth.String()
			if err != nil {
				got = outcome(nil, err)
			}
			if got != want {
				t.Errorf("%s: got %s, want %s", amounts, got, want)
			}
		}
	}
}

func FuzzOwnRow(f *testing.F) {
	f.Add(`7f1f9d0e-0000-4000-8000-000000000001,1,1,2026-03-05,expense,'=a,Fun,Main,Ben,x y,false,-25.00,USD,-20.00,EUR,0.8,2026-03-05,-20.00,EUR,bank,,,,,` +
		`"{""rates"":[{""source"":""ECB"",""day"":""2026-03-05"",""from"":""USD"",""to"":""EUR"",""from_units"":""1.25"",""to_units"":""1""}]}"` + "\n")
	f.Fuzz(func(t *testing.T, rows string) {
		s, err := read(schema.Header+"\n"+rows, bank.Options{})
		if err != nil || s.Export == nil {
			return
		}
		for row, err := range s.Export.Rows {
			if _, refused := errors.AsType[*models.Refusal](err); refused {
				continue
			}
			if _, isDay := models.ParseDay(string(row.Day)); err != nil || !isDay || row.Paid.Minor == 0 || row.Paid.Currency == "" {
				t.Fatalf("got %+v, %v", row, err)
			}
		}
	})
}
