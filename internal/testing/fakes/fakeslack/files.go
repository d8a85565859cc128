package fakeslack

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
)

type storedFile struct {
	fakes.Upload
	id string
	// preview is the JPEG that Slack makes of a HEIC photo.
	preview *storedFile
	// promised is the length that the bot gave for an upload that it has yet to complete.
	promised int
}

func (s *Server) keep(upload *fakes.Upload) *storedFile {
	f := &storedFile{Upload: *upload, id: s.newID("F")}
	s.files[f.id] = f
	if bytes.Contains(f.Data, []byte("ftypheic")) {
		var preview bytes.Buffer
		_ = jpeg.Encode(&preview, image.NewGray(image.Rect(0, 0, 768, 1024)), nil) // Writing to memory cannot fail.
		f.preview = s.keep(&fakes.Upload{Data: preview.Bytes()})
	}
	return f
}

func (s *Server) describeFile(f *storedFile) object {
	o := object{
		"id": f.id, "name": f.Name, "size": len(f.Data), "mimetype": "application/octet-stream",
		"url_private_download": s.http.URL + "/files-pri/" + f.id,
	}
	switch f.Kind {
	case chat.Photo:
		o["mimetype"] = "image/jpeg"
	case chat.Voice:
		o["mimetype"], o["subtype"] = "audio/mp4", "slack_audio"
	}
	if f.preview != nil {
		o["mimetype"], o["thumb_1024"] = "image/heic", s.http.URL+"/files-pri/"+f.preview.id
	}
	return o
}

func (s *Server) filesInfo(c *call) (object, error) {
	f, ok := s.files[c.Get("file")]
	if !ok {
		return nil, refusal("file_not_found")
	}
	return object{"file": s.describeFile(f)}, nil
}

// serveDownload answers a stranger with a sign-in page and status 200, as Slack does.
func (s *Server) serveDownload(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	f, ok := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if !ok || bearer(r) != s.BotToken || !s.granted("files:read") {
		http.Redirect(w, r, "/signin?redir="+url.QueryEscape(r.URL.Path), http.StatusFound)
		return
	}
	_, _ = w.Write(f.Data)
}

func (s *Server) startUpload(c *call) (object, error) {
	length, _ := strconv.Atoi(c.Get("length"))
	if length <= 0 || c.Get("filename") == "" {
		return nil, fault("invalid_arguments", "a file needs a name and a length")
	}
	f := s.keep(&fakes.Upload{Name: c.Get("filename")})
	f.promised = length
	return object{"file_id": f.id, "upload_url": s.http.URL + "/upload/" + f.id}, nil
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	var body io.Reader = r.Body
	if form, err := r.MultipartReader(); err == nil {
		if body, err = form.NextPart(); err != nil {
			http.Error(w, "no file", http.StatusBadRequest)
			return
		}
	}
	data, err := io.ReadAll(body)
	s.mu.Lock()
	defer s.mu.Unlock()
	f, ok := s.files[r.PathValue("id")]
	if err != nil || !ok || f.promised == 0 {
		http.Error(w, "no such upload", http.StatusBadRequest)
		return
	}
	f.Data = data
}

func (s *Server) completeUpload(c *call) (object, error) {
	var listed []struct{ ID string }
	if json.Unmarshal([]byte(c.Get("files")), &listed) != nil || len(listed) != 1 {
		return nil, fault("invalid_arguments", "files must list one upload")
	}
	f, ok := s.files[listed[0].ID]
	if !ok || f.promised == 0 || f.promised != len(f.Data) {
		return nil, fault("file_not_found", "the file was not uploaded at the promised length")
	}
	in, err := s.joined(c.Get("channel_id"))
	if err != nil {
		return nil, err
	}
	caption, err := render(c.Get("blocks"), c.Get("initial_comment"), parsing{marks: true, addresses: true})
	if err != nil {
		return nil, err
	}
	f.promised = 0
	m := &message{chat: in, thread: c.Get("thread_ts"), user: BotUser, view: caption, files: []*storedFile{f}}
	s.publish(m)
	shown := m.shown()
	shown.File = &chat.File{Name: f.Name, Data: f.Data, Picture: strings.HasPrefix(mime.TypeByExtension(path.Ext(f.Name)), "image/")}
	c.shown = append(c.shown, shown)
	return object{"files": []object{{"id": f.id}}}, nil
}
