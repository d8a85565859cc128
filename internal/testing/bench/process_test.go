package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// process is a process ID. One that has ended reads as all zeros.
type process int

func (p process) field(file, name string) float64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p, file))
	_, after, _ := strings.Cut(string(text), "\n"+name+":")
	var value float64
	_, _ = fmt.Sscan(after, &value)
	return value
}

// mebibytes is a line of the status file, such as VmRSS, RssAnon or the peak, VmHWM.
func (p process) mebibytes(name string) float64 { return p.field("status", name) / 1024 }

func (p process) bytesWritten() float64 { return p.field("io", "write_bytes") }

// forgetPeak lowers VmHWM to the present size.
func (p process) forgetPeak() error {
	return os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p), []byte("5"), 0)
}

// cpu is the time that its threads have run for.
func (p process) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p))
	for _, thread := range threads {
		text, _ := os.ReadFile(thread)
		first, _, _ := strings.Cut(string(text), " ")
		ran, _ := strconv.ParseInt(first, 10, 64)
		total += time.Duration(ran)
	}
	return total
}

// rest waits until it has finished what it does after a reply, such as drawing a chart.
func (p process) rest() {
	const glance = 8 * time.Millisecond
	for before := time.Duration(0); ; time.Sleep(glance) {
		now := p.cpu()
		if now-before < glance/10 {
			return
		}
		before = now
	}
}
