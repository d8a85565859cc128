package store

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"
	"modernc.org/libc"
)

func TestTrimUnmapsWhatSQLiteFreed(t *testing.T) {
	thread := libc.NewTLS()
	defer thread.Close()
	const size = 1 << 20
	block := libc.Xmalloc(thread, size)
	mapped := func() bool {
		_, _, failure := unix.Syscall(unix.SYS_MSYNC, block&^uintptr(unix.Getpagesize()-1), 1, unix.MS_ASYNC)
		return failure != unix.ENOMEM
	}
	if libc.Xfree(thread, block); !mapped() {
		t.Fatal("libc gives memory back by itself, so Trim is not needed")
	}
	if Trim(); mapped() {
		t.Error("the block is still mapped")
	}
}

func TestTrimHoldsTheLockThatSQLiteAllocatesUnder(t *testing.T) {
	thread, allocated := libc.NewTLS(), make(chan uintptr, 1)
	defer thread.Close()
	sqliteAllocating.Lock()
	go func() { allocated <- libc.Xmalloc(thread, 1) }()
	time.Sleep(50 * time.Millisecond)
	early := len(allocated) > 0
	sqliteAllocating.Unlock()
	if libc.Xfree(thread, <-allocated); early {
		t.Error("libc allocated while the lock was held")
	}
}
