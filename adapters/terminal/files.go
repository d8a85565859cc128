package terminal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

// save writes a file into a new folder that only the operator can open.
func save(file *chat.File) (string, error) {
	folder, err := os.MkdirTemp("", "tuppence-")
	if err != nil {
		return "", fmt.Errorf("make a folder for the file: %w", err)
	}
	name := filepath.Base(models.OneLine(file.Name))
	if name == "." || !filepath.IsLocal(name) {
		name = "file"
	}
	path := filepath.Join(folder, name)
	return path, os.WriteFile(path, file.Data, 0o600)
}

// attach reads what follows "/attach": a path, and perhaps a caption.
func attach(arguments string) (file *chat.Attachment, caption string, err error) {
	path, caption := cutPath(strings.TrimSpace(arguments))
	if path == "" {
		return nil, "", errors.New("type /attach PATH, and a caption after it if you like")
	}
	if inHome, found := strings.CutPrefix(path, "~/"); found {
		home, err := os.UserHomeDir()
		if err != nil {
			return nil, "", fmt.Errorf("find the home folder: %w", err)
		}
		path = filepath.Join(home, inHome)
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, "", fmt.Errorf("resolve the path: %w", err)
	}
	info, err := regularFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("there is no file %s (put quotes around a path with spaces)", path)
	}
	if err != nil {
		return nil, "", err
	}
	return &chat.Attachment{Kind: kindOf(path), Ref: path, Name: info.Name(), SizeBytes: info.Size()}, strings.TrimSpace(caption), nil
}

// cutPath takes a path as terminals write a dropped file: in quotes, or with "\ " for a space.
func cutPath(text string) (path, rest string) {
	if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'") {
		path, rest, _ = strings.Cut(text[1:], text[:1])
		return path, rest
	}
	var unescaped strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == ' ' {
			return unescaped.String(), text[i:]
		}
		if text[i] == '\\' && filepath.Separator != '\\' && i+1 < len(text) {
			i++
		}
		unescaped.WriteByte(text[i])
	}
	return unescaped.String(), ""
}

// regularFile refuses a folder, and a pipe or device, which could block for ever.
func regularFile(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	return info, err
}

func kindOf(path string) chat.AttachmentKind {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic":
		return chat.Photo
	case ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".wav", ".flac":
		return chat.Voice
	}
	return chat.Document
}
