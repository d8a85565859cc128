//go:build linux

package crash

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tuppence/internal/fakes/fakellm"
	"tuppence/internal/fakes/testdb"
)

var kills = flag.Int("kills", 8, "how often TestKills kills the server")

func TestKills(t *testing.T) {
	r := newRig(t, testdb.URL(t), "telegram")
	s := r.serve()
	r.found()
	s.kill()
	var resumed []time.Duration
	midway := 0
	for range *kills {
		r.mu.Lock()
		before := len(r.shown)
		r.mu.Unlock()
		r.buy(3)
		s = r.serve()
		// One kill in five comes at any time from the start, and the others while it is answering.
		if rand.N(5) > 0 {
			resumed = append(resumed, r.await("a first answer", func() bool { return len(r.shown) > before }))
		}
		for range rand.N(12) {
			r.buy(1)
			time.Sleep(rand.N(4 * time.Millisecond))
		}
		s.kill()
		r.mu.Lock()
		if r.unsaved() > 0 {
			midway++
		}
		r.mu.Unlock()
	}
	r.serve()
	r.verify()
	if slices.Sort(resumed); len(resumed) > 0 {
		t.Logf("%d kills, %d with work in hand; %d purchases; %d cards shown again; start to first answer: median %v, longest %v",
			*kills, midway, len(r.purchases), r.repeats(), resumed[len(resumed)/2], resumed[len(resumed)-1])
	}
}

// withModel adds a model that takes its time over one expense of €99.00.
func (r *rig) withModel(delay time.Duration) *fakellm.Server {
	model := fakellm.New()
	r.t.Cleanup(model.Close)
	answer := fakellm.CallTool("propose_expense", `{"amount": "99.00", "description": "plumber", "rationale": "Worked out."}`)
	answer.Delay = delay
	model.Otherwise(answer)
	r.settings = append(r.settings, "LLM_BASE_URL="+model.URL, "LLM_MODEL=fake")
	return model
}

func TestSIGTERMFinishesTheWorkInHand(t *testing.T) {
	t.Parallel()
	r := newRig(t, testdb.URL(t), "telegram")
	model := r.withModel(500 * time.Millisecond)
	s := r.serve()
	r.found()
	r.ask(r.people[0], model)
	r.buy(30)
	// With the server gone, the model's card can only have come from the drain.
	r.answer("€99.00", s.terminate)
	r.serve()
	r.verify()
	if calls, repeats := len(model.Requests()), r.repeats(); calls != 1 || repeats != 0 {
		t.Errorf("%d model calls and %d repeated cards; an orderly stop repeats nothing", calls, repeats)
	}
}
