//go:build linux

package crash

import (
	"strings"
	"testing"

	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/fakerates"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/internal/testing/fakes/testdb"
)

// The ECB's rate for 2 March 2026 was 1.1698, and 25 / 1.1698 is 21.371.
func TestAForeignExpenseByRuleByModelAndWithNoRate(t *testing.T) {
	shareddata.Path(t, "fx/eurofxref-hist.csv")
	ecb, model := fakerates.ECB(), fakellm.New()
	defer ecb.Close()
	defer model.Close()
	if err := ecb.ServeSharedHistory(); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, testdb.URL(t), "telegram")
	ben := r.people[1]
	server := r.serve("FX_ECB_URL="+ecb.URL, "LLM_BASE_URL="+model.URL, "LLM_MODEL=scripted")
	r.found()

	typed := r.answer("25.00 USD (€21.37)", func() { r.say(ben, "taxi 25 usd 2026-03-02") })
	model.Script(fakellm.CallTool("propose_entry",
		`{"amount":"25","currency":"USD","description":"taxi","category":null,"date":"2026-03-02","rationale":"a fare"}`))
	proposed := r.answer("a fare", func() { r.say(ben, "paid twenty-five dollars (25 usd) for our taxi on 2026-03-02") })
	if !strings.HasPrefix(proposed.Text, typed.Text) || len(model.Requests()) != 1 {
		t.Errorf("by rule:\n%s\nand in %d calls to the model:\n%s", typed.Text, len(model.Requests()), proposed.Text)
	}
	r.answer("✓ #1", func() { r.tap(ben, typed) })
	server.terminate()

	r.serve()
	if held := r.answer("not saved yet", func() { r.say(ben, "taxi 25 usd 2026-03-02") }); held.Buttons[0].Label != "Retry" {
		t.Errorf("a held card starts with %s", held.Buttons[0].Label)
	}
	charged := r.answer("25.00 USD (€21.35)", func() { r.say(ben, "= 21.35") })
	r.answer("✓ #2", func() { r.tap(ben, charged) })

	books := string(r.run("export", "--format", "jsonl"))
	if strings.Count(books, "\n") != 2 || !strings.Contains(books, `"base_amount":"-21.37"`) || !strings.Contains(books, `"base_amount":"-21.35"`) {
		t.Errorf("the books hold:\n%s", books)
	}
}
