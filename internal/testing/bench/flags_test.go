package bench

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var (
	cacheFlag    = flag.String("cache", filepath.Join(os.TempDir(), "tuppence-bench"), "the `folder` that keeps seeded SQLite databases between runs")
	sizesFlag    = flag.String("sizes", "10000,100000,1000000", "how many `entries` each ledger holds")
	programFlag  = flag.String("program", "", "the `file` to time; by default one built from this checkout, as a release is")
	postgresFlag = flag.String("postgres", "", "the `URL` of a PostgreSQL server on which databases may be made")
	peersFlag    = flag.String("peers", "", "a running ezBookkeeping for each size, in order: `ADDRESS=PID,…`")
	roundsFlag   = flag.Int("rounds", 5, "how many turns each contender takes at each piece of work")
)

func sizes(b *testing.B) (all []int) {
	for text := range strings.SplitSeq(*sizesFlag, ",") {
		all = append(all, must(strconv.Atoi(text))(b))
	}
	return all
}

// peerFor is the peer that holds the i-th size, or nil.
func peerFor(b *testing.B, i int) *peer {
	given := strings.Split(*peersFlag, ",")
	if i >= len(given) || given[i] == "" {
		return nil
	}
	address, pid, _ := strings.Cut(given[i], "=")
	return newPeer(address, process(must(strconv.Atoi(pid))(b)))
}

// must unwraps a value, or ends the benchmark: must(f())(b).
func must[T any](value T, err error) func(*testing.B) T {
	return func(b *testing.B) T {
		b.Helper()
		check(b, err)
		return value
	}
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// expect fails unless an answer holds some text, so that no refusal is timed as if it were the work.
func expect(answer, want string) error {
	if !strings.Contains(answer, want) {
		return fmt.Errorf("expected %q in: %.400s", want, answer)
	}
	return nil
}
