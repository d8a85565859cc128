//go:build !linux || race

package child

import (
	"os"
	"time"
)

// These systems have no limit that counts only the memory in use, and the race
// detector maps several times what a program does. capMemory's own watch is all there is.

func executable() (string, error) { return os.Executable() }

// waitPerLimit is 1 because the parent's clock is the only limit on time.
const waitPerLimit = 1

func capTime(time.Duration) error { return nil }

func yieldToParent() {}

func forbidGrowth(int64) error { return nil }
