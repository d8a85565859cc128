// Package pdftext gives the words of a PDF and where they stand on each page.
// It runs PDFium as WebAssembly, with no access to files or the network.
package pdftext

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// maxMemoryPages limits PDFium's own memory to 96 MiB, in WebAssembly's pages of 64 KiB.
const maxMemoryPages = 96 << 20 >> 16

// engine is compiled once in a process.
var engine = sync.OnceValues(func() (pdfium.Pool, error) {
	pool, err := start(openCache())
	if err != nil {
		// The cache may be damaged, or its disk full. It only saves time.
		clearCache()
		pool, err = start(wazero.NewCompilationCache())
	}
	if err != nil {
		return nil, fmt.Errorf("start PDFium: %w", err)
	}
	return pool, nil
})

// Start gets the engine ready. That takes seconds on a machine's first PDF, and then a moment.
// Calling it is optional: it lets a caller keep that time apart from the time that a file takes.
func Start() error {
	_, err := engine()
	return err
}

func start(cache wazero.CompilationCache) (pdfium.Pool, error) {
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(maxMemoryPages).
		WithDebugInfoEnabled(false).
		WithCompilationCache(cache)
	return webassembly.Init(webassembly.Config{
		MaxTotal:      1,
		RuntimeConfig: config,
		FSConfig:      wazero.NewFSConfig(), // Without this, the whole file system is mounted.
		Stdout:        io.Discard,
		Stderr:        io.Discard,
	})
}

// cacheDir holds PDFium compiled for this machine, and nothing from any document.
func cacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "tuppence", "pdfium"), err
}

// openCache falls back to a cache in memory where no folder can be written.
func openCache() wazero.CompilationCache {
	dir, err := cacheDir()
	if err != nil {
		return wazero.NewCompilationCache()
	}
	cache, err := wazero.NewCompilationCacheWithDir(dir)
	if err != nil {
		return wazero.NewCompilationCache()
	}
	removeUnfinished(dir)
	return cache
}

// removeUnfinished deletes what a process left when it was killed while it wrote the cache.
func removeUnfinished(dir string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*", "*.tmp"))
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(path) // The next start tries again.
		}
	}
}

func clearCache() {
	if dir, err := cacheDir(); err == nil {
		_ = os.RemoveAll(dir) // A cache that stays is passed over again next time.
	}
}

// The ways in which a document cannot be read.
var (
	ErrPassword     = errors.New("the PDF needs another password")
	ErrProtected    = errors.New("the PDF is encrypted in a way that no password opens")
	ErrDamaged      = errors.New("the PDF is damaged")
	ErrTooManyPages = errors.New("the PDF has too many pages")
	ErrTooComplex   = errors.New("the PDF needs too much memory")
)
