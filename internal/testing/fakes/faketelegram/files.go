package faketelegram

import (
	"errors"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
)

const (
	maxDownloadBytes = 20 << 20
	maxPhotoBytes    = 10 << 20
	maxDocumentBytes = 50 << 20
)

func (s *Server) keep(data []byte) wireFile {
	id := s.newID()
	s.files["file-"+id] = data
	return wireFile{ID: "file-" + id, UniqueID: "unique-" + id, Size: len(data)}
}

func (s *Server) attach(m *wireMessage, upload *fakes.Upload) {
	file := s.keep(upload.Data)
	switch upload.Kind {
	case chat.Photo:
		// The sizes come in no promised order, so the real one is neither first nor last.
		m.Photo = []wireFile{s.keep([]byte("thumbnail")), file, s.keep([]byte("preview"))}
		for i, side := range []int{90, 1280, 320} {
			m.Photo[i].Width, m.Photo[i].Height = side, side
		}
	case chat.Voice:
		file.MIME, file.Duration = "audio/ogg", 3
		m.Voice = &file
	default:
		file.Name, file.MIME = upload.Name, http.DetectContentType(upload.Data)
		m.Document = &file
	}
}

func (s *Server) getFile(c *call) (wireFile, *refusal) {
	id := c.params["file_id"]
	data, known := s.files[id]
	if !known {
		return wireFile{}, refuse(http.StatusBadRequest, "invalid file_id")
	}
	if len(data) > maxDownloadBytes {
		return wireFile{}, refuse(http.StatusBadRequest, "file is too big")
	}
	// The size is optional, and left out so that callers cannot lean on it.
	file := wireFile{ID: id, UniqueID: "unique" + strings.TrimPrefix(id, "file"), Path: "documents/" + id}
	if s.options.LocalDir != "" {
		file.Path = filepath.Join(s.options.LocalDir, token, file.Path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file.Path), 0o700), os.WriteFile(file.Path, data, 0o600)); err != nil {
			return wireFile{}, refuse(http.StatusInternalServerError, err.Error())
		}
	}
	return file, nil
}

func (s *Server) serveFile(w http.ResponseWriter, filePath string) {
	s.mu.Lock()
	data, known := s.files[path.Base(filePath)]
	s.mu.Unlock()
	if !known || s.options.LocalDir != "" {
		w.WriteHeader(http.StatusNotFound)
		return
	}
	_, _ = w.Write(data) // The caller may stop reading at its own limit.
}

func readUpload(c *call, param string) (*chat.File, *refusal) {
	file := c.files[param]
	if file == nil || len(file.Data) == 0 {
		return nil, malformed("file must be non-empty")
	}
	file.Picture = param == "photo"
	switch {
	case len(file.Data) > maxDocumentBytes, file.Picture && len(file.Data) > maxPhotoBytes:
		return nil, malformed("file is too big")
	case file.Picture && !strings.HasPrefix(http.DetectContentType(file.Data), "image/"):
		return nil, refuse(http.StatusBadRequest, "IMAGE_PROCESS_FAILED")
	}
	return file, nil
}
