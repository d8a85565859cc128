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

// shrinkWhenQuiet gives memory back after work, until ctx ends. Left alone, Go keeps room for the next burst.
func shrinkWhenQuiet(ctx context.Context) error {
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
			runtime.GC() // Pooled buffers outlive one collection.
			debug.FreeOSMemory()
		}
		before = now
	}
}
