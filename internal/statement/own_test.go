package statement_test

import (
	"errors"
	"testing"

	"tuppence/internal/statement"
	"tuppence/models"
)

func FuzzOwnRow(f *testing.F) {
	f.Add(`7f1f9d0e-0000-4000-8000-000000000001,1,1,2026-03-05,expense,'=a,Fun,Main,Ben,x y,false,-25.00,USD,-20.00,EUR,0.8,2026-03-05,-20.00,EUR,bank,,,,,` +
		`"{""rates"":[{""source"":""ECB"",""day"":""2026-03-05"",""from"":""USD"",""to"":""EUR"",""from_units"":""1.25"",""to_units"":""1""}]}"` + "\n")
	f.Fuzz(func(t *testing.T, rows string) {
		s, err := read(statement.OwnColumns+"\n"+rows, statement.Options{})
		if err != nil || s.Export == nil {
			return
		}
		for record := range s.Export.Rows {
			row, err := s.Export.Own(record)
			if _, refused := errors.AsType[*models.Refusal](err); refused {
				continue
			}
			if _, isDay := models.ParseDay(string(row.Day)); err != nil || !isDay || row.Paid.Minor == 0 || row.Paid.Currency == "" {
				t.Fatalf("got %+v, %v", row, err)
			}
		}
	})
}
