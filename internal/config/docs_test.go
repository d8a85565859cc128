package config

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"filippo.io/age"
)

func projectFile(t *testing.T, name string) string {
	text, err := readText("../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestExampleHasEverySettingWithItsDefault(t *testing.T) {
	example := projectFile(t, "config.example.yaml")
	if !reflect.DeepEqual(mustLoad(t, example), mustLoad(t, "")) {
		t.Error("the example, as it stands, changes a default")
	}
	uncommented := regexp.MustCompile(`(?m)^( *)# (\w+: )`).ReplaceAllString(example, "$1$2")
	// The example has no real key, or someone would encrypt backups to one that nobody holds.
	identity, err := age.GenerateHybridIdentity()
	if err != nil {
		t.Fatal(err)
	}
	mustLoad(t, uncommented, "BACKUP_AGE_RECIPIENT="+identity.Recipient().String())
	settings := new(Config).settings()
	if err := readFile(write(t, uncommented), settings); err != nil {
		t.Fatal(err)
	}
	for _, s := range settings {
		if want := s.tag.Get("default"); s.origin == "" || (want != "" && s.text != want) {
			t.Errorf("%s: the example has %q at %q, and the default is %q", s.key, s.text, s.origin, want)
		}
	}
}

func TestManualHasEverySettingOnce(t *testing.T) {
	manual := projectFile(t, "docs/configuration.md")
	settings := new(Config).settings()
	if rows := strings.Count(manual, "\n| `"); rows != len(settings) {
		t.Errorf("%d rows for %d settings", rows, len(settings))
	}
	for _, s := range settings {
		row := "\n| `" + s.key + "` | "
		if value := s.tag.Get("default"); value != "" {
			row += "`" + value + "` "
		}
		_, meaning, found := strings.Cut(manual, row+"| ")
		if _, secret := s.field.Interface().(Secret); !found || strings.HasPrefix(meaning, "Secret.") != secret {
			t.Errorf("%s: no row with the right default and secret mark", s.key)
		}
	}
}
