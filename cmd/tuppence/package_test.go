package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// debianFiles maps where the Debian package puts each document to where it is in the repository.
func debianFiles(t *testing.T, repository fs.FS) map[string]string {
	text, err := fs.ReadFile(repository, ".goreleaser.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var release struct {
		Nfpms []struct{ Contents []struct{ Src, Dst string } }
	}
	if err := yaml.Unmarshal(text, &release); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, content := range release.Nfpms[0].Contents {
		if !strings.HasPrefix(content.Dst, "/usr/share/doc/") {
			continue
		}
		err := fs.WalkDir(repository, content.Src, func(name string, _ fs.DirEntry, err error) error {
			files[path.Join(content.Dst, strings.TrimPrefix(name, content.Src))] = name
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestTheManualsLinksWorkInTheDebianPackage(t *testing.T) {
	repository := os.DirFS("../..")
	files := debianFiles(t, repository)
	link := regexp.MustCompile(`(?:\]\(|src=")([\w./-]+)[#)"]`)
	links := 0
	for installed, source := range files {
		if path.Ext(source) != ".md" {
			continue
		}
		page, err := fs.ReadFile(repository, source)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range link.FindAllStringSubmatch(string(page), -1) {
			links++
			if files[path.Join(path.Dir(installed), found[1])] == "" {
				t.Errorf("%s links to %s, which the package does not put there", installed, found[1])
			}
		}
	}
	if links == 0 {
		t.Error("the package holds no page with a link")
	}
}
