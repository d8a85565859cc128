//go:build linux

package crash

import (
	"slices"
	"strings"
	"testing"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

// ask returns once the model is working on a question from someone.
func (r *rig) ask(who models.Identity, model *fakellm.Server) {
	r.platform.Post(fakes.Post{From: who, Chat: r.group, Text: "can you work out what the plumber took?", Mention: true})
	r.await("the model call", func() bool { return len(model.Requests()) > 0 })
}

func (r *rig) hold(holding bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.holding = holding
}

func TestASlowModelDelaysNoTapAndNobodyElse(t *testing.T) {
	t.Parallel()
	r := newRig(t, testdb.URL(t), "telegram")
	model, ana := r.withModel(10*patience), r.people[0]
	r.serve()
	r.found()
	r.hold(true)
	card := r.answer("coffee", func() { r.buy(1, ana) })
	r.hold(false)
	r.ask(ana, model)
	r.tap(ana, card)
	r.buy(4, r.people[1:]...)
	r.verify()
}

func TestAFlooderIsSlowedAndNobodyElse(t *testing.T) {
	t.Parallel()
	r := newRig(t, testdb.URL(t), "telegram", "LIMITS_EVENTS_PER_MINUTE=") // The default.
	r.serve()
	r.found()
	r.hold(true)
	r.answer("slowing down", func() { r.buy(200, r.people[1]) })
	card := r.answer("tea", func() { r.say(r.people[0], "tea 50") })
	r.answer("✓", func() { r.tap(r.people[0], card) })

	answered := func() int { return r.count(func(p *purchase) bool { return len(p.cards) > 0 }) }
	var sofar int
	r.await("the flood to be stored", func() bool { sofar = answered(); return r.platform.Unacknowledged() == 0 })
	if sofar > 150 {
		t.Errorf("%d of the flooder's 200 messages were answered before another member's one", sofar)
	}
	r.await("the flooder's next turn", func() bool { return answered() > sofar })
	r.mu.Lock()
	defer r.mu.Unlock()
	if warnings := slices.DeleteFunc(slices.Clone(r.shown), func(s fakes.Shown) bool { return !strings.Contains(s.Text, "slowing down") }); len(warnings) != 1 {
		t.Errorf("%d warnings", len(warnings))
	}
}
