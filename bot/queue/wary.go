package queue

import (
	"time"

	"tuppence/models/store"
)

const (
	// For this long after a kill, each start of an event is recorded beforehand, in
	// case that event was the cause. It outlasts the platforms' pauses before a repeat.
	waryFor = 10 * time.Minute
	// Events that were running at several kills run one at a time, so that only the guilty one reaches maxStarts.
	suspectStarts = 3
	maxStarts     = 10
)

// decideWarily counts the start on disk first, and takes it back if the process survives a failure.
func (t *term) decideWarily(a *arrival) error {
	count := func(started int) error {
		err := t.write(func(tx *store.Tx) error {
			_, err := t.q.keep(tx, a.event, started)
			return err
		})
		if err == nil {
			a.ownStarts += started
		}
		return err
	}
	var starts int
	_, err := t.q.db.Read(t.ctx).One(`SELECT starts FROM inbox WHERE event_key = ?`, store.Args{a.event.Key}, &starts)
	switch starts -= a.ownStarts; {
	case err != nil:
		return err
	case starts >= maxStarts:
		return t.setAside(a)
	case starts >= suspectStarts:
		if !t.suspect.take(t.open) {
			return errLeft
		}
		defer t.suspect.give()
	}
	if err := count(1 - a.ownStarts); err != nil {
		return err
	}
	if err = t.decide(a); err != nil {
		_ = count(-1) // If an outage prevents this, the next attempt makes up for it.
	}
	return err
}
