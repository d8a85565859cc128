package bench

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tuppence/internal/testing/fakes"
)

// program is the built binary, on one database.
type program struct {
	b              *testing.B
	file, database string
}

func build(b *testing.B) program {
	if *programFlag != "" {
		return program{b: b, file: *programFlag}
	}
	linked, installed := filepath.Join(b.TempDir(), "linked"), filepath.Join(b.TempDir(), "tuppence")
	compiler := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", linked, "tuppence/cmd/tuppence")
	compiler.Env, compiler.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(b, compiler.Run())
	copyFile(b, linked, installed)
	check(b, os.Chmod(installed, 0o700))
	return program{b: b, file: installed}
}

func (p program) on(b *testing.B, database string) program { return program{b, p.file, database} }

// command has no rate source and no model, so it can reach nothing but the fakes.
func (p program) command(args ...string) *exec.Cmd {
	c := exec.Command(p.file, args...)
	c.Dir = p.b.TempDir()
	c.Env = []string{
		"HOME=" + c.Dir, "TMPDIR=" + c.Dir, "TUPPENCE_DATABASE_URL=" + p.database, "TUPPENCE_OWNERS=telegram:1001", "TUPPENCE_BACKUP_NIGHTLY=false",
		"TUPPENCE_FX_ECB_URL=off", "TUPPENCE_FX_WIDE_URL=off", "TUPPENCE_LIMITS_PACE=false", "TUPPENCE_LIMITS_EVENTS_PER_MINUTE=0",
	}
	return c
}

// running is a program that lasts until it is stopped, or the benchmark ends.
type running struct {
	process
	command *exec.Cmd
	log     bytes.Buffer
}

func start(b *testing.B, c *exec.Cmd) *running {
	r := &running{command: c}
	c.Stderr = &r.log
	check(b, c.Start())
	r.process = process(c.Process.Pid)
	b.Cleanup(func() {
		r.stop(syscall.SIGTERM)
		if b.Failed() {
			b.Logf("%v: %.2000s", c.Args, &r.log)
		}
	})
	return r
}

func (r *running) stop(signal syscall.Signal) {
	// Both fail only for a process that has already ended, or to say how it did.
	_ = r.command.Process.Signal(signal)
	_ = r.command.Wait()
}

// goroutines ends the program with the signal that makes Go list them, and counts those that are not the runtime's own.
func (r *running) goroutines() (count int) {
	r.stop(syscall.SIGQUIT)
	for stack := range strings.SplitSeq(r.log.String(), "\n\n") {
		if strings.Contains(stack, "\ncreated by ") && !strings.Contains(stack, "\ncreated by runtime.") {
			count++
		}
	}
	return count
}

func (p program) serve(platforms ...platform) *running {
	c := p.command("serve")
	for _, platform := range platforms {
		c.Env = append(c.Env, platform.settings...)
	}
	return start(p.b, c)
}

// cost is how long a job took, and the most memory that its process held.
type cost struct {
	took      time.Duration
	mebibytes float64
}

// run does one job on the command line. It watches memory itself, since the peak that wait4 reports includes the parent's.
func (p program) run(output io.Writer, args ...string) (used cost) {
	var complaint bytes.Buffer
	c := p.command(args...)
	c.Stdout, c.Stderr = output, &complaint
	began, ended := time.Now(), make(chan error)
	check(p.b, c.Start())
	go func() { ended <- c.Wait() }()
	for {
		select {
		case <-time.After(2 * time.Millisecond):
			used.mebibytes = max(used.mebibytes, process(c.Process.Pid).mebibytes("VmHWM"))
		case err := <-ended:
			used.took = time.Since(began)
			if err != nil {
				p.b.Fatalf("%v: %v: %s", args, err, &complaint)
			}
			return used
		}
	}
}

// terminal is a speaker at `tuppence chat`, which prints each reply in one write.
type terminal struct {
	ear
	*running
	keyboard io.Writer
}

func (p program) chat() *terminal {
	c := p.command("chat")
	t := &terminal{ear: newEar(), keyboard: must(c.StdinPipe())(p.b)}
	c.Stdout = t
	t.running = start(p.b, c)
	return t
}

func (t *terminal) Write(text []byte) (int, error) {
	reply := string(text)
	onlyList := strings.HasSuffix(reply, ".csv\n\n") || strings.HasSuffix(reply, ".txt\n\n")
	if !onlyList {
		t.hear(fakes.Shown{Text: reply})
	}
	return len(text), nil
}

func (t *terminal) say(text string) (reply, error) {
	return t.await(func() { fmt.Fprintln(t.keyboard, text) })
}

func (t *terminal) tap(_ reply, label string) (reply, error) { return t.say(label) }
