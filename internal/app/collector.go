package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// starting outlasts the first answer and the setting of the command menus.
	starting = 400 * time.Millisecond
	// spareBytes is how much more garbage than usual a bot may make between collections.
	spareBytes = 6 << 20
	// Go scales its least heap, 4 MiB, by the percentage too.
	mostGCPercent = 300
)

// SpareTheCollector suits Go's collector to a bot, whose heap is so small that it would run every few events.
// The garbage of starting is collected after the first answer, and given back. An operator's GOGC stands.
func SpareTheCollector() {
	time.AfterFunc(starting, debug.FreeOSMemory)
	if os.Getenv("GOGC") == "" {
		paceCollector(struct{}{})
	}
}

// paceCollector leaves room for spareBytes, and runs again after the next collection.
func paceCollector(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(min(100+100*spareBytes/max(live[0].Value.Uint64(), 1), mostGCPercent)))
	// An object with a pointer is allocated alone, so it dies in the next collection.
	runtime.AddCleanup(new(*int), paceCollector, struct{}{})
}
