// Package collector suits Go's garbage collector to each command. An operator's GOGC stands.
//
// It imports so little that it is set up before the large libraries, whose
// setting up would otherwise bring on a collection before the first answer.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	usualPercent = 100
	// importPercent spends a little time to keep a large file within a small server's memory.
	importPercent = 40
	// Go scales its least heap, 4 MiB, by the percentage too.
	mostPercent = 300
	// spareBytes is how much more garbage than usual a bot may make between collections.
	spareBytes = 6 << 20
	// starting outlasts a bot's first answer and the setting of its command menus.
	starting = 400 * time.Millisecond
)

func init() { setPercent(mostPercent) }

func setPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// ForJob is Go's own pace.
func ForJob() { setPercent(usualPercent) }

// ForImport collects early.
func ForImport() { setPercent(importPercent) }

// ForBot collects late, since a bot's heap is so small that Go would collect every few events.
// The garbage of starting is given back after the first answer.
func ForBot() {
	time.AfterFunc(starting, debug.FreeOSMemory)
	afterEachCollection(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		setPercent(int(min(usualPercent+100*spareBytes/max(live[0].Value.Uint64(), 1), mostPercent)))
	})
}

func afterEachCollection(do func()) {
	// An object with a pointer is allocated alone, so it dies in the next collection.
	runtime.AddCleanup(new(*int), func(do func()) {
		do()
		afterEachCollection(do)
	}, do)
}
