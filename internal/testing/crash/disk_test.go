//go:build linux

package crash

import (
	"errors"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"tuppence/internal/testing/fakes/testdb"
)

const smallDiskBytes = 64 << 20

var smallDisk = flag.String("small-disk", "", "a folder on a file system of at most 64 MiB, which TestAFullDisk may fill")

// A limit on the size of files makes every write fail, and needs no privileges.
func TestADiskThatTakesNoWrites(t *testing.T) {
	t.Parallel()
	r, address := newRig(t, testdb.SQLiteURL(t), "telegram"), freeAddress(t)
	s := r.serve("HTTP_LISTEN=" + address)
	r.found()
	var usual unix.Rlimit
	must(t, unix.Prlimit(s.process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	r.outage(address,
		func() { must(t, unix.Prlimit(s.process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: usual.Max}, nil)) },
		func() { must(t, unix.Prlimit(s.process.Pid, unix.RLIMIT_FSIZE, &usual, nil)) })
	s.mustRun()
}

func TestAFullDisk(t *testing.T) {
	if *smallDisk == "" {
		t.Skip("skipped: -small-disk names no folder")
	}
	var disk unix.Statfs_t
	must(t, unix.Statfs(*smallDisk, &disk))
	if disk.Blocks*uint64(disk.Bsize) > smallDiskBytes {
		t.Fatal("-small-disk is on a file system of more than 64 MiB")
	}
	folder, err := os.MkdirTemp(*smallDisk, "tuppence")
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(folder) })
	r, address := newRig(t, filepath.Join(folder, "tuppence.db"), "telegram"), freeAddress(t)
	s := r.serve("HTTP_LISTEN=" + address)
	r.found()
	filler := filepath.Join(folder, "filler")
	r.outage(address, func() {
		if err := os.WriteFile(filler, make([]byte, smallDiskBytes), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("the disk did not fill: %v", err)
		}
	}, func() { must(t, os.Remove(filler)) })
	s.mustRun()
}

// outage breaks the database in the middle of work, and wants nothing acknowledged until it is mended.
func (r *rig) outage(address string, breakIt, mendIt func()) {
	r.buy(30)
	time.Sleep(20 * time.Millisecond)
	breakIt()
	time.Sleep(100 * time.Millisecond) // A commit may have been under way.
	r.buy(5)
	r.awaitStatus(address, "/readyz", http.StatusServiceUnavailable)
	r.awaitStatus(address, "/healthz", http.StatusOK)
	time.Sleep(time.Second)
	if waiting := r.platform.Unacknowledged(); waiting < 5 {
		r.t.Errorf("only %d events still wait, though five came when nothing could be stored", waiting)
	}
	mendIt()
	r.t.Logf("all was answered %v after the database came back", r.settle())
	r.awaitStatus(address, "/readyz", http.StatusOK)
	r.verify()
}
