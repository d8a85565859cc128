package ops

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"tuppence/bank"
)

// Open makes a file the one to import. From a pipe it reads up to just past the largest size that is accepted.
func (job *ImportJob) Open(file *os.File) error {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		job.File, job.Size = file, info.Size()
		return nil
	}
	data, err := io.ReadAll(io.LimitReader(file, bank.DefaultMaxBytes+1))
	if err != nil {
		return fmt.Errorf("read the file to import: %w", err)
	}
	job.File, job.Size = bytes.NewReader(data), int64(len(data))
	return nil
}

// UsePasswordFrom takes a locked PDF's password from the first line of a file.
func (job *ImportJob) UsePasswordFrom(file io.Reader) {
	job.Password = func() (string, error) {
		lines := bufio.NewScanner(file)
		lines.Scan()
		return lines.Text(), lines.Err()
	}
}

// UseTerminal has the job show its progress, ask for a password, and ask before it saves, as far as in and out are a terminal.
func (job *ImportJob) UseTerminal(in, out *os.File) {
	if !isTerminal(out) {
		return
	}
	job.Progress = func(stage string, done, total int) {
		fmt.Fprintf(out, "\r%s %d of %d lines", stage, done, total)
		if done == total {
			fmt.Fprintln(out)
		}
	}
	if !isTerminal(in) {
		return
	}
	if job.Password == nil {
		job.Password = func() (string, error) {
			fmt.Fprint(out, "The PDF's password: ")
			typed, err := term.ReadPassword(int(in.Fd()))
			fmt.Fprintln(out)
			return string(typed), err
		}
	}
	job.Confirm = func() bool {
		fmt.Fprint(out, "Save this? [y/N] ")
		answer, _ := bufio.NewReader(in).ReadString('\n')
		answer = strings.ToLower(strings.TrimSpace(answer))
		return answer == "y" || answer == "yes"
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
