package main

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"tuppence/models/store"
)

// version is set by the release build.
var version string

type versionCommand struct{}

func (versionCommand) Run() error {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = cmp.Or(info.Main.Version, built)
	}
	_, err := fmt.Printf("tuppence %s, database format %d\n", cmp.Or(version, built), store.LatestVersion())
	return err
}
