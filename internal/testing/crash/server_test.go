//go:build linux

package crash

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"tuppence/internal/testing/transcript"
)

var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "tuppence-crash")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "tuppence")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "tuppence/cmd/tuppence").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

// server is one running `tuppence serve`, or another command that is to be killed.
type server struct {
	t       *testing.T
	process *os.Process
	exited  chan struct{}
	failure error
}

func (r *rig) command(settings []string, args ...string) *exec.Cmd {
	command := exec.Command(binary, args...)
	command.Env = []string{"HOME=" + r.folder}
	for _, setting := range append(r.settings[:len(r.settings):len(r.settings)], settings...) {
		command.Env = append(command.Env, "TUPPENCE_"+setting)
	}
	return command
}

// serve starts a server, with any settings of its own.
func (r *rig) serve(settings ...string) *server { return r.start(r.command(settings, "serve")) }

func (r *rig) start(command *exec.Cmd) *server {
	command.Stdout, command.Stderr = r.log, r.log
	if err := command.Start(); err != nil {
		r.t.Fatal(err)
	}
	s := &server{t: r.t, process: command.Process, exited: make(chan struct{})}
	go func() {
		s.failure = command.Wait()
		close(s.exited)
	}()
	r.t.Cleanup(func() { s.signal(syscall.SIGKILL); <-s.exited })
	return s
}

func (s *server) signal(signal syscall.Signal) { _ = s.process.Signal(signal) } // It fails only once the process has gone.

func (s *server) kill() {
	s.t.Helper()
	s.mustRun()
	s.signal(syscall.SIGKILL)
	<-s.exited
}

func (s *server) mustRun() {
	s.t.Helper()
	select {
	case <-s.exited:
		s.t.Fatalf("serve ended by itself: %v", s.failure)
	default:
	}
}

// terminate sends SIGTERM, and wants a clean exit.
func (s *server) terminate() {
	s.t.Helper()
	s.mustRun()
	s.signal(syscall.SIGTERM)
	select {
	case <-s.exited:
		if s.failure != nil {
			s.t.Fatalf("after SIGTERM: %v", s.failure)
		}
	case <-time.After(patience):
		s.t.Fatal("serve outlived SIGTERM")
	}
}

// run gives the output of another command, which must succeed.
func (r *rig) run(args ...string) []byte {
	r.t.Helper()
	command, complaints := r.command(nil, args...), &transcript.Buffer{}
	command.Stderr = complaints
	out, err := command.Output()
	if err != nil {
		r.t.Fatalf("tuppence %v: %v\n%s%s", args, err, out, complaints)
	}
	return out
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
