// Package shareddata finds the public test files, which are kept beside the checkout and not in it.
package shareddata

import (
	"os"
	"path/filepath"
	"testing"
)

// Find gives the path of a file or folder under ../shared/data, and whether it is there.
func Find(name string) (string, bool) {
	root, err := os.Getwd()
	for err == nil && root != filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Dir(root)
	}
	path := filepath.Join(root, "..", "shared", "data", name)
	_, err = os.Stat(path)
	return path, err == nil
}

// Path is Find for a test that cannot run without the file.
func Path(t testing.TB, name string) string {
	t.Helper()
	path, ok := Find(name)
	if !ok {
		t.Skipf("skipped: ../shared/data/%s is absent", name)
	}
	return path
}
