//go:build linux

package crash

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/testdb"
)

var kills = flag.Int("kills", 8, "how often TestKills kills the server")

func TestKills(t *testing.T) {
	r := newRig(t, testdb.URL(t), "telegram")
	s := r.serve()
	r.found()
	s.kill()
	var resumed []time.Duration
	for range *kills {
		before := r.locked(func() int { return len(r.shown) })
		r.buy(1)
		s = r.serve()
		// One kill in five comes while it starts, and the others after some answers, however fast the machine is.
		if rand.N(5) == 0 {
			time.Sleep(rand.N(60 * time.Millisecond))
		} else {
			resumed = append(resumed, r.await("a first answer", func() bool { return len(r.shown) > before }))
			r.keepBusy(before + rand.N(40))
			time.Sleep(rand.N(3 * time.Millisecond))
		}
		s.kill()
	}
	left := r.locked(r.unsaved)
	if left == len(r.purchases) {
		t.Error("nothing was saved between the kills")
	}
	r.serve()
	r.verify()
	slices.Sort(resumed)
	if len(resumed) > 0 {
		t.Logf("%d kills; %d purchases, %d of them left for the last start; %d cards shown again; start to first answer: median %v, longest %v",
			*kills, len(r.purchases), left, r.repeats(), resumed[len(resumed)/2], resumed[len(resumed)-1])
	}
}

func TestAKillOverSlacksSocketMode(t *testing.T) {
	t.Parallel()
	r := newRig(t, testdb.URL(t), "slack")
	r.settings = append(r.settings, "SLACK_APP_TOKEN="+r.slack.AppToken)
	s := r.serve()
	r.found()
	r.keepBusy(30)
	r.buy(10)
	s.kill()
	r.serve()
	r.verify()
}

// keepBusy has people buy until the bot has shown so much, but never so fast that every kill meets the same backlog.
func (r *rig) keepBusy(shown int) {
	for began := time.Now(); r.locked(func() int { return len(r.shown) }) < shown; time.Sleep(time.Millisecond) {
		if r.locked(r.unsaved) < 6 {
			r.buy(1)
		} else if time.Since(began) > patience {
			r.t.Fatal("the bot has stopped answering")
		}
	}
}

// withModel adds a model that takes its time over one expense of €99.00.
func (r *rig) withModel(delay time.Duration) *fakellm.Server {
	model := fakellm.New()
	r.t.Cleanup(model.Close)
	answer := fakellm.CallTool("propose_entry", `{"amount": "99.00", "description": "plumber", "rationale": "Worked out."}`)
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
