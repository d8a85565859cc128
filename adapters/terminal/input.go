package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"tuppence/bot/chat"
)

const maxLineBytes = 64 << 10

// input gives lines, from an editor when a person is typing and plainly otherwise.
type input struct {
	piped    *bufio.Reader
	editor   *term.Terminal
	keyboard int
}

func newInput(in io.Reader, out io.Writer) *input {
	keyboard, typed := descriptor(in)
	if _, watched := descriptor(out); !typed || !watched {
		return &input{piped: bufio.NewReader(in)}
	}
	return &input{keyboard: keyboard, editor: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "> ")}
}

// descriptor gives a stream's file descriptor, and whether it is a terminal's.
func descriptor(stream any) (int, bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// typed reports whether a person is at the keyboard.
func (i *input) typed() bool { return i.editor != nil }

// use gives the editor its completions and, before the first line, its history.
func (i *input) use(aids chat.TypingAids) {
	if i.editor.History.Len() == 0 {
		for _, line := range aids.History {
			i.editor.History.Add(line)
		}
	}
	i.editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		before := complete(line[:cursor], aids.Words)
		return before + line[cursor:], len(before), true
	}
}

// next waits for a line. Ctrl-C and Ctrl-D end the input.
func (i *input) next(ctx context.Context) (string, error) {
	read := i.readPiped
	if i.editor != nil {
		// Raw only while typing, so that Ctrl-C still interrupts a slow answer.
		before, err := term.MakeRaw(i.keyboard)
		if err != nil {
			return "", fmt.Errorf("prepare the terminal: %w", err)
		}
		defer term.Restore(i.keyboard, before) //nolint:errcheck // A terminal that has gone needs no restoring.
		if width, height, err := term.GetSize(i.keyboard); err == nil && width > 0 {
			if err := i.editor.SetSize(width, height); err != nil {
				return "", fmt.Errorf("prepare the terminal: %w", err)
			}
		}
		read = i.editor.ReadLine
	}
	var line string
	done := make(chan error, 1)
	go func() { // A read cannot be interrupted, only left behind.
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// readPiped keeps the first 64 KiB of a line and passes over the rest.
func (i *input) readPiped() (string, error) {
	var line []byte
	for {
		chunk, err := i.piped.ReadSlice('\n')
		line = append(line, chunk[:min(len(chunk), maxLineBytes-len(line))]...)
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if errors.Is(err, io.EOF) && len(line) > 0 {
			err = nil
		}
		// A marker, so that a stray byte cannot join the digits on either side of it.
		return strings.ToValidUTF8(string(line), "?"), err
	}
}
