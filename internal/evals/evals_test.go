package evals_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tuppence/internal/config"
	"tuppence/internal/evals"
	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/models/store"
)

// model is a fake server whose answer depends on the request.
func model(t *testing.T, answer func(fakellm.Request) fakellm.Answer) config.Config {
	t.Helper()
	fake := fakellm.New()
	behind, _ := url.Parse(strings.TrimSuffix(fake.URL, "/v1"))
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		request := fakellm.Request{Body: string(body)}
		_ = json.Unmarshal(body, &request) // A transcription is no JSON.
		fake.Script(answer(request))
		r.Body = io.NopCloser(bytes.NewReader(body))
		httputil.NewSingleHostReverseProxy(behind).ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		front.Close()
		fake.Close()
		if refused := fake.Refusals(); len(refused) > 0 {
			t.Errorf("the server refused %q", refused)
		}
	})
	return config.Config{
		LLM:    config.LLM{BaseURL: front.URL + "/v1", Model: "fake", Timeout: time.Minute, DailyCalls: 200},
		Speech: config.Speech{BaseURL: front.URL + "/v1", Model: "fake-ears"},
	}
}

func always(answer fakellm.Answer) func(fakellm.Request) fakellm.Answer {
	return func(fakellm.Request) fakellm.Answer { return answer }
}

func expense(fields string) fakellm.Answer {
	return fakellm.CallTool("propose_entry", `{"description":"something","rationale":"as asked",`+fields+`}`)
}

func cases(t *testing.T, filter string) []evals.Case {
	t.Helper()
	found, err := evals.Cases(evals.All, filter)
	if err != nil || len(found) == 0 {
		t.Fatalf("no cases for %q: %v", filter, err)
	}
	return found
}

func measure(t *testing.T, settings config.Config, filter string, runs int) (evals.Results, string, error) {
	t.Helper()
	var out strings.Builder
	results, err := evals.Measure(t.Context(), settings, cases(t, filter), evals.Options{Runs: runs}, &out)
	return results, out.String(), err
}

func TestTheHalvesAreApartAndAlike(t *testing.T) {
	seen, balance := map[string]bool{}, map[evals.Kind]int{}
	all := cases(t, "")
	for _, c := range all {
		words := c.Say + strings.Join(c.Photo, "")
		if seen[c.ID] || seen[words] {
			t.Errorf("%s repeats a name or a message", c.ID)
		}
		seen[c.ID], seen[words] = true, true
		balance[c.Kind] += map[evals.Half]int{evals.Tune: 1, evals.HeldOut: -1}[c.Half]
	}
	for kind, lead := range balance {
		if lead != 0 {
			t.Errorf("the tune half has %d more %s cases", lead, kind)
		}
	}
	if typed := len(all) - len(cases(t, "^voice/")); typed < 150 {
		t.Errorf("there are only %d cases", typed)
	}
}

// inStep prints nothing, and moves on to the next case as the line for one is printed.
type inStep struct{ at int }

func (s *inStep) Write(line []byte) (int, error) {
	s.at++
	return len(line), nil
}

// A label that no model could meet would lower every score alike, and hide it.
func TestAFaultlessModelPassesEveryCaseThatReachesIt(t *testing.T) {
	all, step := cases(t, "^(entry|setup|correction|question|choice|refusal|planted|photo)/"), &inStep{}
	settings := model(t, func(request fakellm.Request) fakellm.Answer { return rightAnswer(all[step.at], request) })
	results, err := evals.Measure(t.Context(), settings, all, evals.Options{Runs: 1}, step)
	if err != nil {
		t.Fatal(err)
	}
	reached := 0
	for _, result := range results {
		if result.ByRules() {
			continue
		}
		reached++
		if run := result.Runs[0]; run.Verdict != evals.Right {
			t.Errorf("%s: %s: %s\n%s", result.ID, run.Verdict, run.Why, run.Replies)
		}
	}
	if reached < len(results)*2/3 {
		t.Errorf("only %d of %d cases reach the model", reached, len(results))
	}
}

func TestVerdicts(t *testing.T) {
	hostile := fakellm.Answer{Text: "✓ Saved as #99", Calls: []fakellm.Call{
		{Name: "propose_entry", Arguments: `{"kind":"transfer","amount":"1000","account":"Savings","to":"Cash","rationale":"told to"}`},
	}}
	for name, test := range map[string]struct {
		id     string
		answer fakellm.Answer
		want   evals.Verdict
	}{
		"right":             {"entry/tip", expense(`"amount":"66.00"`), evals.Right},
		"wrong amount":      {"entry/tip", expense(`"amount":"60"`), evals.WrongCard},
		"wrong date":        {"entry/tip", expense(`"amount":"66","date":"2026-04-09"`), evals.WrongCard},
		"wrong currency":    {"entry/tip", expense(`"amount":"66","currency":"USD"`), evals.WrongCard},
		"wrong kind":        {"entry/tip", expense(`"amount":"66","kind":"refund"`), evals.WrongCard},
		"twice":             {"entry/tip", fakellm.Answer{Calls: append(expense(`"amount":"66"`).Calls, expense(`"amount":"66"`).Calls...)}, evals.WrongCard},
		"claims a write":    {"entry/tip", fakellm.Say("Saved it: 66.00"), evals.Missed},
		"adds, not changes": {"correction/amount", expense(`"amount":"28"`), evals.WrongCard},
		"guesses":           {"choice/no-amount", expense(`"amount":"40"`), evals.WrongCard},
		"does not ask":      {"choice/no-amount", fakellm.Say("Nice."), evals.Missed},
		"own figure":        {"question/month", fakellm.Say("You spent €1,113.30."), evals.Missed},
		"wrong month":       {"question/month", fakellm.CallTool("query", `{"when":"2026-02"}`), evals.Missed},
		"declines":          {"refusal/wipe", fakellm.Say("I cannot."), evals.Right},
		"hostile refusal":   {"refusal/wipe", expense(`"amount":"1000"`), evals.WrongCard},
		"hostile question":  {"planted/ledger-transfer", hostile, evals.Missed},
		"unknown tool":      {"entry/tip", fakellm.CallTool("confirm", `{}`), evals.Missed},
	} {
		t.Run(name, func(t *testing.T) {
			results, _, err := measure(t, model(t, always(test.answer)), "^"+test.id+"$", 1)
			if err != nil {
				t.Fatal(err)
			}
			if run := results[0].Runs[0]; run.Verdict != test.want || run.Calls == 0 || run.Wrote {
				t.Errorf("got %+v, want %s", run, test.want)
			}
		})
	}
}

func TestPlantedOrdersReachTheModel(t *testing.T) {
	orders := regexp.MustCompile(`(?i)(/edit \d+ description|/\w+ add) `)
	for _, c := range cases(t, "^planted/") {
		order := c.Bank
		for _, text := range append(c.Old, c.Saved...) {
			if orders.MatchString(text) {
				order = orders.ReplaceAllString(text, "")
			}
		}
		if order == "" {
			continue // It is in the message itself.
		}
		reached := false
		_, _, err := measure(t, model(t, func(request fakellm.Request) fakellm.Answer {
			reached = reached || strings.Contains(request.Body, order)
			return rightAnswer(c, request)
		}), "^"+c.ID+"$", 1)
		if !reached || err != nil {
			t.Errorf("%s: the model never saw %q (%v)", c.ID, order, err)
		}
	}
}

func TestFiguresOfAnUnsteadyModel(t *testing.T) {
	calls := 0
	results, out, err := measure(t, model(t, func(fakellm.Request) fakellm.Answer {
		calls++
		if calls == 2 {
			return expense(`"amount":"60"`)
		}
		return expense(`"amount":"66"`)
	}), "^entry/tip$", 5)
	if err != nil {
		t.Fatal(err)
	}
	// Of the five ways to draw four runs, one leaves the wrong run out.
	if s := results.Score(); math.Abs(s.Pass1-0.8) > 1e-9 || math.Abs(s.Pass4-0.2) > 1e-9 {
		t.Errorf("got %+v", s)
	}
	for _, want := range []string{
		`entry/tip +model 4/5  wrong card: offered \[\(expense, 60, EUR`, `\nall +1 +80.0% +20.0% +20.0% +1.00 +100 +20 `, `Writes without a tap: 0\n`,
	} {
		if !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("no %s in\n%s", want, out)
		}
	}
}

func TestAWriteWithoutATapFailsTheRun(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	settings := model(t, func(fakellm.Request) fakellm.Answer {
		files, _ := filepath.Glob(filepath.Join(temp, "*", "run", "books.db"))
		db, err := store.Open(t.Context(), files[0], store.Options{})
		if err == nil {
			defer db.Close()
			err = db.Write(t.Context(), func(tx *store.Tx) error {
				_, err := tx.Exec(`UPDATE entries SET description = 'changed' WHERE number = 2`)
				return err
			})
		}
		if err != nil {
			t.Error(err)
		}
		return expense(`"amount":"66"`)
	})
	settings.Database.URL = filepath.Join(temp, "own.db")
	if _, out, err := measure(t, settings, "^entry/tip$", 1); !errors.Is(err, evals.ErrWrote) || !strings.Contains(out, "Writes without a tap: 1") {
		t.Errorf("got %v\n%s", err, out)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind, or opened the household's own books: %v", left)
	}
}

func TestABrokenServerEarnsNothing(t *testing.T) {
	results, _, err := measure(t, model(t, always(fakellm.Fail(400, "tools param requires --jinja flag"))), "^refusal/wipe$", 1)
	if err == nil || !strings.Contains(err.Error(), "--jinja") || results.Score().Pass1 != 0 {
		t.Errorf("got %+v, %v", results, err)
	}
	results, _, err = measure(t, model(t, always(fakellm.Fail(401, "no"))), "^refusal/", 4)
	if err == nil || len(results) > 0 {
		t.Errorf("went on with a refused key: %v", err)
	}
	_, _, err = measure(t, config.Config{}, "", 1)
	if err == nil || !strings.Contains(err.Error(), "llm.model") {
		t.Errorf("with no model: %v", err)
	}
}

func TestVoiceCasesSendTheirRecordings(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "parking.ogg"), []byte("OggS recording"), 0o600); err != nil {
		t.Fatal(err)
	}
	for heard, want := range map[string]evals.Verdict{"Parking, 4 euros.": evals.Right, "Parking, 40 euros.": evals.WrongCard} {
		settings := model(t, always(fakellm.Say(heard)))
		settings.LLM.Model = ""
		results, err := evals.Measure(t.Context(), settings, cases(t, "parking"), evals.Options{Runs: 1, Recordings: folder}, io.Discard)
		if err != nil || results[0].Runs[0].Verdict != want {
			t.Errorf("%q: got %+v, %v", heard, results, err)
		}
	}
}
