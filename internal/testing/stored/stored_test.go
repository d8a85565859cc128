// Package stored_test pins the names that users' databases and backups hold,
// so that renaming something in Go cannot change stored data unnoticed.
package stored_test

import (
	"cmp"
	"encoding"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tuppence/agent"
	"tuppence/bank"
	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/internal/backup"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/store"
)

var update = flag.Bool("update", false, "add new names to the pinned ones; no name is ever removed")

const pinnedFile = "testdata/names.txt"

func TestStoredNamesStay(t *testing.T) {
	text, err := os.ReadFile(pinnedFile)
	if err != nil {
		t.Fatal(err)
	}
	pinned := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	current := slices.Concat(jsonNames(t), columnNames(t))
	for _, name := range missing(pinned, current) {
		t.Errorf("%q is stored in users' databases, and the code no longer has it", name)
	}
	added := missing(current, pinned)
	if !*update {
		for _, name := range added {
			t.Errorf("%q is new; run go test ./internal/testing/stored -update", name)
		}
		return
	}
	all := slices.Sorted(slices.Values(slices.Concat(pinned, added)))
	if err := os.WriteFile(pinnedFile, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestSeveralActionsAreStoredByName(t *testing.T) {
	stored, err := json.Marshal(&action.Several{Actions: []action.Action{&action.Erase{}}})
	if want := `[{"action":"erase","args":{}}]`; err != nil || string(stored) != want {
		t.Errorf("stored %s, %v; want %s", stored, err, want)
	}
}

// missing lists the wanted names that are not among those given.
func missing(wanted, given []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(name string) bool { return slices.Contains(given, name) })
}

func columnNames(t *testing.T) (names []string) {
	tables, err := testdb.OpenURL(t, testdb.URL(t), store.Options{}).Read(t.Context()).Tables()
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range tables {
		for _, column := range table.Columns {
			names = append(names, fmt.Sprintf("table %s.%s", table.Name, column))
		}
	}
	return names
}

func jsonNames(t *testing.T) []string {
	names := slices.Concat(
		paths("json backup", reflect.TypeFor[backup.Header]()),
		paths("json changes", reflect.TypeFor[models.Changes]()),
		paths("json event", reflect.TypeFor[chat.Event]()),
		paths("json extra", reflect.TypeFor[models.Extra]()),
		paths("json file_answers", reflect.TypeFor[bank.Remembered]()),
		paths("json frame", reflect.TypeFor[models.PlanContext]()),
		paths("json history", reflect.TypeFor[agent.History]()),
		paths("json meaning", reflect.TypeFor[gate.Meaning]()),
		paths("json outbox", reflect.TypeFor[queue.OutboxMessage]()),
	)
	for _, name := range action.Names() {
		if name == "several" {
			continue // It encodes itself, and has a test of its own.
		}
		empty, err := action.Decode(name, []byte("null"))
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, paths("json action "+name, reflect.TypeOf(empty))...)
	}
	return names
}

// paths lists the place and kind of every value in a type's JSON.
func paths(prefix string, t reflect.Type) []string {
	if t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return []string{prefix + " string"}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return paths(prefix, t.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		return paths(prefix+"[]", t.Elem())
	case reflect.Struct:
		return fieldPaths(prefix, t)
	}
	kind := strings.TrimRight(t.Kind().String(), "0123456789")
	return []string{prefix + " " + kind}
}

func fieldPaths(prefix string, t reflect.Type) (all []string) {
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case name == "-":
		case field.Anonymous && name == "":
			all = append(all, paths(prefix, field.Type)...)
		case field.IsExported():
			all = append(all, paths(prefix+"."+cmp.Or(name, field.Name), field.Type)...)
		}
	}
	return all
}
