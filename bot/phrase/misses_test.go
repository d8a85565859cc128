package phrase_test

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the lists of known misses in testdata/misses")

// checkMisses fails on any miss that is not in the set's list of known ones, and on any known one that has
// been mended, so that the list never excuses a case that is read rightly. A set with no list is only measured.
func checkMisses(t *testing.T, set string, misses []string) {
	t.Helper()
	path := filepath.Join("testdata", "misses", set+".list")
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(append(misses, ""), "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		t.Logf("%s is only measured; -update makes it a guard", set)
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	known := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, miss := range misses {
		if !slices.Contains(known, miss) {
			t.Errorf("%s: a step back: %s", set, miss)
		}
	}
	for _, miss := range known {
		if !slices.Contains(misses, miss) {
			t.Errorf("%s: no longer so; run with -update: %s", set, miss)
		}
	}
}
