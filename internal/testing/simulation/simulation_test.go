package simulation

import (
	"context"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"tuppence/models/store"
)

var (
	seeds = flag.Uint64("seeds", 40, "how many seeds to run")
	first = flag.Uint64("first", 1, "the first of those seeds")
	only  = flag.Uint64("seed", 0, "run only this seed, and print what people did")
)

// simulator runs seeds, each on its own copy of one set-up database.
type simulator struct {
	folder   string
	template []byte
}

func newSimulator(t *testing.T) *simulator {
	// The heap is tiny, so by default most of the time would go on collecting it.
	before := debug.SetGCPercent(800)
	t.Cleanup(func() { debug.SetGCPercent(before) })
	s := &simulator{}
	// Memory spares each commit a sync, where the system has such a folder.
	var err error
	s.folder, err = os.MkdirTemp("/dev/shm", "tuppence-simulation")
	if err != nil {
		s.folder = t.TempDir()
	}
	t.Cleanup(func() { os.RemoveAll(s.folder) })
	path := filepath.Join(s.folder, "template.db")
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, "founding", path, 0)
		w.found()
	})
	s.template, err = os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *simulator) run(t *testing.T, seed uint64, planted plant) (w *world) {
	path := filepath.Join(s.folder, "run.db")
	if err := os.WriteFile(path, s.template, 0o600); err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		defer func() {
			if p := recover(); p != nil {
				t.Errorf("seed %d panicked", seed)
				panic(p)
			}
		}()
		w = newWorld(t, "act", path, seed)
		w.plant = planted
		w.run()
	})
	return w
}

func TestSimulation(t *testing.T) {
	s, tally, from, count, failed := newSimulator(t), map[string]int{}, *first, *seeds, 0
	if *only != 0 {
		from, count = *only, 1
	}
	for seed := from; seed < from+count && failed < 5; seed++ {
		w := s.run(t, seed, plant{})
		if *only != 0 {
			for _, a := range w.acts {
				t.Log(a)
			}
		}
		if len(w.faults) > 0 {
			failed++
			t.Errorf("seed %d (go test ./internal/testing/simulation -run TestSimulation -seed %[1]d):\n%s", seed, strings.Join(w.faults, "\n"))
		}
		for what, n := range w.tally {
			tally[what] += n
		}
		tally["seeds"]++
		if tally["seeds"]%500 == 0 {
			t.Logf("%d seeds so far", tally["seeds"])
		}
	}
	for _, what := range slices.Sorted(maps.Keys(tally)) {
		t.Logf("%8d %s", tally[what], what)
	}
}

// catches fails unless some seed reports all these faults.
func catches(t *testing.T, planted plant, faults ...string) {
	s := newSimulator(t)
	for seed := uint64(1); seed <= 100; seed++ {
		found := strings.Join(s.run(t, seed, planted).faults, "\n")
		if !slices.ContainsFunc(faults, func(fault string) bool { return !strings.Contains(found, fault) }) {
			t.Logf("caught by seed %d:\n%s", seed, found)
			return
		}
	}
	t.Errorf("no seed reported %q", faults)
}

// A saved proposal is opened again just before a further Confirm, as if the gate had not checked its state.
func TestCatchesADoubleCommit(t *testing.T) {
	reopen := func(p *process, a *act) {
		if a.verb != tapConfirm || a.acknowledged != 0 {
			return
		}
		// The simulation's own mishaps may fail this write, which only leaves the fault out.
		_ = p.db.Write(context.Background(), func(tx *store.Tx) error {
			_, err := tx.Exec(`UPDATE proposals SET state = 'open' WHERE state = 'saved'
				AND (household_id, id) IN (SELECT household_id, proposal_id FROM tokens WHERE token = ?)`, a.event.Token)
			return err
		})
	}
	catches(t, plant{beforeDelivery: reopen}, "no order of", "the books differ", "accepted 2 times", "check: ")
}

// The platform is told that an event is stored as soon as it arrives.
func TestCatchesAnEarlyAcknowledgement(t *testing.T) {
	early := func(store func() error) error {
		go store() //nolint:errcheck // Not looking is the fault.
		return nil
	}
	catches(t, plant{aroundReceive: early}, "acknowledged and never answered")
}

// The lines that wait in /review are lost.
func TestCatchesADroppedBankLine(t *testing.T) {
	drop := func(p *process, a *act) {
		if a.verb != review {
			return
		}
		// The simulation's own mishaps may fail this write, which only leaves the fault out.
		_ = p.db.Write(context.Background(), func(tx *store.Tx) error {
			_, err := tx.Exec(`DELETE FROM waiting_lines`)
			return err
		})
	}
	catches(t, plant{beforeDelivery: drop}, "is counted or waits 0 times, and should 1")
}
