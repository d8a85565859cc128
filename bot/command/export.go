package command

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/export"
)

// maxExportMB bounds what the bot holds in memory and sends.
const maxExportMB = 20

func exportBooks(c *Call) (Answer, error) {
	format, words := cutFormat(c.Args)
	reading, err := c.questions().Filter(words)
	if err != nil {
		return Answer{}, err
	}
	q, name := reading.Query, "tuppence-"+string(c.View.Today)
	if _, isYear := models.ParseYear(words); isYear {
		name = "tuppence-" + words
	}
	if q.Text != "" {
		// A word that no entry has is more likely a format that does not exist.
		if heard, err := c.Reader.Mentions(q.Text); !heard || err != nil {
			return Answer{}, cmp.Or(err, c.usage())
		}
	}
	var file boundedFile
	written, err := format.Write(&file, c.Reader, q)
	if err != nil {
		return Answer{}, err
	}
	var caption chat.Reply
	if !q.PicksAll() {
		caption.Add(c.View.Subject(q).Bold())
	}
	caption.Add(c.View.Count("export.caption", written.Entries))
	if written.Entries == 0 {
		return c.report(view.Page{Reply: caption})
	} else if written.Masked {
		caption.Add(c.View.Say("export.masked"))
	}
	caption.File = &chat.File{Name: name + format.Extension(), Data: file.data.Bytes()}
	return c.report(view.Page{Files: []chat.Reply{caption}})
}

// cutFormat takes the name of a format out of some words. With none, it is a workbook.
func cutFormat(text string) (export.Format, string) {
	format := export.XLSX
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		named := export.Format(strings.ToLower(word))
		if slices.Contains(export.Formats, named) {
			format = named
		}
		return format == named
	})
	return format, strings.Join(words, " ")
}

type boundedFile struct{ data bytes.Buffer }

func (f *boundedFile) Write(p []byte) (int, error) {
	if f.data.Len()+len(p) > maxExportMB<<20 {
		return 0, models.Refuse("export_too_big", models.NumberArg(maxExportMB))
	}
	return f.data.Write(p)
}
