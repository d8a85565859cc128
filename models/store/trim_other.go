//go:build !linux

package store

// Trim gives SQLite's freed memory back, on Linux alone.
func Trim() {}
