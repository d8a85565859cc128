package telegram

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/faketelegram"
)

func TestAnOwnServersFileIsReadFromItsFolder(t *testing.T) {
	w := newWorld(t, faketelegram.Options{LocalDir: t.TempDir()})
	w.listen(w.adapter)
	w.Post(fakes.Post{From: w.ana, Chat: w.home, File: &fakes.Upload{Kind: chat.Document, Name: "bank.csv", Data: []byte("date,amount")}})
	file := *w.next().Attachment
	if data, err := w.adapter.Download(t.Context(), file, 100); err != nil || string(data) != "date,amount" {
		t.Errorf("got %q, %v", data, err)
	}
	file.SizeBytes = 0
	if _, err := w.adapter.Download(t.Context(), file, 5); !errors.Is(err, chat.ErrTooBig) {
		t.Errorf("got %v", err)
	}
}

func TestAServerCanNameOnlyTheBotsOwnMedia(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	dir := t.TempDir()
	own := filepath.Join(dir, w.Token)
	for _, path := range []string{own + "/photos/file_0.jpg", own + "/td.binlog", dir + "/other/photos/file_0.jpg", dir + "/books.db"} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("data"), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"/photos/out": dir + "/books.db", "/photos/in": "../td.binlog", "/same": ".", "/up": ".."} {
		if err := os.Symlink(target, own+link); err != nil {
			t.Fatal(err)
		}
	}
	reads := func(adapter *Adapter, path string) bool {
		file, found := adapter.findLocalFile(path)
		if !found {
			return false
		}
		_, err := file.read(100)
		if err != nil && strings.Contains(err.Error(), w.Token) {
			t.Errorf("the token is in %q", err)
		}
		return err == nil
	}
	same(t, "its own photo", reads(w.adapter, own+"/photos/file_0.jpg"), true)
	for _, path := range []string{
		dir + "/books.db", dir + "/other/photos/file_0.jpg", own + "/td.binlog", own + "/../books.db", own + "/./td.binlog",
		own + "/photos/out", own + "/photos/in", own + "/same/td.binlog", own + "/up/books.db", own + "/photos/gone", "photos/file_0.jpg",
	} {
		same(t, path, reads(w.adapter, path), false)
	}
	// Making an adapter calls no server.
	public := w.connect(func(c *Config) { c.APIURL = "" })
	same(t, "from Telegram's own server", reads(public, own+"/photos/file_0.jpg"), false)
}
