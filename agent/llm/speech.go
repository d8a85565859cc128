package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"path"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// Speech calls a transcription model. It is safe for concurrent use.
type Speech struct{ server Server }

// NewSpeech makes no network call.
func NewSpeech(server Server) *Speech { return &Speech{server} }

// Audio is a recording.
type Audio struct {
	// Name tells the format by its ending, and is not sent. A voice note, which is Ogg, needs none.
	Name string
	Data []byte
}

// Transcribe gives the words of a recording, or "" for silence. Every error is an *Error.
func (s *Speech) Transcribe(ctx context.Context, audio Audio) (text string, err error) {
	defer func() { Call{Speech: true, Err: err}.report(ctx) }()
	ctx, cancel := s.server.withDeadline(ctx)
	defer cancel()
	response, err := s.server.client(exchange{mendAnswer: keepText}).CreateTranscription(ctx, openai.AudioRequest{
		Model: s.server.Model, FilePath: "voice" + acceptedEnding(audio.Name), Reader: bytes.NewReader(audio.Data),
		Format: openai.AudioResponseFormatJSON,
	})
	if err != nil {
		return "", safe(err)
	}
	return strings.TrimSpace(response.Text), nil
}

// acceptedEnding matters because servers go by the name, and refuse Telegram's .oga.
func acceptedEnding(name string) string {
	switch ending := strings.ToLower(path.Ext(name)); ending {
	case ".flac", ".mp3", ".mp4", ".mpeg", ".mpga", ".m4a", ".wav", ".webm":
		return ending
	}
	return ".ogg"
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
