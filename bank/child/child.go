// Package child reads an untrusted file in a short-lived process of this same
// program, under a cap on memory and time. Whatever the file does to that
// process, the caller gets a statement, a question or a refusal. The process
// is given no secrets, keeps no part of the file on disk, and ends with its parent.
package child

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"tuppence/bank"
	"tuppence/bank/xlsx"
	"tuppence/models"
)

// Limits is what reading one file may take.
type Limits struct {
	MemoryBytes int64
	// Time is the processor's where the system can limit that, so that a busy server refuses no ordinary file.
	Time time.Duration
}

// ChatLimits are for a file that was sent in a chat.
var ChatLimits = Limits{MemoryBytes: 176 << 20, Time: 7 * time.Second}

// LargeLimits are for a file that the operator vouches for.
var LargeLimits = Limits{MemoryBytes: 16 << 30, Time: time.Hour}

// LimitsFor gives a file that is larger than a chat takes more of both. A workbook counts as the text that it would ordinarily unzip to.
func LimitsFor(file io.ReaderAt, sizeBytes int64) Limits {
	const chatMiB, memoryPerByte, textPerZippedByte = 20, 12, 8
	var head [4]byte
	_, _ = file.ReadAt(head[:], 0) // Reading the file reports any error.
	if xlsx.Detect(string(head[:])) {
		sizeBytes *= textPerZippedByte
	}
	extraMiB := max(0, sizeBytes>>20-chatMiB)
	return Limits{
		MemoryBytes: max(ChatLimits.MemoryBytes, memoryPerByte*sizeBytes) + memoryPerByte*extraMiB<<20,
		Time:        ChatLimits.Time + time.Duration(extraMiB)*time.Second,
	}
}

// Read does what formats.Read does, within the limits.
func Read(ctx context.Context, file io.Reader, size int64, opts bank.Options, limits Limits) (*bank.Statement, error) {
	var statement *bank.Statement
	err := run(ctx, request{Size: size, Options: opts, Limits: limits}, file, func(answer *gob.Decoder) (err error) {
		statement, err = receiveStatement(answer)
		return err
	})
	return statement, err
}

// Unlock gives a copy of a PDF that needs no password. The password goes to the child down a pipe, and nowhere else.
func Unlock(ctx context.Context, file io.Reader, size int64, password string, limits Limits) ([]byte, error) {
	var unlocked []byte
	job := request{Size: size, Unlock: true, Password: password, Limits: limits}
	err := run(ctx, job, file, func(answer *gob.Decoder) error { return answer.Decode(&unlocked) })
	return unlocked, err
}

// slot lets one child run at a time, so that many bad files take no more memory than one.
var slot = make(chan struct{}, 1)

// startWithin bounds the child's start, which includes compiling the PDF engine on a machine's first PDF.
const startWithin = 3 * time.Minute

var errTimeUp = errors.New("the time for reading the file is up")

// run has a child do a job. If the job goes well, receive decodes its result.
func run(ctx context.Context, job request, file io.Reader, receive func(*gob.Decoder) error) error {
	select {
	case slot <- struct{}{}:
		defer func() { <-slot }()
	case <-ctx.Done():
		return ctx.Err()
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	timer := time.AfterFunc(startWithin, func() { stop(errTimeUp) })
	defer timer.Stop()

	p, err := start(running, job, file)
	if err != nil {
		return fmt.Errorf("start a process to read the file: %w", err)
	}
	answer := gob.NewDecoder(io.LimitReader(p.output, job.maxAnswerBytes()))
	var started, done outcome
	err = answer.Decode(&started)
	if err == nil {
		timer.Reset(waitPerLimit * job.Limits.Time)
		err = answer.Decode(&done)
	}
	if err == nil && done.err() == nil {
		err = receive(answer)
	}
	stop(nil)
	fileErr := p.wait()

	switch {
	case err == nil:
		return done.err()
	case ctx.Err() != nil:
		return ctx.Err()
	case fileErr != nil:
		return fmt.Errorf("read statement: %w", fileErr)
	case errors.Is(context.Cause(running), errTimeUp), p.processorTime() > job.Limits.Time-time.Second/2:
		return models.Refuse(bank.TooSlow, models.NumberArg(int(job.Limits.Time.Seconds())))
	}
	// The child turns a panic into an answer. What ends it without one is its cap on memory, or the system's.
	return bank.RefuseSize(bank.TooMuchMemory, job.Limits.MemoryBytes)
}

// process is a running child.
type process struct {
	command *exec.Cmd
	output  io.Reader
	// sent gets the error of reading the file, if any, once no more is being sent.
	sent chan error
}

// start leaves the child's input open after the file. The child takes its closing to mean that the parent has died.
func start(ctx context.Context, job request, file io.Reader) (*process, error) {
	var header bytes.Buffer
	if err := gob.NewEncoder(&header).Encode(job); err != nil {
		return nil, err
	}
	self, err := executable()
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, self)
	command.Args = []string{os.Args[0], argument}
	command.Env = environment()
	input, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &process{command: command, output: output, sent: make(chan error, 1)}
	go func() {
		_, err := io.CopyN(quietWriter{input}, io.MultiReader(&header, file), int64(header.Len())+job.Size)
		if errors.Is(err, errNotListening) {
			err = nil
		} else if err != nil {
			_ = input.Close() // The child would wait for the rest.
		}
		p.sent <- err
	}()
	return p, nil
}

// wait returns once the child is gone, with any error that reading the file gave.
func (p *process) wait() error {
	_ = p.command.Wait() // It has been killed, if it had not ended.
	return <-p.sent
}

func (p *process) processorTime() time.Duration {
	state := p.command.ProcessState
	if state == nil {
		return 0
	}
	return state.UserTime() + state.SystemTime()
}

var errNotListening = errors.New("the child reads no more")

// quietWriter tells a child that has stopped reading, which its answer explains, from a file that cannot be read.
type quietWriter struct{ io.Writer }

func (w quietWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	if err != nil {
		return n, errNotListening
	}
	return n, nil
}

// environment holds only what finds the cache folder, and what Windows needs to start a program.
func environment() []string {
	variables := []string{}
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData", "SYSTEMROOT"} {
		if value, ok := os.LookupEnv(name); ok {
			variables = append(variables, name+"="+value)
		}
	}
	return variables
}
