package child

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"tuppence/bank"
	"tuppence/bank/formats"
	"tuppence/bank/pdf"
	"tuppence/bank/pdf/pdftext"
	"tuppence/models"
)

// argument is the only argument that a child is started with.
const argument = "--read-one-file"

// Every program that can start a child must be able to be one, test programs
// included. Doing this here, and not in each main, means that none can forget.
func init() {
	if len(os.Args) != 2 || os.Args[1] != argument {
		return
	}
	if err := serve(os.Stdin, os.Stdout); err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// serve is the whole life of a child.
func serve(stdin io.Reader, stdout io.Writer) error {
	// These reach the parent too, which decides whether the file is still wanted.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	yieldToParent()

	input, answer := bufio.NewReader(stdin), gob.NewEncoder(stdout)
	var job request
	if err := gob.NewDecoder(input).Decode(&job); err != nil {
		return err
	}
	head, _ := input.Peek(int(min(job.Size, pdf.HeadBytes))) // A file that ends early fails when it is read.
	isPDF := pdf.Detect(string(head))
	file := &watchedInput{input: input, left: job.Size}

	var failure error
	if isPDF {
		failure = withLittleGarbage(pdftext.Start)
	}
	if failure == nil {
		// An interpreted PDF engine holds much of the cap before the file is opened.
		const leastRoom = 96 << 20
		failure = errors.Join(capMemory(max(job.Limits.MemoryBytes, heldBytes()+leastRoom)), capTime(job.Limits.Time))
	}
	if err := answer.Encode(outcome{}); err != nil {
		return err
	}
	if failure != nil {
		return answer.Encode(outcomeOf(failure))
	}
	sendResult, failure := job.do(file, answer)
	if err := answer.Encode(outcomeOf(failure)); err != nil || failure != nil {
		return err
	}
	return sendResult()
}

// do does the job, and gives a function that sends its result.
func (r request) do(file io.Reader, answer *gob.Encoder) (sendResult func() error, err error) {
	defer func() {
		if recover() != nil {
			err = models.Refuse(bank.Unreadable) // The same file would panic again, so it is not worth a retry.
		}
	}()
	if !r.Unlock {
		statement, err := formats.Read(file, r.Size, r.Options)
		return func() error { return sendStatement(answer, statement) }, err
	}
	locked := make([]byte, r.Size)
	if _, err := io.ReadFull(file, locked); err != nil {
		return nil, fmt.Errorf("read the PDF: %w", err)
	}
	unlocked, err := pdf.Unlock(locked, r.Password)
	return func() error { return answer.Encode(unlocked) }, err
}

// watchedInput is the file. Once all of it is read, it ends the process as soon as the parent's end of the pipe closes.
type watchedInput struct {
	input io.Reader
	left  int64
}

func (w *watchedInput) Read(data []byte) (int, error) {
	if w.left == 0 {
		return 0, io.EOF
	}
	n, err := w.input.Read(data[:min(int64(len(data)), w.left)])
	w.left -= int64(n)
	if w.left == 0 {
		go func() {
			_, _ = io.Copy(io.Discard, w.input) // An error, too, means that the parent is gone.
			os.Exit(1)
		}()
	}
	return n, err
}
