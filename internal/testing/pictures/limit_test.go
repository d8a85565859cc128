package pictures

import (
	"fmt"
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/models"
	"tuppence/models/report"
)

func TestAPageOverItsLimitStillCountsEverything(t *testing.T) {
	t.Parallel()
	f := newFamily(t, "JPY", "en-US")
	var file strings.Builder
	file.WriteString("date,description,amount,currency,category\n2026-01-01,Plaster,-1,JPY,Health\n")
	for i := range report.MaxPeriodItems + 9 {
		fmt.Fprintf(&file, "%s,Market,-%d,JPY,Groceries\n", models.Day("2026-01-01").Add(i%300), i+1)
	}
	f.confirm(f.send("/import Main", &fakes.Upload{Kind: chat.Document, Name: "books.csv", Data: []byte(file.String())}))
	page := string(f.file("/report").Data)
	for _, want := range []string{"Plaster<small>", "¥8,038,046", "at most 4000 entries", "10 smaller entries, which come to ¥55, are not listed."} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if listed := strings.Count(page, " · Ana · #"); listed != report.MaxPeriodItems {
		t.Errorf("%d entries are listed", listed)
	}
}
