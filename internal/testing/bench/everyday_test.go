package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// contender is one way in to one ledger.
type contender struct {
	name    string
	size    int
	process process
	acts    []act
	do      func(act) (time.Duration, error)
	timings map[string]timings
}

const peerName = "ezBookkeeping"

// BenchmarkEveryday times each everyday act through each interface, with the contenders taking turns.
func BenchmarkEveryday(b *testing.B) {
	all := contenders(b)
	for i, a := range all[0].acts {
		once(b, strings.NewReplacer("/", "", "`", "").Replace(a.name), func(b *testing.B) {
			for round := range *roundsFlag + 1 {
				for _, c := range all {
					if err := c.takeTurn(c.acts[i], round > 0); err != nil {
						b.Fatalf("%s at %d: %v", c.name, c.size, err)
					}
				}
			}
		})
	}
	printAgainstPeer(all)
	printGrowth(all)
}

func contenders(b *testing.B) (all []*contender) {
	built := build(b)
	for i, n := range sizes(b) {
		acts := everyday(n)
		add := func(name string, pid process, do func(act) (time.Duration, error)) {
			all = append(all, &contender{name, n, pid, acts, do, map[string]timings{}})
		}
		if p := peerFor(b, i); p != nil {
			p = p.seeded(b, n)
			add(peerName, p.process, func(a act) (time.Duration, error) { return timed(func() error { return a.peers(p) }) })
		}
		for _, e := range engines() {
			speak := func(at string, pid process, s speaker) {
				add(fmt.Sprint(at, ", ", e), pid, func(a act) (time.Duration, error) {
					r, err := a.ours(s)
					return r.took, err
				})
			}
			ours, chats := built.on(b, e.withEntries(b, n)), newPlatforms(b, 1)
			server := ours.serve(chats.telegram, chats.slack)
			must(ask(chats.telegram.people[0], "umbrella 12", "umbrella"))(b) // A card for /pending to find.
			chats.telegram.people[0].patient, chats.slack.people[0].patient = true, true
			speak("Telegram", server.process, chats.telegram.people[0])
			speak("Slack", server.process, chats.slack.people[0])
			keyboard := ours.chat()
			speak("terminal", keyboard.process, keyboard)
		}
	}
	return all
}

// takeTurn repeats an act for a short while. The first turn warms caches, and is not counted.
func (c *contender) takeTurn(a act, counted bool) error {
	if c.name == peerName && a.peers == nil {
		return nil
	}
	for began, n := time.Now(), 0; n < 15 && time.Since(began) < 120*time.Millisecond; n++ {
		took, err := c.do(a)
		if err != nil {
			return err
		}
		if counted {
			c.timings[a.name] = append(c.timings[a.name], took)
		}
		if a.charted {
			c.process.rest()
		}
	}
	return nil
}

// grid gives the contenders' names and sizes, and a way to look up a median.
func grid(all []*contender) (names []string, sizes []int, median func(name string, size int, a act) time.Duration) {
	for _, c := range all {
		if c.name != peerName && !slices.Contains(names, c.name) {
			names = append(names, c.name)
		}
		sizes = slices.Compact(append(sizes, c.size))
	}
	return names, sizes, func(name string, size int, a act) time.Duration {
		for _, c := range all {
			if c.name == name && c.size == size {
				return c.timings[a.name].median()
			}
		}
		return 0
	}
}

func printAgainstPeer(all []*contender) {
	names, sizes, median := grid(all)
	t := table{append([]string{"work", "entries", peerName}, names...)}
	for _, a := range all[0].acts {
		for i := 0; i < len(sizes) && a.peers != nil; i++ {
			peers := median(peerName, sizes[i], a)
			cells := []string{a.name, sizeName(sizes[i]), milliseconds(peers)}
			for _, name := range names {
				cells = append(cells, against(median(name, sizes[i], a), peers))
			}
			t.add(cells...)
		}
	}
	t.print("Median milliseconds, and how many times as fast as the peer")
}

func printGrowth(all []*contender) {
	names, sizes, median := grid(all)
	least, most := sizes[0], sizes[len(sizes)-1]
	t := table{append([]string{"work"}, names...)}
	for _, a := range all[0].acts {
		cells := []string{a.name}
		for _, name := range names {
			cells = append(cells, milliseconds(median(name, most, a))+times(median(name, most, a), median(name, least, a)))
		}
		t.add(cells...)
	}
	t.print(fmt.Sprintf("Median milliseconds at %s entries, and how many times the cost at %s", sizeName(most), sizeName(least)))
}
