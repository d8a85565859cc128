package simulation

import (
	"maps"
	"reflect"
	"slices"
)

// version is one state of a payment in the books.
type version struct {
	minor   int64
	removed bool
}

// proposal is the model's idea of one.
type proposal struct {
	asker       *person
	open, saved bool
	wants       version
	// base counts the versions that the payment had when this was planned.
	base int
	// card is the act whose answer carries the only live buttons.
	card int
	// fixed marks a removal or an undo, which no reply can change.
	fixed bool
	// undoes is what an Undo button's receipt had saved.
	undoes *version
}

// history is the reference model: one way that one payment's acts may have gone.
type history struct {
	versions  []version
	proposals []proposal
	// tied is one more than the proposal that an edit of the first message finds.
	tied int
	// behind gives the proposal of each act that was answered with a card or a receipt.
	behind map[int]int
}

// outcome is what an act is answered with.
type outcome struct {
	kind  answerKind
	minor int64
}

func (h history) clone() history {
	h.versions, h.proposals, h.behind = slices.Clone(h.versions), slices.Clone(h.proposals), maps.Clone(h.behind)
	return h
}

func (h *history) current() version {
	if len(h.versions) == 0 {
		return version{}
	}
	return h.versions[len(h.versions)-1]
}

// before is what undoing the nth version leaves.
func (h *history) before(n int) version {
	if n == 1 {
		return version{h.versions[0].minor, true}
	}
	return h.versions[n-2]
}

func (h *history) propose(a *act, p proposal) outcome {
	p.asker, p.open = a.by, true
	h.proposals = append(h.proposals, p)
	return h.replan(a, len(h.proposals)-1, p.wants)
}

func (h *history) replan(a *act, i int, wants version) outcome {
	h.proposals[i].wants, h.proposals[i].base = wants, len(h.versions)
	return h.show(a, i)
}

func (h *history) show(a *act, i int) outcome {
	h.proposals[i].card, h.behind[a.id] = a.id, i
	return outcome{card, h.proposals[i].wants.minor}
}

func (h *history) correct(a *act) outcome {
	if len(h.versions) == 0 || h.current().removed {
		return outcome{kind: words}
	}
	return h.propose(a, proposal{wants: version{minor: a.minor}})
}

// apply is the gate's rules. Unlucky means that a Confirm came too late, or that the model failed.
func (h *history) apply(a *act, unlucky bool) outcome {
	switch a.verb {
	case write, rewrite:
		return h.write(a, unlucky)
	case reply:
		return h.reply(a)
	case editCommand:
		return h.correct(a)
	case deleteCommand:
		if h.current().removed {
			return outcome{kind: words}
		}
		return h.propose(a, proposal{wants: version{h.current().minor, true}, fixed: true})
	case undoCommand:
		return h.propose(a, proposal{wants: h.before(len(h.versions)), fixed: true})
	}
	return h.tap(a, unlucky)
}

func (h *history) write(a *act, modelFailed bool) outcome {
	switch {
	case a.verb == write && h.tied > 0:
		return outcome{kind: silence} // Its own edit overtook it.
	case modelFailed || h.current().removed:
		return outcome{kind: words}
	case h.tied > 0 && h.proposals[h.tied-1].open:
		return h.replan(a, h.tied-1, version{minor: a.minor})
	}
	h.tied = len(h.proposals) + 1
	return h.propose(a, proposal{wants: version{minor: a.minor}})
}

func (h *history) reply(a *act) outcome {
	i := h.behind[a.on.id]
	switch p := h.proposals[i]; {
	case !p.open && !p.saved && p.base == 0:
		return outcome{kind: words} // A cancelled entry has nothing to correct.
	case !p.open:
		return h.correct(a)
	case p.fixed || p.base != len(h.versions) || a.by != p.asker && !approves(a.by, p):
		return outcome{kind: words}
	}
	return h.replan(a, i, version{minor: a.minor})
}

func approves(who *person, p proposal) bool {
	if p.asker.child {
		return who.home == p.asker.home && !who.child
	}
	return who == p.asker
}

func (h *history) tap(a *act, late bool) outcome {
	i := h.behind[a.on.id]
	p := &h.proposals[i]
	switch {
	case a.chat != a.on.chat || a.by.home != p.asker.home:
		return outcome{kind: note}
	case a.verb == tapUndo && h.current() != p.wants:
		return outcome{kind: words}
	case a.verb == tapUndo:
		return h.propose(a, proposal{wants: h.before(p.base + 1), fixed: true, undoes: new(p.wants)})
	case !p.open || p.card != a.on.id || !approves(a.by, *p) && (a.verb == tapConfirm || a.by != p.asker):
		return outcome{kind: note}
	case late:
		return h.show(a, i)
	}
	conflict := p.base != len(h.versions) && (p.undoes == nil || *p.undoes != h.current())
	switch {
	case a.verb == tapCancel || conflict:
		p.open = false
		return outcome{kind: words}
	case a.verb == tapRetry || p.base != len(h.versions):
		return h.replan(a, i, p.wants)
	}
	p.open, p.saved, h.behind[a.id] = false, true, i
	h.versions = append(h.versions, p.wants)
	return outcome{receipt, p.wants.minor}
}

// explain lists the histories that follow from taking the acts in any order
// that the queue allows, and that give each act the answer that it really got.
func explain(from history, acts []*act, found []history) []history {
	if len(acts) == 0 {
		if slices.ContainsFunc(found, func(h history) bool { return reflect.DeepEqual(h, from) }) {
			return found
		}
		return append(found, from)
	}
	for i, a := range acts {
		if slices.ContainsFunc(acts, a.mustFollow) {
			continue
		}
		for _, unlucky := range a.lucks() {
			if next := from.clone(); a.got(next.apply(a, unlucky)) {
				found = explain(next, slices.Delete(slices.Clone(acts), i, i+1), found)
			}
		}
	}
	return found
}
