package bench

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// starter starts a program, waits for its first answer, and leaves it running.
type starter struct {
	name  string
	start func() *running
}

// BenchmarkStart times a new process up to its first answer, a month by category.
func BenchmarkStart(b *testing.B) {
	once(b, "all", func(b *testing.B) {
		starters := starters(b)
		took := make([]timings, len(starters))
		for range 4 * *roundsFlag {
			for i, s := range starters {
				began := time.Now()
				r := s.start()
				took[i] = append(took[i], time.Since(began))
				r.rest()
				r.stop(syscall.SIGTERM)
			}
		}
		var peers time.Duration
		t := table{{"program", "start to first answer, ms"}}
		for i, s := range starters {
			if s.name == peerName {
				peers = took[i].median()
			}
			t.add(s.name, against(took[i].median(), peers))
		}
		t.print("Median milliseconds, and how many times as fast as the peer")
	})
}

func starters(b *testing.B) (all []starter) {
	built, n := build(b), sizes(b)[0]
	if *restartFlag != "" {
		address, command, _ := strings.Cut(*restartFlag, "=")
		words, p := strings.Fields(command), peerFor(b, 0).seeded(b, n)
		p.address = address
		all = append(all, starter{peerName, func() *running {
			r := start(b, exec.Command(words[0], words[1:]...))
			err := monthByCategory.peers(p)
			for began := time.Now(); errors.Is(err, syscall.ECONNREFUSED) && time.Since(began) < patience; err = monthByCategory.peers(p) {
				time.Sleep(250 * time.Microsecond)
			}
			check(b, err)
			p.client.CloseIdleConnections()
			return r
		}})
	}
	for _, e := range engines() {
		ours, chats := built.on(b, e.withEntries(b, n)), newPlatforms(b, 1)
		serve := func(at string, on platform) starter {
			return starter{fmt.Sprint(at, ", ", e), func() *running {
				r := ours.serve(on)
				must(monthByCategory.ours(on.people[0]))(b)
				return r
			}}
		}
		all = append(all, serve("Telegram", chats.telegram), serve("Slack", chats.slack), starter{fmt.Sprint("terminal, ", e), func() *running {
			keyboard := ours.chat()
			must(monthByCategory.ours(keyboard))(b)
			return keyboard.running
		}})
	}
	// What a start costs before any of Tuppence's own work.
	return append(all, starter{"`tuppence version`", func() *running {
		r := start(b, built.on(b, "").command("version"))
		check(b, r.command.Wait())
		return r
	}})
}
