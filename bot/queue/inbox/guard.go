package inbox

import (
	"time"

	"golang.org/x/sync/semaphore"

	"tuppence/bot/queue/internal/work"
	"tuppence/models/store"
)

const (
	// guardFor is how long after a kill new events are watched. It outlasts the platforms' pauses before a repeat.
	guardFor = 10 * time.Minute
	// Events that were running at suspectStarts kills run one at a time, so that only the one that causes them reaches maxStarts.
	suspectStarts = 3
	maxStarts     = 10
)

// crashLoopGuard stops an event that kills the process, say by using all its memory, from doing so
// for ever. After a kill, each start of an event is counted on disk before the event runs.
type crashLoopGuard struct {
	group *work.Group
	db    *store.DB
	// until is zero if the last leader ended in an orderly way.
	until    time.Time
	suspects *semaphore.Weighted
}

func newCrashLoopGuard(group *work.Group, db *store.DB, afterKill bool) *crashLoopGuard {
	g := &crashLoopGuard{group: group, db: db, suspects: semaphore.NewWeighted(1)}
	if afterKill {
		g.until = time.Now().Add(guardFor)
	}
	return g
}

// active reports whether an event that is loaded now must be watched.
func (g *crashLoopGuard) active() bool { return time.Now().Before(g.until) }

// run makes one attempt at an event, or returns errKeepsFailing if it has been running at too many kills.
func (g *crashLoopGuard) run(event *pendingEvent, attempt func() error) error {
	if !event.guarded {
		return attempt()
	}
	if event.earlierStarts >= maxStarts {
		return errKeepsFailing
	}
	if event.earlierStarts >= suspectStarts {
		if err := g.suspects.Acquire(g.group.Context(), 1); err != nil {
			return err
		}
		defer g.suspects.Release(1)
	}
	if err := g.setStarts(event, event.earlierStarts+1); err != nil {
		return err
	}
	err := attempt()
	if err != nil {
		// The process survived, so this start is taken back. If an outage prevents that, the count is one too high at most.
		_ = g.setStarts(event, event.earlierStarts)
	}
	return err
}

func (g *crashLoopGuard) setStarts(event *pendingEvent, starts int) error {
	return g.db.Write(g.group.Context(), func(tx *store.Tx) error { return setStarts(tx, event.Key, starts) })
}
