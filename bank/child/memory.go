package child

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// capMemory ends this process if it comes to hold more than limit bytes.
func capMemory(limit int64) error {
	// The collector works harder near the cap, so that garbage alone never reaches it.
	debug.SetMemoryLimit(limit / 4 * 3)
	go func() {
		for range time.Tick(2 * time.Millisecond) {
			if heldBytes() > limit {
				os.Exit(1)
			}
		}
	}()
	// Between two looks a process can take more. Where the system can forbid that, it does.
	return forbidGrowth(limit + limit/8)
}

// heldBytes is the memory that the Go runtime has taken from the system and not given back.
func heldBytes() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

// withLittleGarbage runs the PDF engine's start. Compiling it holds about 240 MiB, which the usual
// pace of collection would take too near to a small server's memory. That memory is then given back.
func withLittleGarbage(start func() error) error {
	const compileBytes = 280 << 20
	debug.SetMemoryLimit(compileBytes)
	err := start()
	debug.FreeOSMemory()
	return err
}
