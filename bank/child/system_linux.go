//go:build !race

package child

import (
	"fmt"
	"os"
	"syscall"
	"time"
)

// waitPerLimit is how much longer than its processor time a child may take on a busy machine.
const waitPerLimit = 15

// capTime has the kernel kill this process once it has used so much more processor time.
func capTime(extra time.Duration) error {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		return fmt.Errorf("measure processor time: %w", err)
	}
	used := time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_CPU, &limit); err != nil {
		return fmt.Errorf("read the limit on processor time: %w", err)
	}
	seconds := min(limit.Max, uint64((used+extra).Round(time.Second)/time.Second))
	if err := syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: seconds, Max: seconds}); err != nil {
		return fmt.Errorf("limit processor time: %w", err)
	}
	return nil
}

// executable is the program that is running, even after an upgrade has replaced its file.
func executable() (string, error) { return "/proc/self/exe", nil }

// yieldToParent asks the kernel to kill this process first if the machine runs out of memory.
func yieldToParent() {
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0) // The cap holds without it.
}

// forbidGrowth has the kernel refuse more than extra bytes of writable memory beyond what is mapped now.
func forbidGrowth(extra int64) error {
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return fmt.Errorf("measure memory: %w", err)
	}
	var other, dataPages uint64
	if _, err := fmt.Sscan(string(statm), &other, &other, &other, &other, &other, &dataPages); err != nil {
		return fmt.Errorf("measure memory: %w", err)
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return fmt.Errorf("read the limit on memory: %w", err)
	}
	limit.Cur = min(limit.Cur, dataPages*uint64(os.Getpagesize())+uint64(extra))
	if err := syscall.Setrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return fmt.Errorf("limit memory: %w", err)
	}
	return nil
}
