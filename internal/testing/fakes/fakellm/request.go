package fakellm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
)

// Request is what a client sent.
type Request struct {
	Model    string    `json:"model"`
	Messages []Message `json:"messages"`
	Tools    []struct {
		Function Tool `json:"function"`
	} `json:"tools"`
	ToolChoice          string   `json:"tool_choice"`
	MaxTokens           int      `json:"max_tokens"`
	MaxCompletionTokens int      `json:"max_completion_tokens"`
	Temperature         *float64 `json:"temperature"`
	ReasoningEffort     string   `json:"reasoning_effort"`

	// Body is a chat request as it came, for checking what a prompt does not hold.
	Body string `json:"-"`
	// Audio and FileName are a transcription's.
	Audio    []byte `json:"-"`
	FileName string `json:"-"`
}

// Tool is a tool that was offered.
type Tool struct {
	Name       string          `json:"name"`
	Parameters json.RawMessage `json:"parameters"`
}

// Message is one message of a chat request.
type Message struct {
	Role      string     `json:"role"`
	Content   Content    `json:"content"`
	CallID    string     `json:"tool_call_id"`
	Calls     []SentCall `json:"tool_calls"`
	Reasoning string     `json:"reasoning_content"`
	Details   []Detail   `json:"reasoning_details"`
}

// Detail is a call's thought signature, as OpenRouter carries it.
type Detail struct{ ID, Data string }

// SentCall is a tool call that a client has sent back.
type SentCall struct {
	ID       string `json:"id"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
	Extra struct {
		Google struct {
			Signature string `json:"thought_signature"`
		} `json:"google"`
	} `json:"extra_content"`
}

// Content is a message's text, and its pictures' URLs.
type Content struct {
	Text   string
	Images []string
}

// UnmarshalJSON reads a string or a list of parts.
func (c *Content) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, &c.Text)
	}
	var parts []struct {
		Type, Text string
		Image      struct{ URL string } `json:"image_url"`
	}
	err := json.Unmarshal(data, &parts)
	for _, part := range parts {
		c.Text += part.Text
		if part.Type == "image_url" {
			c.Images = append(c.Images, part.Image.URL)
		}
	}
	return err
}

func readChat(r *http.Request) (request Request, err error) {
	body, err := io.ReadAll(r.Body)
	if err == nil {
		err = json.Unmarshal(body, &request)
	}
	request.Body = string(body)
	return request, err
}

func readAudio(r *http.Request) (request Request, err error) {
	file, header, err := r.FormFile("file")
	if err != nil {
		return request, err
	}
	defer file.Close()
	request.Model, request.FileName = r.FormValue("model"), header.Filename
	request.Audio, err = io.ReadAll(file)
	formats := strings.Fields(".flac .mp3 .mp4 .mpeg .mpga .m4a .ogg .wav .webm")
	if ending := path.Ext(header.Filename); !slices.Contains(formats, ending) || len(request.Audio) == 0 {
		err = fmt.Errorf("empty file, or unsupported format %s", ending)
	}
	if endings := endingsFor(request.Audio); endings != nil && !slices.Contains(endings, path.Ext(header.Filename)) {
		err = fmt.Errorf("the content of %s is in another format", header.Filename)
	}
	return request, err
}

// endingsFor lists the endings that suit a recording, or none if its format is not recognised.
func endingsFor(audio []byte) []string {
	switch {
	case bytes.HasPrefix(audio, []byte("OggS")):
		return []string{".ogg"}
	case bytes.HasPrefix(audio, []byte("\x1A\x45\xDF\xA3")):
		return []string{".webm"}
	case len(audio) >= 8 && string(audio[4:8]) == "ftyp":
		return []string{".mp4", ".m4a"}
	}
	return nil
}
