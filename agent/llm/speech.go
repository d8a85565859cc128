package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"github.com/sashabaranov/go-openai"
)

// Speech calls a transcription model. It is safe for concurrent use.
type Speech struct{ server Server }

// NewSpeech makes no network call.
func NewSpeech(server Server) *Speech { return &Speech{server} }

// Transcribe gives the words of a recording, or "" for silence. Every error is an *Error.
func (s *Speech) Transcribe(ctx context.Context, audio []byte) (text string, err error) {
	defer func() { Call{Speech: true, Err: err}.report(ctx) }()
	ctx, cancel := s.server.withDeadline(ctx)
	defer cancel()
	response, err := s.server.client(transport{patchAnswer: keepText}).CreateTranscription(ctx, openai.AudioRequest{
		Model: s.server.Model, FilePath: "voice" + fileEnding(audio), Reader: bytes.NewReader(audio),
		Format: openai.AudioResponseFormatJSON,
	})
	if err != nil {
		return "", loggable(err)
	}
	return strings.TrimSpace(response.Text), nil
}

// fileEndings has the ending that servers accept for each format of recording.
var fileEndings = map[string]string{
	"application/ogg": ".ogg", "audio/flac": ".flac", "audio/mpeg": ".mp3", "audio/wav": ".wav",
	"audio/x-m4a": ".m4a", "video/mp4": ".mp4", "video/mpeg": ".mpeg", "video/webm": ".webm",
}

// fileEnding names a recording by its content. Servers go by the name, and the one that a platform gives can be wrong.
func fileEnding(audio []byte) string {
	for format := mimetype.Detect(audio); format != nil; format = format.Parent() {
		if ending, ok := fileEndings[format.String()]; ok {
			return ending
		}
	}
	return ".ogg" // A server that converts its input may still read it.
}

// keepText tells silence from an answer that is no transcript, and drops the fields whose types vary by server.
func keepText(body []byte) ([]byte, error) {
	var answer struct {
		Text *string `json:"text"`
	}
	if err := json.Unmarshal(body, &answer); err != nil || answer.Text == nil {
		return nil, errors.New("no text")
	}
	return json.Marshal(answer)
}
