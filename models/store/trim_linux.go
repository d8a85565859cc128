package store

import (
	"sync"
	_ "unsafe" // For linkname.

	"modernc.org/memory"
)

// The libc that SQLite's driver pins keeps its allocator to itself. Later ones export Trim as libc.MemTrim,
// which should replace this file once the driver takes one. A test holds these two names until then.
var (
	//go:linkname sqliteAllocator modernc.org/libc.allocator
	sqliteAllocator memory.Allocator
	//go:linkname sqliteAllocating modernc.org/libc.allocatorMu
	sqliteAllocating sync.Mutex
)

// Trim gives the system the memory that SQLite has freed, of which it would keep up to 4 MiB for each size of block.
func Trim() {
	sqliteAllocating.Lock()
	defer sqliteAllocating.Unlock()
	_ = sqliteAllocator.Trim() // What cannot be unmapped is only kept.
}
