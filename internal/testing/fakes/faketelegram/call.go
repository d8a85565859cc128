package faketelegram

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
)

// call is a request's parameters, however they were encoded. A nested value is JSON text.
type call struct {
	params map[string]string
	files  map[string]*chat.File
	// shown is what the call put on screen, kept until the server's lock is released.
	shown *fakes.Shown
}

func readCall(r *http.Request) (*call, error) {
	c := &call{params: map[string]string{}}
	var err error
	switch contentType := r.Header.Get("Content-Type"); {
	case strings.HasPrefix(contentType, "multipart/form-data"):
		err = c.readParts(r)
	case strings.HasPrefix(contentType, "application/json"):
		err = c.readJSON(r.Body)
	default:
		err = r.ParseForm()
		for name := range r.Form {
			c.params[name] = r.Form.Get(name)
		}
	}
	for _, value := range c.params {
		if !utf8.ValidString(value) {
			return nil, errors.New("strings must be encoded in UTF-8")
		}
	}
	return c, err
}

func (c *call) readParts(r *http.Request) error {
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if name := part.FileName(); name != "" {
			c.files = map[string]*chat.File{part.FormName(): {Name: name, Data: data}}
		} else {
			c.params[part.FormName()] = string(data)
		}
	}
}

func (c *call) readJSON(body io.Reader) error {
	var fields map[string]json.RawMessage
	if err := json.NewDecoder(body).Decode(&fields); err != nil {
		return err
	}
	for name, raw := range fields {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		c.params[name] = text
	}
	return nil
}

func (c *call) number(name string) int64 { return toNumber(c.params[name]) }

// toNumber is zero for what is no number, as on the real server.
func toNumber(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func toText(n int64) string { return strconv.FormatInt(n, 10) }
