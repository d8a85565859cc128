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
)

// shrinkWhenQuiet gives memory back after work, until ctx ends. Left alone, Go keeps room for the next burst.
func shrinkWhenQuiet(ctx context.Context) error {
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var before, shrunk uint64
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(quietSpell):
		}
		metrics.Read(allocated)
		now := allocated[0].Value.Uint64()
		if now-before < busyBytes && now-shrunk >= busyBytes {
			runtime.GC() // Pooled buffers outlive one collection.
			debug.FreeOSMemory()
			shrunk = now
		}
		before = now
	}
}
