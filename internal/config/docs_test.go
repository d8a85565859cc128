package config

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tuppence/internal/testing/reference"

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

func TestTheReferenceListsEverySetting(t *testing.T) {
	meanings := fieldComments(t)
	var rows [][]string
	for _, s := range new(Config).settings() {
		meaning := meanings[s.key]
		if meaning == "" {
			t.Errorf("the field of %s has no comment", s.key)
		}
		if _, secret := s.field.Interface().(Secret); secret {
			meaning = "**Secret.** " + meaning
		}
		value := s.tag.Get("default")
		if value != "" {
			value = "`" + value + "`"
		}
		rows = append(rows, []string{"`" + s.key + "`", value, meaning})
	}
	page := "# Settings\n\n[Configuration](configuration.md) explains how to give these in a file or as variables.\n\n"
	reference.Check(t, "../../docs/settings.md", page+reference.Table([]string{"Key", "Default", "Meaning"}, rows))
}

// fieldComments gives the comment of each setting's field, by its key.
func fieldComments(t *testing.T) map[string]string {
	file, err := parser.ParseFile(token.NewFileSet(), "config.go", nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	sections := map[string]*ast.StructType{}
	for node := range ast.Preorder(file) {
		if declared, ok := node.(*ast.TypeSpec); ok {
			sections[declared.Name.Name], _ = declared.Type.(*ast.StructType)
		}
	}
	comments := map[string]string{}
	var collect func(section *ast.StructType, prefix string)
	collect = func(section *ast.StructType, prefix string) {
		for _, field := range section.Fields.List {
			key := prefix + reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("key")
			comments[key] = strings.Join(strings.Fields(field.Doc.Text()), " ")
			if inner := sections[types.ExprString(field.Type)]; inner != nil {
				collect(inner, key+".")
			}
		}
	}
	collect(sections["Config"], "")
	return comments
}
