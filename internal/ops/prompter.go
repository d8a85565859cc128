package ops

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// prompter reads answers from a terminal or a pipe. It keeps the first error, and then asks nothing more.
type prompter struct {
	ctx   context.Context
	out   io.Writer
	lines *bufio.Scanner
	// terminal is nil for a pipe.
	terminal *os.File
	err      error
}

// maxAnswerLines is more than the longest private key has.
const maxAnswerLines = 200

func newPrompter(ctx context.Context, in io.Reader, out io.Writer) *prompter {
	p := &prompter{ctx: ctx, out: out, lines: bufio.NewScanner(in)}
	if file, ok := in.(*os.File); ok && isTerminal(file) {
		p.terminal = file
	}
	return p
}

// unless asks a question only if its answer has not been given.
func (p *prompter) unless(given, question string) string {
	if given != "" {
		return given
	}
	return p.ask(question, false, func(string) bool { return true })
}

// secret reads one line, which a terminal does not show.
func (p *prompter) secret(question string) string {
	return p.ask(question, true, func(string) bool { return true })
}

// wrappedSecret is secret, but takes all of a pipe, since base64 is often wrapped.
func (p *prompter) wrappedSecret(question string) string {
	return p.ask(question, true, func(string) bool { return p.terminal != nil })
}

// pem reads a PEM block, which a terminal does not show.
func (p *prompter) pem(question string) string {
	return p.ask(question, true, func(line string) bool { return strings.HasPrefix(line, "-----END") })
}

// ask reads the lines that are not blank, up to the last one or the end of the input.
func (p *prompter) ask(question string, hidden bool, isLast func(line string) bool) string {
	if p.err != nil {
		return ""
	}
	if p.terminal != nil {
		fmt.Fprint(p.out, question+": ")
	}
	var lines []string
	for range maxAnswerLines {
		line, err := p.readLine(hidden)
		if errors.Is(err, io.EOF) && len(lines) > 0 {
			break
		}
		if err != nil {
			p.err = fmt.Errorf("standard input gave no answer to %q: %w", question, err)
			return ""
		}
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		lines = append(lines, line)
		if isLast(line) {
			break
		}
	}
	if p.terminal != nil && hidden {
		fmt.Fprintln(p.out)
	}
	return strings.Join(lines, "\n")
}

// readLine gives up when the command is interrupted, and then leaves the terminal as it found it.
func (p *prompter) readLine(hidden bool) (string, error) {
	read := p.scanLine
	if p.terminal != nil && hidden {
		fd := int(p.terminal.Fd())
		state, err := term.GetState(fd)
		if err != nil {
			return "", err
		}
		defer term.Restore(fd, state) //nolint:errcheck // ReadPassword has restored it already, unless it was interrupted.
		read = func() (string, error) {
			line, err := term.ReadPassword(fd)
			return string(line), err
		}
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-p.ctx.Done():
		return "", p.ctx.Err()
	}
}

func (p *prompter) scanLine() (string, error) {
	if p.lines.Scan() {
		return p.lines.Text(), nil
	}
	if err := p.lines.Err(); err != nil {
		return "", err
	}
	return "", io.EOF
}
