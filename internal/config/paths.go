package config

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"

	"tuppence/models/store"
)

// defaultPaths fills in the defaults that depend on the user and on each other.
func (c *Config) defaultPaths() error {
	if c.Database.URL == "" {
		folder, err := dataFolder()
		if err != nil {
			return fmt.Errorf("database.url: needed, since %w", err)
		}
		c.Database.URL = filepath.Join(folder, "tuppence.db")
	}
	folder, err := c.ownFolder()
	if err != nil && c.Backup.Dir == "" {
		return fmt.Errorf("backup.dir: needed, since %w", err)
	}
	if err == nil { // Without a folder, only a server that has bank feeds needs to name the key file.
		c.Backup.Dir = cmp.Or(c.Backup.Dir, filepath.Join(folder, "backups"))
		c.Feeds.KeyFile = cmp.Or(c.Feeds.KeyFile, filepath.Join(folder, "feeds.key"))
	}
	return nil
}

// ownFolder is where the server's files go: beside a SQLite file, or else in the data folder.
func (c *Config) ownFolder() (string, error) {
	if store.IsPostgres(c.Database.URL) {
		return dataFolder()
	}
	return filepath.Dir(c.Database.URL), nil
}

func dataFolder() (string, error) {
	// The XDG specification says to ignore a relative path.
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return filepath.Join(folder, "tuppence"), nil
	}
	switch runtime.GOOS {
	case "darwin":
		return expandHome("~/Library/Application Support/tuppence")
	case "windows":
		return expandHome("~/AppData/Local/tuppence")
	}
	return expandHome("~/.local/share/tuppence")
}

// expandHome reads a leading ~/, which no shell has done for a path in a file.
func expandHome(path string) (string, error) {
	rest, ok := strings.CutPrefix(path, "~/")
	if !ok {
		return path, nil
	}
	if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, rest), nil
	}
	// A system service often runs without HOME.
	if me, err := user.Current(); err == nil && me.HomeDir != "" {
		return filepath.Join(me.HomeDir, rest), nil
	}
	return "", errors.New("this user has no home folder")
}
