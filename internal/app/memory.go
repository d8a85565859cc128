package app

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	quietSpell = 20 * time.Second
	// A spell that allocates less than busyBytes is quiet.
	busyBytes = 1 << 20
	// After this many quiet spells, unused connections have been dropped too.
	longQuiet = 5
)

const (
	// starting outlasts the first answer and the setting of the command menus.
	starting = 400 * time.Millisecond
	// ballastBytes is how much more garbage a busy bot may make between collections.
	ballastBytes = 6 << 20
)

// ballast is never touched, so it takes no memory itself. It only counts as live.
var ballast []byte //nolint:unused // Being held is its use.

// SpareTheCollector suits Go's collector to a bot, whose heap is so small that it would run every
// few events. The garbage of starting is collected after the first answer, in one go, and given back.
func SpareTheCollector() {
	usual := debug.SetGCPercent(400)
	ballast = make([]byte, ballastBytes) // Later it might reuse pages, which would have to be cleared.
	time.AfterFunc(starting, func() {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
	})
}

// shrinkWhenQuiet gives memory back after work, until ctx ends. Left alone, Go keeps room for the next burst.
func (a *App) shrinkWhenQuiet(ctx context.Context) error {
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var before uint64
	for quiet := 0; ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(quietSpell):
		}
		metrics.Read(allocated)
		now := allocated[0].Value.Uint64()
		if quiet++; now-before >= busyBytes {
			quiet = 0
		} else if quiet == 1 || quiet == longQuiet {
			a.Gate.Households.Shed()
			runtime.GC() // Pooled buffers outlive one collection.
			debug.FreeOSMemory()
		}
		before = now
	}
}
