package config

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"

	"tuppence/models/store"
)

// defaultPaths fills in the two defaults that depend on the user and on each other.
func (c *Config) defaultPaths() error {
	if c.Database.URL == "" {
		folder, err := dataFolder()
		if err != nil {
			return fmt.Errorf("database.url: needed, since %w", err)
		}
		c.Database.URL = filepath.Join(folder, "tuppence.db")
	}
	if c.Backup.Dir != "" {
		return nil
	}
	folder := filepath.Dir(c.Database.URL)
	if store.IsPostgres(c.Database.URL) {
		var err error
		if folder, err = dataFolder(); err != nil {
			return fmt.Errorf("backup.dir: needed, since %w", err)
		}
	}
	c.Backup.Dir = filepath.Join(folder, "backups")
	return nil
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
