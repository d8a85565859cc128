package collector_test

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"tuppence/internal/collector"
)

func TestABotSparesASmallHeapAndNotALargeOne(t *testing.T) {
	t.Setenv("GOGC", "")
	collector.ForBot()
	awaitPercent := func(least, most uint64) {
		t.Helper()
		percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		for range 1000 {
			runtime.GC()
			if metrics.Read(percent); percent[0].Value.Uint64() >= least && percent[0].Value.Uint64() <= most {
				return
			}
			time.Sleep(5 * time.Millisecond)
		}
		t.Fatalf("GOGC is %d, want %d to %d", percent[0].Value.Uint64(), least, most)
	}
	large := make([]byte, 64<<20)
	awaitPercent(100, 110)
	runtime.KeepAlive(large)
	awaitPercent(300, 300)
}
