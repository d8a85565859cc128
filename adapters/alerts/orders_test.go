package alerts_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tuppence/models/store"
)

func TestATypedEntryItsAlertAndItsBankLineAreOneEntryInEveryOrder(t *testing.T) {
	statement := filepath.Join(t.TempDir(), "bank.csv")
	if err := os.WriteFile(statement, []byte("date,description,amount\n2026-04-10,LIDL SAGT DANKE 4410,-23.45\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const alert = "You spent €23.45 at LIDL on 09/04/2026 with your card ending 4821"
	sources := map[string]func(*phone) string{
		"typed":  func(p *phone) string { return p.chat("lidl 23.45 yesterday\ny") },
		"pasted": func(p *phone) string { return p.chat(alert + "\ny") },
		"posted": func(p *phone) string {
			p.send("text/plain", alert, http.StatusOK)
			return p.chat("y")
		},
		"line": func(p *phone) string { return p.chat("/attach " + statement + "\ny") },
	}
	for _, order := range []string{
		"typed posted line", "typed line posted", "posted typed line", "posted line typed", "line typed posted", "line posted typed",
		"typed pasted line", "line pasted typed",
	} {
		t.Run(order, func(t *testing.T) {
			p := newPhone(t)
			shown := ""
			for name := range strings.FieldsSeq(order) {
				shown += sources[name](p)
			}
			conn := p.app.DB.Read(t.Context())
			paid, err := store.Column[int64](conn, `SELECT paid FROM entries WHERE NOT void`)
			p.check(err)
			states, err := store.Column[string](conn, `SELECT state FROM proposals WHERE household_id = 1`)
			p.check(err)
			if len(paid) != 1 || paid[0] != -2345 || strings.Join(states, " ") != "saved saved saved" {
				t.Errorf("the entries are %v and the proposals %v, after:\n%s", paid, states, shown)
			}
		})
	}
}
