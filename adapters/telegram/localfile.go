package telegram

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// localFile is a file that a Bot API server run with --local has saved on this machine.
type localFile struct {
	// botFolder is named after the bot's token, so it must stay out of errors.
	botFolder string
	name      string
}

// findLocalFile accepts a path only from an operator's own server, and only in the
// form DIR/TOKEN/KIND/FILE. That keeps the server from naming any other file, even
// its own database, which lies directly in DIR/TOKEN.
func (a *Adapter) findLocalFile(path string) (localFile, bool) {
	if !a.config.hasOwnServer() || !filepath.IsAbs(path) || filepath.Clean(path) != path {
		return localFile{}, false
	}
	kindFolder := filepath.Dir(path)
	botFolder := filepath.Dir(kindFolder)
	if filepath.Base(botFolder) != a.config.Token {
		return localFile{}, false
	}
	// If the folder is on another machine, a proxy may serve it.
	if _, err := os.Stat(botFolder); err != nil {
		return localFile{}, false
	}
	return localFile{botFolder, filepath.Join(filepath.Base(kindFolder), filepath.Base(path))}, true
}

func (c Config) hasOwnServer() bool {
	address, err := url.Parse(c.APIURL)
	return err == nil && !strings.EqualFold(strings.TrimSuffix(address.Hostname(), "."), publicHost)
}

// read gives the file's first maxBytes. It follows no link.
func (f localFile) read(maxBytes int64) ([]byte, error) {
	root, err := os.OpenRoot(f.botFolder)
	if err != nil {
		return nil, withoutPath("open the Bot API server's folder", err)
	}
	defer root.Close()
	folder, err := root.Lstat(filepath.Dir(f.name))
	if err != nil {
		return nil, withoutPath("find the local file's folder", err)
	}
	info, err := root.Lstat(f.name)
	if err != nil {
		return nil, withoutPath("find the local file", err)
	}
	if !folder.IsDir() || !info.Mode().IsRegular() {
		return nil, errors.New("the local file is not an ordinary file")
	}
	file, err := root.Open(f.name)
	if err != nil {
		return nil, withoutPath("open the local file", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes))
	if err != nil {
		return nil, withoutPath("read the local file", err)
	}
	return data, nil
}

func withoutPath(operation string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", operation, err)
}
