package lang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tuppence/bot/lang"
)

func messages(language string) map[string]string {
	return lang.Section[map[string]string](language, "messages")
}

func TestEveryKeyInTheCodeHasWording(t *testing.T) {
	// What each call puts before and after its first argument to make a key.
	affixes := map[string][2]string{
		"Refuse": {"refusal."}, "Say": {}, "Word": {}, "Lists": {}, "TermArg": {}, "NewMessage": {}, "Note": {}, "Count": {"", ".other"},
	}
	english, keys := messages(lang.English), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "fakes") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || len(call.Args) == 0 {
				continue
			}
			method, isMethod := call.Fun.(*ast.SelectorExpr)
			literal, isLiteral := call.Args[0].(*ast.BasicLit)
			if !isMethod || !isLiteral {
				continue
			}
			if affix, ok := affixes[method.Sel.Name]; ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value)
				if keys++; english[affix[0]+text+affix[1]] == "" {
					t.Errorf("%s: no wording for %s%s%s", path, affix[0], text, affix[1])
				}
			}
		}
		return nil
	})
	if err != nil || keys < 100 {
		t.Fatalf("found %d keys, %v", keys, err)
	}
}

func TestEveryLanguageSaysAllThatEnglishDoes(t *testing.T) {
	gaps := regexp.MustCompile(`\{\d\}`)
	gapsOf := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(gaps.FindAllString(text, -1))))
	}
	english := messages(lang.English)
	for _, language := range lang.Languages() {
		theirs := messages(language)
		for _, key := range slices.Sorted(maps.Keys(english)) {
			switch text := theirs[key]; {
			case text == "":
				t.Errorf("%s lacks %s", language, key)
			case strings.Count(text, "`")%2 != 0:
				t.Errorf("%s %s has an unclosed backtick", language, key)
			case !slices.Equal(gapsOf(text), gapsOf(english[key])) && !strings.HasSuffix(key, ".one"):
				t.Errorf("%s %s has the gaps %v, and English %v", language, key, gapsOf(text), gapsOf(english[key]))
			}
		}
		for key := range theirs {
			if english[key] == "" && english[strings.TrimSuffix(key, filepath.Ext(key))+".other"] == "" {
				t.Errorf("%s has %s, which English does not", language, key)
			}
		}
	}
}
