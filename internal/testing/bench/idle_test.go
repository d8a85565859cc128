package bench

import (
	"fmt"
	"testing"
	"time"
)

// BenchmarkIdle watches servers that have saved one entry and have nothing more to do.
func BenchmarkIdle(b *testing.B) {
	// HTTP drops unused connections after a minute and a half.
	const settling, watching = 150 * time.Second, time.Minute
	once(b, "all", func(b *testing.B) {
		type idler struct {
			name string
			process
			ours *running
		}
		var all []idler
		built, n := build(b), sizes(b)[0]
		if p := peerFor(b, 0); p != nil {
			check(b, p.seeded(b, n).save(newRow()))
			all = append(all, idler{peerName, p.process, nil})
		}
		for _, e := range engines() {
			quiet := newPlatforms(b, 1)
			server := built.on(b, e.withEntries(b, n)).serve(quiet.telegram)
			_, _, err := save(quiet.telegram.people[0], newRow().message())
			check(b, err)
			all = append(all, idler{fmt.Sprint("Telegram, ", e), server.process, server})
		}

		time.Sleep(settling)
		cpu, written := make([]time.Duration, len(all)), make([]float64, len(all))
		for i, p := range all {
			cpu[i], written[i] = p.cpu(), p.bytesWritten()
		}
		time.Sleep(watching)
		t := table{{"program", "VmRSS, MiB", "RssAnon, MiB", "peak, MiB", "% of a core", "bytes written", "goroutines"}}
		for i, p := range all {
			cells := []string{p.name, figure(p.mebibytes("VmRSS")), figure(p.mebibytes("RssAnon")), figure(p.mebibytes("VmHWM")),
				fmt.Sprintf("%.3f", 100*(p.cpu()-cpu[i]).Seconds()/watching.Seconds()), fmt.Sprint(p.bytesWritten() - written[i]), "–"}
			if p.ours != nil {
				cells[len(cells)-1] = fmt.Sprint(p.ours.goroutines())
			}
			t.add(cells...)
		}
		t.print("Idle for a minute")
	})
}
