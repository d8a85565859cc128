package app

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"tuppence/models/store"
)

const (
	quietSpell = 20 * time.Second
	// A spell that allocates less than busyBytes is quiet.
	busyBytes = 1 << 20
	// After this many quiet spells, unused connections have been dropped too.
	longQuiet = 5
	// Caches are shed once for each burstBytes allocated, so an everyday message finds them warm.
	burstBytes = 64 << 20
)

// shrinkWhenQuiet gives memory back after work, until ctx ends. Left alone, Go keeps room for the next burst.
func (a *App) shrinkWhenQuiet(ctx context.Context) error {
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var before, shed uint64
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
			if now-shed >= burstBytes {
				a.Gate.Households.Shed()
				a.DB.Shed()
				shed = now
			}
			store.Trim()
			runtime.GC() // Pooled buffers outlive one collection.
			debug.FreeOSMemory()
		}
		before = now
	}
}
