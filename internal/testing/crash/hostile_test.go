//go:build linux

package crash

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/testdb"
)

// hostileWorkbook is a few kilobytes, in which 9,000 rows share one very long text.
func hostileWorkbook(t *testing.T) *fakes.Upload {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"xl/workbook.xml":            `<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/></Relationships>`,
		"xl/sharedStrings.xml":       "<sst><si><t>" + strings.Repeat("a", 32000) + "</t></si></sst>",
		"xl/a.xml":                   "<worksheet><sheetData>" + strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 9000) + "</sheetData></worksheet>",
	} {
		part, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = part.Write([]byte(content))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return &fakes.Upload{Kind: chat.Document, Name: "march.xlsx", Data: file.Bytes()}
}

// fileReader gives the ID of the server's child that reads a file, or zero.
func (s *server) fileReader() int {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.process.Pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list) // The thread may have ended.
		for child := range strings.FieldsSeq(string(children)) {
			// Until it has its own arguments it still shares the server's memory, and stopping it would stop the server.
			if arguments, _ := os.ReadFile("/proc/" + child + "/cmdline"); bytes.Contains(arguments, []byte("--read-one-file")) {
				id, _ := strconv.Atoi(child)
				return id
			}
		}
	}
	return 0
}

func TestAnotherHouseholdIsAnsweredWhileAHostileFileIsRead(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		t.Skip("this kernel does not list a process's children")
	}
	r := newRig(t, testdb.URL(t), "telegram")
	ana, eve, flat := r.people[0], r.platform.Person("Eve"), r.platform.Group("flat")
	s := r.serve("OWNERS=" + string(ana) + "," + string(eve))
	r.found()
	eveSays := func(text string) { r.platform.Post(fakes.Post{From: eve, Chat: flat, Text: text, At: time.Now()}) }
	card := r.answer("New household", func() { eveSays("/start GBP Europe/London") })
	r.answer("✓", func() { r.tap(eve, card) })

	// The reader is paused, so that the order of events does not depend on the machine's speed.
	r.platform.Post(fakes.Post{From: ana, Chat: r.group, Text: "/import", File: hostileWorkbook(t), At: time.Now()})
	var reader int
	r.await("the file's reader", func() bool { reader = s.fileReader(); return reader != 0 })
	if err := syscall.Kill(reader, syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	card = r.answer("tea", func() { eveSays("tea 2.40") })
	r.answer("✓", func() { r.tap(eve, card) })

	isRefusal := func(shown fakes.Shown) bool { return strings.Contains(shown.Text, "memory") }
	if r.locked(func() int { return slices.IndexFunc(r.shown, isRefusal) }) >= 0 {
		t.Error("the other household waited until the file was refused")
	}
	r.answer("memory", func() { _ = syscall.Kill(reader, syscall.SIGCONT) })
	s.mustRun()
}
