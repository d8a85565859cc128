package app

import (
	"io"
	"log/slog"
	"strings"

	"tuppence/internal/config"
)

// Scrubbed writes to out with every secret of the settings blanked, as a last guard behind errors that hold none.
func Scrubbed(out io.Writer, settings config.Config) io.Writer {
	var pairs []string
	for _, secret := range settings.Secrets() {
		pairs = append(pairs, secret, "[redacted]")
	}
	return scrubber{out, strings.NewReplacer(pairs...)}
}

type scrubber struct {
	out     io.Writer
	secrets *strings.Replacer
}

func (s scrubber) Write(line []byte) (int, error) {
	_, err := io.WriteString(s.out, s.secrets.Replace(string(line)))
	return len(line), err
}

// Logger writes structured logs.
func Logger(out io.Writer, settings config.Config) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.Log.Level}
	if settings.Log.Format == "json" {
		return slog.New(slog.NewJSONHandler(Scrubbed(out, settings), options))
	}
	return slog.New(slog.NewTextHandler(Scrubbed(out, settings), options))
}
